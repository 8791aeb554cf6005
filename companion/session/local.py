"""The one door through which a game changes: the rules check it, storage saves it, and then every screen hears."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TypeAlias

from companion.errors import CompanionError
from companion.rules.game.entries import OWNER, Tap, new_id
from companion.rules.game.referee import enter_tap
from companion.rules.game.replay import Game
from companion.rules.model import Action
from companion.storage.file_store import StorageError
from companion.storage.repository import GameRepository, OpenGame

Permit: TypeAlias = Callable[[Game, Action], str]  # Names an action's author, or raises.


def _as_owner(game: Game, action: Action) -> str:
    return OWNER


class LocalSession:
    """A `GameSession` that may see and do everything. All pages of one process share it."""

    author = OWNER

    def __init__(self, repository: GameRepository, opened: OpenGame, record_lock: asyncio.Lock) -> None:
        self.game = opened.game
        self.reveal: int | None = None
        self.listeners: set[Callable[[], None]] = set()
        self._repository, self._opened, self._record_lock = repository, opened, record_lock

    @property
    def public(self) -> Game:
        return self.game

    @property
    def safe(self) -> bool:
        """False if the last tap lies only in memory. Play goes on, and the store tries again with the next."""
        return self._opened.safe

    def holds(self, player: str) -> bool:
        return True

    async def record(self, *actions: Action, tap: Tap | None = None, permit: Permit = _as_owner) -> Game:
        def enter(game: Game) -> Game:
            if tap and any(entry.made_by.id == tap.id for entry in game.entries):
                return game
            return enter_tap(game, actions, tap or Tap(new_id()), permit)

        await self._update(enter)
        return self.game

    def accepts(self, *actions: Action, permit: Permit = _as_owner) -> bool:
        try:
            enter_tap(self.game, actions, Tap(new_id()), permit)
        except CompanionError:
            return False
        return True

    def show_reveal(self, step: int | None) -> None:
        self.reveal = step
        self._show(self.game)

    async def refresh(self) -> None:
        if self._opened.changed_elsewhere:
            with suppress(StorageError):
                await self._update(lambda game: game)

    async def _update(self, extend: Callable[[Game], Game]) -> None:
        async with self._record_lock:
            try:
                await self._repository.update(self._opened, extend)
            finally:  # A refused tap may still have caught up with another process.
                if self._opened.game is not self.game:
                    self._show(self._opened.game)

    def _show(self, game: Game) -> None:
        self.game = game
        for listener in list(self.listeners):
            listener()
