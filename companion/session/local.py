"""The one door through which a game changes: the rules check it, storage saves it, and then every screen hears."""

from collections.abc import Callable
from contextlib import suppress

from companion.errors import CompanionError
from companion.rules.game.entries import OWNER, Action, new_id
from companion.rules.game.referee import enter_tap
from companion.rules.game.replay import Game
from companion.rules.game.taps import Tap, tap_of
from companion.storage.file_store import StorageError
from companion.storage.game_file import GameFile
from companion.storage.repository import GameRepository


class Table:
    def __init__(self, repository: GameRepository, file: GameFile, game: Game) -> None:
        self.game = game
        self.reveal: int | None = None  # The step that the reveal has reached, on every screen alike.
        self.listeners: set[Callable[[], None]] = set()
        self._repository, self._file = repository, file

    async def record(
        self,
        *actions: Action,
        by: str = OWNER,
        tap: str | None = None,
        page: str = "",
        permit: Callable[[Game, Action], str] | None = None,
    ) -> Game:
        """The actions are one tap: all are saved, or none is. A tap whose id the game already holds is ignored.

        At a shared table `permit` names each action's author, or raises.
        """
        async with self._repository.store.lock():
            await self._catch_up()
            if tap and any(tap_of(entry).id == tap for entry in self.game.entries):
                return self.game
            after = enter_tap(self.game, actions, Tap(tap or new_id(), page), permit or (lambda *_: by))
            await self._repository.save(self._file, after, before=self.game)
            self._show(after)
        return after

    def accepts(self, *actions: Action, permit: Callable[[Game, Action], str] | None = None) -> bool:
        """Whether `record` would take these now, so that a screen offers only what works."""
        try:
            enter_tap(self.game, actions, Tap(new_id()), permit or (lambda *_: OWNER))
        except CompanionError:
            return False
        return True

    def show_reveal(self, step: int | None) -> None:
        self.reveal = step
        self._show(self.game)

    async def refresh(self) -> None:
        """Picks up what another process wrote."""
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
