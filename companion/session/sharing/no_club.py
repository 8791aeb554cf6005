"""What a guest's screens get in place of the library, so that none of them can read or change it."""

from collections.abc import Hashable
from contextlib import AbstractAsyncContextManager, nullcontext

from companion.session.library import Library
from companion.session.sharing.permissions import ONLY_THE_HOST
from companion.storage.file_store import StorageError


class _NoShelf:
    async def read(self, name: str) -> bytes | None:
        raise StorageError(ONLY_THE_HOST)

    async def write(self, name: str, content: bytes) -> None:
        raise StorageError(ONLY_THE_HOST)

    async def names(self, folder: str) -> list[str]:
        raise StorageError(ONLY_THE_HOST)

    async def set_aside(self, name: str) -> str:
        raise StorageError(ONLY_THE_HOST)

    def stamp(self, name: str) -> Hashable:
        return None

    def lock(self) -> AbstractAsyncContextManager[object]:
        return nullcontext()


def no_club() -> Library:
    return Library(_NoShelf())
