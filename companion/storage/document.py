"""One TinyDB file, in memory. Its `meta` table gives its format."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from tinydb import TinyDB
from tinydb.storages import MemoryStorage

from companion.errors import CompanionError, NeedsNewerRelease
from companion.storage.file_store import Damaged, FileStore, NewerFormat, StorageError
from companion.storage.schema import to_text
from companion.storage.upgrades import FORMAT, Json
from companion.wording import t


class Document:
    def __init__(self, tables: Json) -> None:
        self._tables = tables
        self.db = TinyDB(storage=MemoryStorage)
        self.db.storage.write(tables)
        self.format: int = self.only_row("meta").get("format", 0)
        if type(self.format) is not int or self.format < 1:
            raise CompanionError(t("storage-no-format"))

    @staticmethod
    def of(**tables: Iterable[Json]) -> "Document":
        numbered = {name: {str(number): row for number, row in enumerate(rows, 1)} for name, rows in tables.items()}
        return Document({"meta": {"1": {"format": FORMAT}}, **numbered})

    @staticmethod
    async def load(store: FileStore, name: str) -> "Document | None":
        if (content := await store.read(name)) is None:
            return None
        with diagnosed(name):
            document = Document(tables if isinstance(tables := json.loads(content), dict) else {})
        if document.format > FORMAT:
            raise NewerFormat(t("storage-newer-format", name=name, found=document.format, known=FORMAT))
        return document

    def rows(self, name: str) -> list[Json]:
        table = self._tables.get(name, {})
        if not isinstance(table, dict) or not all(key.isdecimal() and isinstance(table[key], dict) for key in table):
            raise CompanionError(t("storage-not-a-table", name=name))
        return [table[key] for key in sorted(table, key=int)]  # An editor may have sorted 10 before 2.

    def only_row(self, name: str) -> Json:
        if len(rows := self.rows(name)) != 1:
            raise CompanionError(t("storage-not-one-row", name=name, rows=len(rows)))
        return rows[0]

    def content(self) -> bytes:
        return to_text(self.db.storage.read()).encode()


@contextmanager
def diagnosed(name: str) -> Iterator[None]:
    """Whatever stops the reading of this file is either a newer release's work, or damage."""
    try:
        yield
    except NeedsNewerRelease as error:
        raise NewerFormat(t("storage-newer-content", name=name, error=error)) from error
    except (CompanionError, ValueError, RecursionError) as error:
        raise Damaged(t("storage-damaged", name=name)) from error


async def set_aside(store: FileStore, name: str) -> str:
    try:
        return await store.set_aside(name)
    except StorageError as error:
        raise Damaged(t("storage-damaged.stuck", name=name)) from error
