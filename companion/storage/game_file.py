"""One game in its own TinyDB file: a `setup` table of one row, and `entries` in order."""

import re
from collections.abc import Hashable

from companion.codec import decode, encode
from companion.errors import CompanionError
from companion.rules.entries import Entry
from companion.rules.game import Game, Setup
from companion.rules.soundness import check_sound
from companion.storage.document import Damaged, Document
from companion.storage.shelf import Shelf, name_before_damage

_NAME = re.compile(r"games/([0-9a-z-]{1,64})\.json")


def file_name(game_id: str) -> str:
    if not _NAME.fullmatch(name := f"games/{game_id}.json"):
        raise CompanionError("That is not a game's id.")
    return name


async def stored_ids(shelf: Shelf) -> list[str]:
    return [match[1] for name in await shelf.names("games") if (match := _NAME.fullmatch(name))]


async def lost_ids(shelf: Shelf) -> set[str]:
    """The games that were set aside as damaged, and have not been restored since."""
    names = map(name_before_damage, await shelf.names("damaged"))
    return {match[1] for name in names if (match := _NAME.fullmatch(name))} - set(await stored_ids(shelf))


class GameFile:
    def __init__(self, shelf: Shelf, game_id: str) -> None:
        self.shelf, self.name = shelf, file_name(game_id)
        self._id = game_id
        self._document: Document | None = None
        self._stamp: Hashable = None

    @property
    def changed_elsewhere(self) -> bool:
        return self.shelf.stamp(self.name) != self._stamp

    async def load(self) -> Game | None:
        stamp, self._document = self.shelf.stamp(self.name), None
        document = await Document.load(self.shelf, self.name)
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
            document = Document(self.shelf, self.name)
            document.replace("setup", [encode(game.setup)])
        entries = document.db.table("entries")
        entries.insert_multiple(encode(entry) for entry in game.entries[len(entries) :])
        await document.save()
        self._stamp, self._document = self.shelf.stamp(self.name), document
