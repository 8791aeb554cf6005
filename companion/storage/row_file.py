"""A file that holds one value, such as the settings."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from companion.storage.document import Document, diagnosed, set_aside
from companion.storage.file_store import Damaged, FileStore
from companion.storage.upgrades import Json

T = TypeVar("T")


@dataclass(frozen=True)
class RowFile(Generic[T]):
    store: FileStore
    table: str  # Also the file's name.
    new: Callable[[], T]  # Stands in where there is no file.
    from_json: Callable[[Json, int], T]  # Given the format.
    to_json: Callable[[T], Json]
    on_damage: Callable[[str], None]  # Given where the file was set aside.

    async def load(self) -> T:
        async with self.store.lock():
            return await self._read()

    async def change(self, change: Callable[[T], T]) -> T:
        async with self.store.lock():
            before = await self._read()
            if (after := change(before)) != before:
                document = Document.of(**{self.table: [self.to_json(after)]})
                await self.store.write(f"{self.table}.json", document.content())
        return after

    async def _read(self) -> T:
        name = f"{self.table}.json"
        try:
            if document := await Document.load(self.store, name):
                with diagnosed(name):
                    return self.from_json(document.only_row(self.table), document.format)
        except Damaged:
            self.on_damage(await set_aside(self.store, name))
        return self.new()
