"""One group's games and settings: what the screens and the commands work on."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from weakref import WeakValueDictionary

from companion.errors import CompanionError
from companion.pace import Progress
from companion.rules.edition import Edition
from companion.rules.game import Game
from companion.rules.position import Player
from companion.rules.words import name_key
from companion.storage.archive import Archive
from companion.storage.game_file import GameFile
from companion.storage.index import Recent
from companion.storage.settings import Settings, SettingsFile
from companion.storage.shelf import Shelf, StorageError
from companion.storage.summary import Summary
from companion.table import Table

_NAMES_KEPT = 24


class Club:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.notices: list[str] = []  # Trouble with stored files, until someone has read it.
        self.settings = Settings()
        self.last_recent = Recent()  # For drawing, which cannot wait for the shelf.
        self.archive = Archive(shelf, self.report)
        self._settings_file = SettingsFile(shelf, self.report)
        # A game stays in memory only while a screen holds its table.
        self._tables: WeakValueDictionary[str, Table] = WeakValueDictionary()

    @staticmethod
    async def open(shelf: Shelf) -> "Club":
        club = Club(shelf)
        await club.reload_settings()
        return club

    def report(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    async def reload_settings(self) -> None:
        async with self.shelf.lock():
            self.settings = await self._settings_file.load()

    async def change_settings(self, change: Callable[[Settings], Settings]) -> None:
        async with self.shelf.lock():
            self.settings = await self._settings_file.change(change)

    async def recent(self, progress: Progress | None = None) -> Recent:
        async with self.shelf.lock():
            self.last_recent = await self.archive.index.recent(progress)
        return self.last_recent

    async def summaries(self, progress: Progress | None = None) -> list[Summary]:
        async with self.shelf.lock():
            return await self.archive.index.everything(progress)

    async def table(self, game_id: str) -> Table:
        if table := self._tables.get(game_id):
            await table.refresh()
            return table
        file = GameFile(self.shelf, game_id)
        async with self.shelf.lock():
            game = await self.archive.load(file)
            if game is None:
                await self.archive.index.put({game_id: None})
                raise CompanionError("That game can no longer be opened. Its file is missing or was damaged.")
            return self._tables.setdefault(game_id, Table(self.archive, file, game))

    async def start(self, edition: Edition, players: Sequence[Player], live: bool = True) -> Table:
        game = Game.start(edition, players, live)
        file = GameFile(self.shelf, game.id)
        async with self.shelf.lock():
            await self.archive.save(file, game)
        table = self._tables[game.id] = Table(self.archive, file, game)
        await self.remember(game)
        return table

    async def remember(self, game: Game) -> None:
        """Makes this the game to open on, and its names and box the ones that set-up offers."""

        def change(settings: Settings) -> Settings:
            named = [player.name for player in game.players if player.name]
            keys = {name_key(name) for name in named}
            colors = {color: name for color, name in settings.color_names if name_key(name) not in keys}
            colors |= {player.color: player.name for player in game.players}
            return replace(
                settings,
                current_game=game.id,
                color_names=tuple((color, name) for color, name in colors.items() if name),
                names=(*named, *(name for name in settings.names if name_key(name) not in keys))[:_NAMES_KEPT],
                boxes=(game.edition, *(box for box in settings.boxes if box.key != game.edition.key)),
            )

        with suppress(StorageError):  # A convenience must not fail the game that it follows.
            await self.change_settings(change)

    async def game_in_progress(self) -> str | None:
        """The unfinished game last played, or else the latest, unless a game was finished since it began."""
        recent = await self.recent()
        ids = [summary.id for summary in recent.unfinished]
        if self.settings.current_game in ids:
            return self.settings.current_game
        abandoned = ids and recent.finished and recent.finished[0].played_at > recent.unfinished[0].played_at
        return ids[0] if ids and not abandoned else None
