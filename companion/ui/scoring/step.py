from typing import Any

import flet as ft

from companion.rules.game.replay import Game
from companion.ui.shell.screen import GameScreen


class Step:
    """One page of final scoring."""

    def __init__(self, screen: GameScreen) -> None:
        self.screen, self.app = screen, screen.app

    @property
    def game(self) -> Game:
        return self.screen.game

    def body(self) -> list[ft.Control | None]:
        raise NotImplementedError

    def draft(self) -> Any:
        """As `Screen.draft`."""
        return None

    def resume(self, draft: Any) -> None:
        """As `Screen.resume`."""

    def pad(self) -> ft.Control | None:
        """What stays under the thumb, above the main button."""
        return None

    def instead_of_next(self) -> ft.Control | None:
        """What takes the main button's place while the step has more to ask."""
        return None
