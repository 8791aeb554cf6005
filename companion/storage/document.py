"""One TinyDB file on a store. TinyDB works on it in memory, and `save` is the one write."""

import json
from typing import Any

from tinydb import TinyDB
from tinydb.storages import MemoryStorage

from companion.storage.file_store import FileStore, StorageError

FORMAT = 1


class Damaged(StorageError):
    pass


class NewerFormat(StorageError):
    pass


class Document:
    def __init__(self, store: FileStore, name: str, tables: dict[str, Any] | None = None) -> None:
        self.store, self.name = store, name
        self.db = TinyDB(storage=MemoryStorage)
        self.db.storage.write(tables or {"meta": {"1": {"format": FORMAT}}})

    @staticmethod
    async def load(store: FileStore, name: str) -> "Document | None":
        content = await store.read(name)
        if content is None:
            return None
        try:
            tables = json.loads(content)
            version = tables["meta"]["1"]["format"]
            if version > FORMAT:
                raise NewerFormat(
                    f"{name} was saved by a newer version of the app (format {version}; this one reads {FORMAT}). "
                    "It is untouched. Update the app to open it."
                )
            if not all(key.isdecimal() and isinstance(row, dict) for t in tables.values() for key, row in t.items()):
                raise ValueError("a row is not an object")
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise Damaged(f"{name} is damaged.") from error
        return Document(store, name, tables)

    def rows(self, table: str) -> list[dict[str, Any]]:
        return list(self.db.table(table).all())

    def replace(self, table: str, rows: list[dict[str, Any]]) -> None:
        self.db.table(table).truncate()
        self.db.table(table).insert_multiple(rows)

    async def save(self) -> None:
        await self.store.write(self.name, json.dumps(self.db.storage.read(), separators=(",", ":")).encode())
