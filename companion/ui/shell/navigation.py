"""The stack of open screens. A route is `name/argument/...`, and opens `SCREEN` in `screens/name.py`."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from companion.ui.shell.browser import KeptScreen
from companion.ui.shell.screen import Screen

if TYPE_CHECKING:
    from companion.ui.shell.app import App

HOME = "home"
_MODULES = {
    "backup": "backup.screen",
    "copies": "history.copies_screen",
    "deleted": "history.deleted_screen",
    "details": "history.details_screen",
    "game": "game_screen",
    "history": "history.screen",
    "home": "home.screen",
    "log": "corrections.log_screen",
    "map": "play.map_screen",
    "measure": "disputes.measure.screen",
    "own_editions": "editions.own_screen",
    "pick_ticket": "tickets.picker_screen",
    "player": "history.player_screen",
    "players": "setup.players_screen",
    "recount": "disputes.recount_screen",
    "rules": "rules.screen",
    "settle": "disputes.settle_screen",
    "setup": "setup.screen",
    "tickets": "tickets.hand_screen",
    "what_if": "disputes.what_if_screen",
}


def screen_class(name: str) -> type[Screen]:
    if not name.isidentifier():
        raise LookupError(f"There is no screen {name!r}")
    found: type[Screen] = import_module(f"companion.ui.{_MODULES[name]}").SCREEN
    return found


async def open_screen(app: App, route: str) -> Screen:
    name, *args = route.split("/")
    screen = app.screen_for(name, args)(app, *args)
    await screen.load()
    return screen


class Trail:
    def __init__(self) -> None:
        self.routes: list[str] = []
        self.screens: list[Screen] = []

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def push(self, route: str, screen: Screen) -> None:
        if self.screens:
            self.top.dialog = None
        self.routes.append(route)
        self.screens.append(screen)

    def cut(self, length: int) -> None:
        del self.routes[length:], self.screens[length:]

    @property
    def depth(self) -> int:
        """How many times Back has somewhere to go."""
        return len(self.screens) - 1 + sum(screen.depth for screen in self.screens) + bool(self.top.dialog)

    @property
    def for_reload(self) -> list[KeptScreen]:
        lasting = next((i for i, screen in enumerate(self.screens) if not screen.survives_reload), None)
        kept = zip(self.routes[:lasting], self.screens, strict=False)
        return [KeptScreen(route, screen.draft()) for route, screen in kept]
