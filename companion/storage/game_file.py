"""One game in its own TinyDB file: a `setup` table of one row, and `entries` in order."""

import re
from collections.abc import Hashable

from companion.codec import decode, encode
from companion.errors import CompanionError
from companion.rules.game.entries import Entry
from companion.rules.game.replay import Game, Setup
from companion.rules.validation.games import check_sound
from companion.storage.document import Damaged, Document
from companion.storage.file_store import FileStore, name_before_damage

_NAME = re.compile(r"games/([0-9a-z-]{1,64})\.json")


def file_name(game_id: str) -> str:
    if not _NAME.fullmatch(name := f"games/{game_id}.json"):
        raise CompanionError("That is not a game's id.")
    return name


async def stored_ids(store: FileStore) -> list[str]:
    return [match[1] for name in await store.names("games") if (match := _NAME.fullmatch(name))]


async def lost_ids(store: FileStore) -> set[str]:
    """The games that were set aside as damaged, and have not been restored since."""
    names = map(name_before_damage, await store.names("damaged"))
    return {match[1] for name in names if (match := _NAME.fullmatch(name))} - set(await stored_ids(store))


class GameFile:
    def __init__(self, store: FileStore, game_id: str) -> None:
        self.store, self.name = store, file_name(game_id)
        self._id = game_id
        self._document: Document | None = None
        self._stamp: Hashable = None

    @property
    def changed_elsewhere(self) -> bool:
        return self.store.stamp(self.name) != self._stamp

    async def load(self) -> Game | None:
        stamp, self._document = self.store.stamp(self.name), None
        document = await Document.load(self.store, self.name)
        game = self._game_in(document) if document else None
        self._stamp, self._document = stamp, document
        return game

    def _game_in(self, document: Document) -> Game:
        try:
            (setup,) = document.rows("setup")
            game = Game(decode(Setup, setup), tuple(decode(Entry, row) for row in document.rows("entries")))
            check_sound(game)
            if game.id != self._id:
                raise ValueError("the file holds another game")
        except (ValueError, CompanionError) as error:
            raise Damaged(f"{self.name} is damaged.") from error
        return game

    async def save(self, game: Game) -> None:
        """The game must extend the one that was last loaded or saved, if there was one."""
        # After a failed write the document is ahead of the file, so it is kept only on success.
        document, self._document = self._document, None
        if document is None:
            document = Document(self.store, self.name)
            document.replace("setup", [encode(game.setup)])
        entries = document.db.table("entries")
        entries.insert_multiple(encode(entry) for entry in game.entries[len(entries) :])
        await document.save()
        self._stamp, self._document = self.store.stamp(self.name), document
