"""The one door through which a game changes: the rules check it, storage saves it, and then every screen hears."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeAlias

from companion.errors import CompanionError
from companion.rules.game.entries import OWNER, Tap, new_id
from companion.rules.game.referee import enter_tap
from companion.rules.game.replay import Game
from companion.rules.model.facts import Action
from companion.storage.file_store import StorageError
from companion.storage.game_file import GameFile
from companion.storage.repository import GameRepository

Permit: TypeAlias = Callable[[Game, Action], str]  # Names an action's author, or raises.


def _as_owner(game: Game, action: Action) -> str:
    return OWNER


class LocalSession:
    """A `GameSession` that may see and do everything. All pages of one process share it."""

    author = OWNER

    def __init__(self, repository: GameRepository, file: GameFile, game: Game) -> None:
        self.game = game
        self.reveal: int | None = None
        self.listeners: set[Callable[[], None]] = set()
        self._repository, self._file = repository, file

    @property
    def public(self) -> Game:
        return self.game

    def holds(self, player: str) -> bool:
        return True

    async def record(self, *actions: Action, tap: Tap | None = None, permit: Permit = _as_owner) -> Game:
        async with self._repository.store.lock():
            await self._catch_up()
            if tap and any(entry.made_by.id == tap.id for entry in self.game.entries):
                return self.game
            after = enter_tap(self.game, actions, tap or Tap(new_id()), permit)
            await self._repository.save(self._file, after, before=self.game)
            self._show(after)
        return after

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
        if self._file.changed_elsewhere:
            with suppress(StorageError):
                async with self._repository.store.lock():
                    await self._catch_up()

    async def _catch_up(self) -> None:
        if not self._file.changed_elsewhere:
            return
        if stored := await self._repository.load(self._file):
            self._show(stored)
        else:
            # The file is gone or was set aside, and the copy in memory is the best there is.
            await self._repository.save(self._file, self.game)

    def _show(self, game: Game) -> None:
        self.game = game
        for listener in list(self.listeners):
            listener()
