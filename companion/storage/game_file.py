"""One game in its own TinyDB file: a `setup` table of one row, and `entries` in order."""

import re
from collections.abc import Hashable

from companion.errors import CompanionError
from companion.rules.game.replay import Game
from companion.rules.validation.games import check_sound
from companion.storage.document import Document, diagnosed
from companion.storage.file_store import FileStore, name_before_damage
from companion.storage.schema import CODEC, game_from_json
from companion.storage.upgrades import FORMAT, Json
from companion.wording import t

_NAME = re.compile(r"games/([0-9a-z-]{1,64})\.json")


def file_name(game_id: str) -> str:
    if not _NAME.fullmatch(name := f"games/{game_id}.json"):
        raise CompanionError(t("storage-bad-id"))
    return name


async def stored_ids(store: FileStore) -> list[str]:
    return [match[1] for name in await store.names("games") if (match := _NAME.fullmatch(name))]


async def damaged_ids(store: FileStore) -> set[str]:
    return {match[1] for name in await store.names("damaged") if (match := _NAME.fullmatch(name_before_damage(name)))}


def game_json(document: Document) -> Json:
    return {"setup": document.only_row("setup"), "entries": document.rows("entries")}


def game_document(game: Game) -> Document:
    data = CODEC.encode(game)
    return Document.of(setup=[data["setup"]], entries=data.get("entries", ()))


class GameFile:
    def __init__(self, store: FileStore, game_id: str) -> None:
        self.name = file_name(game_id)
        self.safe = True  # False if the last save reached only the memory.
        self._store, self._id = store, game_id
        self._document: Document | None = None  # To append to, so that a tap encodes only its own entries.
        self._stamp: Hashable = None

    @property
    def changed_elsewhere(self) -> bool:
        return self._store.stamp(self.name) != self._stamp

    async def load(self) -> Game | None:
        stamp, self._document, game = self._store.stamp(self.name), None, None
        if document := await Document.load(self._store, self.name):
            with diagnosed(self.name):
                check_sound(game := game_from_json(game_json(document), document.format))
                if game.id != self._id:
                    raise ValueError("the file holds another game")
            self._document = document if document.format == FORMAT else None
        self._stamp = stamp
        return game

    async def save(self, game: Game) -> None:
        """The game must extend the one that was last loaded or saved, if there was one."""
        # After a failed write the document is ahead of the file, so it is kept only on success.
        document, self._document = self._document or game_document(game), None
        entries = document.db.table("entries")
        entries.insert_multiple(map(CODEC.encode, game.entries[len(entries) :]))
        self.safe = await self._store.write(self.name, document.content())
        self._stamp, self._document = self._store.stamp(self.name), document
