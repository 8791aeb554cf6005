"""One open page: which screen it shows, and what happens around every tap."""

import asyncio
import inspect
import logging
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar

import flet as ft

from companion.errors import CompanionError
from companion.resources import config
from companion.rules.game.entries import OWNER, Action, now
from companion.rules.game.replay import Game
from companion.rules.game.undo import UndoScope
from companion.rules.model.problems import Refused
from companion.session.library import Library
from companion.session.local import Table
from companion.storage.file_store import StorageError
from companion.ui import kit
from companion.ui.kit import Handler, theme
from companion.ui.kit.debouncer import Debouncer
from companion.ui.play.start_page import StartPage
from companion.ui.shell import error_dialogs as trouble
from companion.ui.shell.browser import Browser
from companion.ui.shell.navigation import HOME, Trail, open_screen, screen_class
from companion.ui.shell.screen import GameScreen, Screen

log = logging.getLogger(__name__)
T = TypeVar("T")

_WATCH_SECONDS = 1
_TOAST_SECONDS, _TOAST_WITH_BUTTON_SECONDS = 6, 12


@lru_cache(maxsize=1024)
def _first_seen(page_id: str) -> str:
    """A reload makes a new App, but it is the same page."""
    return now()


async def open_app(page: ft.Page, library: Library) -> None:
    await App(page, library).start()


class App:
    # A phone by itself may do everything. `shared_table` has the pages that may not.
    shared = False
    hosts = True
    seated = True

    def __init__(self, page: ft.Page, library: Library) -> None:
        self.page, self.library = page, library
        self.author = OWNER
        self.browser = Browser(page)
        self.start_page = StartPage(self)
        self.trail = Trail()
        self.bounce = Debouncer()
        self.keys_in_order = asyncio.Lock()
        self.covered = False  # What is being built lies under a dialog.
        self.bar_has_actions = False  # The top bar has buttons, which a toast must not cover.
        self._root = ft.Stack(expand=True, fit=ft.StackFit.EXPAND)
        self._toast: Callable[[], ft.Control] | None = None
        self._toast_seconds = 0
        self._kept: dict[Hashable, Any] = {}
        self._kept_before: dict[Hashable, Any] = {}
        self._kept_size = (0.0, 0.0)
        self._fonts: dict[str, str] = {}  # Beyond those that a web page loads at its start.
        self._opened_at = ""
        self._shown = ""
        self._failures = 0
        self._table: Table | None = None
        self._changed = asyncio.Event()
        self._watcher: asyncio.Task[None] | None = None
        self._closed = False

    async def start(self) -> None:
        page = self.page
        ft.context.disable_auto_update()
        page.data = self
        page.title, page.fonts = config()["app"]["name"], dict(self._fonts)
        page.theme, page.dark_theme = theme.theme("light"), theme.theme("dark")
        page.theme_animation_style = ft.AnimationStyle.no_animation()
        page.padding, page.bgcolor = 0, theme.PAGE
        page.controls = [self._framed(self._root)]
        page.on_resize = page.on_platform_brightness_change = self._refresh
        page.on_disconnect = page.on_close = self.close
        self.browser.on_back, self.browser.on_status = self._went_back, self._refresh
        self.browser.on_same_spot = self.bounce.same_spot
        await self.browser.greet()
        self._opened_at = _first_seen(self.browser.page_id)
        await self._first_screens()
        await self.start_page.record_claims()
        self.redraw(whole_page=True)
        if not self._closed:
            self._watcher = asyncio.create_task(self._watch())

    async def _first_screens(self) -> None:
        await self.go(HOME)
        # A screen that was open before a reload may be gone, and then its parent will do.
        with suppress(CompanionError, LookupError, ImportError):
            for route, draft in self.browser.trail[1:]:
                await self.go(route)
                if draft is not None:
                    with suppress(CompanionError, LookupError, TypeError, ValueError):
                        self.trail.top.resume(draft)
            if not self.browser.trail and (game_id := await self.library.game_in_progress()):
                await self.go(f"game/{game_id}")

    async def close(self) -> None:
        self._closed = True
        self.browser.close()
        self._follow(None)
        if self._watcher:
            self._watcher.cancel()

    # What screens use.

    @property
    def width(self) -> float:
        return self.page.width or 360

    @property
    def height(self) -> float:
        return self.page.height or 640

    @property
    def dark(self) -> bool:
        return self.page.platform_brightness == ft.Brightness.DARK

    @property
    def undo_page(self) -> UndoScope:
        return UndoScope(self.author, self.browser.page_id, self._opened_at)

    async def go(self, route: str, replace: bool = False) -> None:
        screen = await open_screen(self, route)
        self.trail.cut(len(self.trail.screens) - replace)
        self.trail.push(route, screen)

    async def go_home(self, then: str | None = None) -> None:
        screen = await open_screen(self, then) if then else None
        await self._close_screens(1)
        self.close_dialog()
        if then and screen:
            self.trail.push(then, screen)
        else:
            await self.trail.top.load()

    async def back(self) -> None:
        top = self.trail.top
        if top.dialog:
            top.dialog = None
        elif top.depth:
            try:
                if inspect.isawaitable(result := top.step_back()):
                    await result
            except StorageError as error:  # A step that cannot be saved must not hold the page.
                self.say(f"That was not saved. {error}")
                await self.leave()
        else:
            await self.leave()

    async def leave(self) -> None:
        if len(self.trail.screens) > 1:
            await self._close_screens(len(self.trail.screens) - 1)
            await self.trail.top.load()

    async def _close_screens(self, keep: int) -> None:
        """No screen can refuse to be left."""
        try:
            for screen in reversed(self.trail.screens[keep:]):
                await screen.leaving()
        except CompanionError as error:
            self.say(f"That was not saved. {error}")
        finally:
            self.trail.cut(keep)

    def open_dialog(self, build: Callable[[], ft.Control]) -> None:
        """`build` runs at every redraw, so the dialog stays true to the game under it."""
        self.trail.top.dialog = build

    def close_dialog(self) -> None:
        self.trail.top.dialog = None

    def say(self, message: str, action: tuple[str, Handler] | None = None) -> None:
        """A line at the top, perhaps with one button. It goes at the next tap, or soon by itself."""
        self._toast_seconds = _TOAST_WITH_BUTTON_SECONDS if action else _TOAST_SECONDS
        self._toast = lambda: kit.toast(message, action)

    def screen_for(self, name: str, args: list[str]) -> type[Screen]:
        return screen_class(name)

    async def table(self, game_id: str) -> Table:
        return await self.library.table(game_id)

    def holds(self, game: Game, player: str) -> bool:
        """Whether that player's tickets are on this phone."""
        return True

    def seen(self, game: Game) -> Game:
        """As much of the game as this phone may be sent."""
        return game

    def guarded(self, table: Table) -> Table:
        """The table as this page may change it."""
        return table

    async def record(self, table: Table, *actions: Action, tap: str | None = None) -> None:
        await self.guarded(table).record(*actions, by=self.author, tap=tap, page=self.browser.page_id)

    async def rematch(self, game: Game) -> Table:
        """A new game in play, with the same players and box."""
        from companion.ui.editions.picker import with_options  # A phone starts without it.

        own = next((own for own in self.library.settings.own_editions if own.key == game.edition.key), None)
        return await self.library.start(with_options(own, game.edition) if own else game.edition, game.players)

    def keep(self, key: Hashable, build: Callable[[], T]) -> T:
        """The last redraw's control for an equal key, which Flet then skips. It must stay in the same place."""
        kept: T = self._kept_before[key] if key in self._kept_before else build()
        self._kept[key] = kept
        return kept

    def need_fonts(self, needed: dict[str, str]) -> None:
        self._fonts |= needed

    # Around every tap.

    async def handle(self, handler: Handler, *args: object) -> None:
        """Runs a handler, shows whatever went wrong, and redraws."""
        self._toast = None
        try:
            if inspect.isawaitable(result := handler(*args)):
                await result
        except Refused as refused:
            fault = refused.fault
            self.open_dialog(lambda: trouble.refusal(self, fault))
        except CompanionError as error:
            message = str(error)
            self.open_dialog(lambda: trouble.message(self, message))
        except Exception as error:
            log.exception("A tap failed on %s", self.trail.routes[-1])
            message = trouble.unexpected(error)
            self.open_dialog(lambda: trouble.message(self, message))
        self.redraw()

    async def _went_back(self, steps: int) -> None:
        async def back() -> None:
            for _ in range(min(steps, self.trail.depth)):
                await self.back()

        await self.handle(back)

    async def _refresh(self) -> None:
        self.redraw()

    def redraw(self, whole_page: bool = False) -> None:
        if self._closed or not self.trail.screens:
            return
        self._changed.clear()
        top = self.trail.top
        self._follow(top.table if isinstance(top, GameScreen) else None)
        try:
            self.start_page.offer_refusal()
            self._show(self._layers(top), whole_page)
        except Exception as error:
            log.exception("Could not draw %s", self.trail.routes[-1])
            # Flet may have half applied the last change, so nothing of it is used again.
            self._failures += 1
            self._kept, top.dialog = {}, None
            self._root = ft.Stack(expand=True, fit=ft.StackFit.EXPAND)
            self.page.controls = [self._framed(self._root)]
            self._show([trouble.broken_screen(self, error)], whole_page=True)
        self.start_page.leave_figures()
        self.browser.show_trail(self.trail.for_reload, self.trail.depth)
        self.browser.keep_awake(any(isinstance(s, GameScreen) and not s.game.verdict for s in self.trail.screens))

    def _framed(self, root: ft.Control) -> ft.Control:
        """A browser keeps the page clear of notches and system bars by itself."""
        return root

    def _layers(self, top: Screen) -> list[ft.Control]:
        shown = f"{self.trail.routes[-1]} {top.page_key} {self._failures}"
        if shown != self._shown:
            self._shown, self._kept = shown, {}
        if self._kept_size != (self.width, self.height):  # Another size may put things in other places.
            self._kept, self._kept_size = {}, (self.width, self.height)
        self._kept_before, self._kept = self._kept, {}
        # An equal key makes Flet patch the old controls, where it would otherwise replace them.
        self.covered = bool(top.dialog)
        screen = top.build()
        self.covered = False
        layers: list[ft.Control] = [ft.Semantics(content=screen, key=shown, exclude_semantics=bool(top.dialog))]
        if top.dialog:
            layers.append(kit.over_screen(top.dialog(), self.close_dialog, key=f"dialog {id(top.dialog)}"))
        elif self._toast:
            layers.append(self._toast())
        return layers

    def _show(self, layers: list[ft.Control], whole_page: bool) -> None:
        self._root.controls = layers
        if whole_page or (self.page.fonts or {}) != self._fonts:
            self.page.fonts = dict(self._fonts)
            self.page.update()
        else:
            self._root.update()

    def _follow(self, table: Table | None) -> None:
        if self._table:
            self._table.listeners.discard(self._changed.set)
        if table:
            table.listeners.add(self._changed.set)
        self._table = table

    async def _watch(self) -> None:
        """Redraws for what other tabs, phones and processes record."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_WATCH_SECONDS):
                    await self._changed.wait()
            if self._changed.is_set():
                await self._redraw_for_others()
            else:
                await self.idle_second()

    async def idle_second(self) -> None:
        if self._toast:
            self._toast_seconds -= _WATCH_SECONDS
            if self._toast_seconds <= 0:
                self._toast = None
                self.redraw()
        if self._table:
            await self._table.refresh()

    async def _redraw_for_others(self) -> None:
        self.redraw()
