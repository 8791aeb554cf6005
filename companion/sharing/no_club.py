"""What a guest's screens get in place of the club, so that none of them can read or change it."""

from collections.abc import Hashable
from contextlib import AbstractAsyncContextManager, nullcontext

from companion.club import Club
from companion.sharing.permissions import ONLY_THE_HOST
from companion.storage.shelf import StorageError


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


def no_club() -> Club:
    return Club(_NoShelf())
