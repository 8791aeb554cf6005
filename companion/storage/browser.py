"""The store of the offline app: one IndexedDB key for each file.

A file that the browser will not take is kept in memory, so that the game goes on, and is offered again at each save.
The page holds a copy where it can, which comes back at the next start.
"""

import asyncio
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Protocol

from companion.storage.file_store import StorageError, damaged_name
from companion.wording import t

_LATEST_KEPT = 12


class JsBytes(Protocol):
    def to_bytes(self) -> bytes: ...


class IndexedDb(Protocol):
    """`web/store.js`. Each call is one transaction, and a failure is a JavaScript error."""

    denied: bool
    held: Iterable[tuple[str, JsBytes]]  # What the page still held when this run began.

    async def read(self, name: str) -> JsBytes | None: ...

    async def write(self, files: list[tuple[str, bytes]]) -> bool:
        """False if the files are safe for now, but only held by the page."""

    async def names(self, prefix: str) -> Iterable[str]: ...

    async def move(self, name: str, new_name: str) -> None: ...


class BrowserStore:
    def __init__(self, database: IndexedDb, warn: Callable[[str], None]) -> None:
        """`warn` is told what is wrong while something is unsaved, and given "" once all is saved again."""
        self._database = database
        self._warn = warn
        self._warning = ""
        self._unsaved = {name: content.to_bytes() for name, content in database.held}
        self._latest: dict[str, bytes | None] = {}  # The files last used, for when the database stops answering.
        self._changes: Counter[str] = Counter()
        self._lock = asyncio.Lock()
        if database.denied:
            self._set_warning(t("storage-browser-denied"))

    @staticmethod
    async def open(database: IndexedDb, warn: Callable[[str], None]) -> "BrowserStore":
        store = BrowserStore(database, warn)
        if store._unsaved:
            await store._save()
        return store

    async def read(self, name: str) -> bytes | None:
        if name in self._unsaved:
            return self._unsaved[name]
        try:
            stored = await self._database.read(name)
        except Exception as error:
            if name in self._latest:
                return self._latest[name]
            raise StorageError(t("storage-browser-not-read", name=name)) from error
        content = None if stored is None else stored.to_bytes()
        self._note_use(name, content)
        return content

    async def write(self, name: str, content: bytes) -> bool:
        self._unsaved[name] = content
        self._changes[name] += 1
        self._note_use(name, content)
        await self._save()
        return not self._warning

    async def write_all(self, files: Mapping[str, bytes]) -> None:
        if not await self._save(files):
            refusal = self._warning or t("storage-browser-denied")
            # They are not kept, since they would be offered with every tap, and leave no room for the game in play.
            await self._save()
            raise StorageError(refusal)
        for name in files:
            self._changes[name] += 1
            self._latest.pop(name, None)

    def _note_use(self, name: str, content: bytes | None) -> None:
        self._latest.pop(name, None)
        self._latest[name] = content
        if len(self._latest) > _LATEST_KEPT:
            del self._latest[next(iter(self._latest))]

    async def _save(self, more: Mapping[str, bytes] | None = None) -> bool:
        # All in one transaction, so that the browser never holds an index that is ahead of its games.
        offered = dict(self._unsaved)
        try:
            stored = await self._database.write(list({**offered, **(more or {})}.items()))
        except Exception as error:
            full = getattr(error, "name", "") == "QuotaExceededError"
            self._set_warning(t("storage-browser-full" if full else "storage-browser-denied"))
            return False
        if stored:
            self._unsaved = dict(self._unsaved.items() - offered.items())
        self._set_warning("")
        return stored

    def _set_warning(self, warning: str) -> None:
        if warning != self._warning:
            self._warning = warning
            self._warn(str(warning))

    async def names(self, folder: str) -> list[str]:
        prefix = f"{folder}/"
        try:
            stored = await self._database.names(prefix)
        except Exception as error:
            raise StorageError(t("storage-browser-not-listed")) from error
        return sorted({*stored, *(name for name in self._unsaved if name.startswith(prefix))})

    async def set_aside(self, name: str) -> str:
        new_name = damaged_name(name, await self.names("damaged"))
        if name in self._unsaved:
            await self.write(new_name, self._unsaved.pop(name))
        else:
            try:
                await self._database.move(name, new_name)
            except Exception as error:
                raise StorageError(t("storage-browser-not-set-aside", name=name)) from error
        self._changes[name] += 1
        self._note_use(name, None)
        return new_name

    def stamp(self, name: str) -> Hashable:
        # Only one tab at a time may write, and a tab that takes over starts afresh.
        return self._changes[name]

    def lock(self) -> asyncio.Lock:
        return self._lock
