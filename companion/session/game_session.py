"""All that a screen knows of a game: what it may see, what it may do, how to record, and when to look again."""

from collections.abc import Callable
from typing import Protocol

from companion.rules.game.entries import Tap
from companion.rules.game.replay import Game
from companion.rules.model import Action


class GameSession(Protocol):
    listeners: set[Callable[[], None]]  # Each is called when the game changes, whoever changed it.

    @property
    def game(self) -> Game:
        """Without the tickets that this page may not see."""

    @property
    def public(self) -> Game:
        """At a shared table, without any secret ticket at all."""

    @property
    def author(self) -> str:
        """Of what this page enters. Empty for one that only watches."""

    @property
    def reveal(self) -> int | None:
        """The step that the reveal has reached."""

    def holds(self, player: str) -> bool:
        """Whether that player's tickets are on this phone."""

    def accepts(self, *actions: Action) -> bool:
        """Whether `record` would take these now, so that a screen offers only what works."""

    async def record(self, *actions: Action, tap: Tap | None = None) -> Game:
        """The actions are one tap: all are saved, or none is. A tap whose id the game already holds is ignored."""

    def show_reveal(self, step: int | None) -> None: ...

    async def refresh(self) -> None:
        """Picks up what another process wrote."""
