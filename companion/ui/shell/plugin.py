from collections.abc import Callable

import flet as ft

from companion.ui.shell.routes import ScreenRoute


class Plugin:
    """What joins in on a page beside its screens: the start-up page, a shared table's host, or a guest."""

    async def opened(self) -> None:
        """The first screens are open, and not yet drawn."""

    def closed(self) -> None: ...

    def check_route(self, route: ScreenRoute) -> None:
        """Raises if this page may not open it."""

    async def game_started(self, game_id: str) -> None:
        """This page has started a game, and shows it."""

    def dialog_for(self, error: Exception) -> Callable[[], ft.Control] | None:
        """In place of the usual one."""
        return None

    async def wait_for_turn(self) -> None:
        """Before a redraw for what another page has recorded."""

    def before_draw(self) -> None: ...

    def notice(self) -> ft.Control | None:
        """To lie over a screen that has no dialog."""
        return None

    def after_draw(self) -> None: ...
