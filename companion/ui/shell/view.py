from collections.abc import Awaitable
from typing import Any

import flet as ft

from companion.rules.game.replay import Game
from companion.ui.shell.screen import GameScreen


class View:
    """What the game's screen shows at one stage. It is made afresh whenever the stage changes."""

    def __init__(self, screen: GameScreen) -> None:
        self.screen, self.app = screen, screen.app

    @property
    def game(self) -> Game:
        return self.screen.game

    def build(self) -> ft.Control:
        raise NotImplementedError

    def draft(self) -> Any:
        """As `Screen.draft`."""
        return None

    def resume(self, draft: Any) -> None:
        """As `Screen.resume`."""

    @property
    def page_key(self) -> str:
        return ""

    @property
    def depth(self) -> int:
        return 0

    def step_back(self) -> Awaitable[None] | None:
        raise NotImplementedError
