"""A screen holds what is only on this phone, and builds its controls afresh after every change."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, ClassVar

import flet as ft

from companion.rules.game.entries import Action
from companion.rules.game.replay import Game
from companion.session.local import Table

if TYPE_CHECKING:
    from companion.ui.shell.app import App


class Screen:
    survives_reload: ClassVar[bool] = True

    def __init__(self, app: App, *args: str) -> None:
        self.app, self.args = app, args
        self.dialog: Callable[[], ft.Control] | None = None

    async def load(self) -> None:
        """Runs when the screen opens, and again whenever Back returns to it."""

    async def leaving(self) -> None:
        """Runs before Back or Home closes the screen, which it cannot prevent."""

    def build(self) -> ft.Control:
        raise NotImplementedError

    def draft(self) -> Any:
        """What was entered here and is not stored, as fresh JSON values. The page keeps it for a reload."""
        return None

    def resume(self, draft: Any) -> None:
        """Takes the draft back after a reload. It comes from the browser, so it is checked like any input."""

    @property
    def page_key(self) -> str:
        """When this changes, the controls are replaced and scrolling starts from the top."""
        return ""

    @property
    def depth(self) -> int:
        """How many times Back calls `step_back` before it leaves the screen."""
        return 0

    def step_back(self) -> Awaitable[None] | None:
        raise NotImplementedError


class GameScreen(Screen):
    """A screen whose first argument is a game's id. It redraws when anyone changes that game."""

    table: Table

    async def load(self) -> None:
        self.table = await self.app.table(self.args[0])

    @property
    def game(self) -> Game:
        return self.app.seen(self.table.game)

    @property
    def editable(self) -> bool:
        return self.app.seated and self.game.stage != "finished"

    def accepts(self, *actions: Action) -> bool:
        return self.app.guarded(self.table).accepts(*actions)

    async def record(self, *actions: Action, tap: str | None = None) -> None:
        await self.app.record(self.table, *actions, tap=tap)

    async def settle(self, *actions: Action, tap: str | None = None) -> None:
        """Records what was chosen on a dialog, and closes it."""
        await self.record(*actions, tap=tap)
        self.app.close_dialog()
