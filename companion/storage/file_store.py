"""The seam under TinyDB: somewhere to keep named files. A name is like `games/3f2a.json`."""

import re
from collections.abc import Collection, Hashable, Mapping
from contextlib import AbstractAsyncContextManager
from typing import Protocol

from companion.errors import CompanionError, NeedsNewerRelease


class StorageError(CompanionError):
    """A file could not be read or saved. What was stored before is untouched."""


class Unreadable(StorageError):
    """One file is there but cannot be read. Others may be."""


class Damaged(StorageError):
    """A file holds what no release can have written."""


class NewerFormat(StorageError, NeedsNewerRelease):
    """A file is from a newer release, and is never moved or replaced."""


class FileStore(Protocol):
    async def read(self, name: str) -> bytes | None:
        """The file's content, or None if there is no such file."""

    async def write(self, name: str, content: bytes) -> bool:
        """Replaces the file whole or not at all. True once it would survive a crash, False if it is only in memory."""

    async def write_all(self, files: Mapping[str, bytes]) -> None:
        """Raises unless these, and any that were only in memory, are now stored. Each is whole or as it was."""

    async def names(self, folder: str) -> list[str]:
        """The full names of the files in a folder, sorted."""

    async def set_aside(self, name: str) -> str:
        """Moves a damaged file into `damaged/`, over nothing that is there, and returns its new name."""

    def stamp(self, name: str) -> Hashable:
        """A cheap value that changes whenever the file does, whoever wrote it."""

    def lock(self) -> AbstractAsyncContextManager[object]:
        """Held around each read-then-write, against other tasks and processes. Not re-entrant."""


def damaged_name(name: str, taken: Collection[str]) -> str:
    names = (f"damaged/{number}-{name.replace('/', '-')}" for number in range(1, len(taken) + 2))
    return next(free for free in names if free not in taken)


def name_before_damage(aside: str) -> str:
    return re.sub(r"^damaged/\d+-", "", aside).replace("-", "/", 1)
