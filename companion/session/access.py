"""What one page may reach. `sharing/visitors.py` has the host's access and a guest's."""

from typing import Protocol

from companion.rules.game.replay import Game
from companion.session.game_session import GameSession
from companion.session.library import Library
from companion.session.local import LocalSession
from companion.storage.settings import Settings


class Access(Protocol):
    shared: bool
    hosts: bool

    @property
    def library(self) -> Library:
        """Raises Forbidden for a guest."""

    @property
    def settings(self) -> Settings: ...

    async def open(self, game_id: str) -> GameSession: ...

    def seen(self, game: Game) -> Game:
        """As much of a game as may leave in a file."""

    def holds_all(self, game: Game) -> bool:
        """Whether every player's tickets are on this phone."""

    async def carry_over(self, game: Game, rematch: LocalSession) -> None:
        """Brings any guests along."""


class LocalAccess:
    """A phone by itself may do everything."""

    shared, hosts = False, True

    def __init__(self, library: Library) -> None:
        self.library = library

    @property
    def settings(self) -> Settings:
        return self.library.settings

    async def open(self, game_id: str) -> GameSession:
        return await self.library.session(game_id)

    def seen(self, game: Game) -> Game:
        return game

    def holds_all(self, game: Game) -> bool:
        return True

    async def carry_over(self, game: Game, rematch: LocalSession) -> None:
        pass
