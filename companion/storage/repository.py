"""All stored games, with the index kept in step. The caller holds the store's lock."""

import logging
from collections.abc import Callable
from contextlib import suppress

from companion.rules.game.replay import Game
from companion.storage.document import Damaged
from companion.storage.file_store import FileStore, StorageError
from companion.storage.game_file import GameFile
from companion.storage.index import Index
from companion.storage.summary import Summary, summarize

log = logging.getLogger(__name__)


class GameRepository:
    def __init__(self, store: FileStore, report: Callable[[str], None]) -> None:
        self.store, self._report = store, report
        self.index = Index(store, self._summary_of)

    async def load(self, file: GameFile) -> Game | None:
        try:
            return await file.load()
        except Damaged as damaged:
            try:
                aside = await self.store.set_aside(file.name)
            except StorageError as error:
                raise Damaged(f"{file.name} is damaged, and could not be set aside.") from error
            log.warning("Set %s aside as %s: %s", file.name, aside, damaged.__cause__)
            self._report(f"A game's file was damaged, and is set aside as {aside}. The other games are not affected.")
            return None

    async def save(self, file: GameFile, game: Game, before: Game | None = None) -> None:
        summary = summarize(game)
        if before and summarize(before) == summary:
            await file.save(game)
            return
        await self.index.begin([game.id])
        await file.save(game)
        with suppress(StorageError):  # The game is safe, and stays pending in the index.
            await self.index.put({game.id: summary})

    async def load_or_report(self, game_id: str) -> Game | None:
        """For work on many games, which one bad file must not stop."""
        try:
            return await self.load(GameFile(self.store, game_id))
        except StorageError as error:
            self._report(str(error))
            return None

    async def _summary_of(self, game_id: str) -> Summary | None:
        game = await self.load_or_report(game_id)
        return summarize(game) if game else None
