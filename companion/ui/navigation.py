"""The stack of open screens. A route is `name/argument/...`, and opens `SCREEN` in `screens/name.py`."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from companion.ui.browser import KeptScreen
from companion.ui.screen import Screen

if TYPE_CHECKING:
    from companion.ui.app import App

HOME = "home"


def screen_class(name: str) -> type[Screen]:
    if not name.isidentifier():
        raise LookupError(f"There is no screen {name!r}")
    found: type[Screen] = import_module(f"companion.ui.screens.{name}").SCREEN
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
            self.top.sheet = None
        self.routes.append(route)
        self.screens.append(screen)

    def cut(self, length: int) -> None:
        del self.routes[length:], self.screens[length:]

    @property
    def depth(self) -> int:
        """How many times Back has somewhere to go."""
        return len(self.screens) - 1 + sum(screen.depth for screen in self.screens) + bool(self.top.sheet)

    @property
    def for_reload(self) -> list[KeptScreen]:
        lasting = next((i for i, screen in enumerate(self.screens) if not screen.survives_reload), None)
        kept = zip(self.routes[:lasting], self.screens, strict=False)
        return [KeptScreen(route, screen.draft()) for route, screen in kept]
