"""Files in a folder, safe against a kill in mid-write and against a second process."""

import asyncio
import errno
import os
import time
from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from companion.storage.shelf import StorageError, damaged_name

_LOCK_SECONDS = 20


class DiskShelf:
    file_mode = 0o666  # Less the umask.

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._tasks = asyncio.Lock()
        self._processes = FileLock(folder / ".lock", thread_local=False)
        with self._explained("opened"):
            folder.mkdir(parents=True, exist_ok=True)

    async def read(self, name: str) -> bytes | None:
        with self._explained("read"), suppress(FileNotFoundError):
            return (self.folder / name).read_bytes()
        return None

    async def write(self, name: str, content: bytes) -> None:
        path = self.folder / name
        draft = path.with_name(f".{path.name}.draft")  # Writers hold the lock, so one name is enough.
        with self._explained("saved"):
            if not path.parent.exists():
                path.parent.mkdir(parents=True)
                _sync_folder(path.parent.parent)
            try:
                with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, self.file_mode)) as file:
                    file.write(content)
                    file.flush()
                    os.fsync(file.fileno())
                os.replace(draft, path)
            except OSError:
                draft.unlink(missing_ok=True)
                raise
        _sync_folder(path.parent)

    async def names(self, folder: str) -> list[str]:
        with self._explained("read"), suppress(FileNotFoundError):
            return sorted(f"{folder}/{name}" for name in os.listdir(self.folder / folder) if not name.startswith("."))
        return []

    async def set_aside(self, name: str) -> str:
        aside = damaged_name(name, await self.names("damaged"))
        with self._explained("set aside"):
            (self.folder / "damaged").mkdir(exist_ok=True)
            (self.folder / name).rename(self.folder / aside)
        return aside

    def stamp(self, name: str) -> Hashable:
        try:
            found = (self.folder / name).stat()
        except OSError:
            return None
        return found.st_ino, found.st_mtime_ns, found.st_size

    @asynccontextmanager
    async def lock(self) -> AsyncIterator[None]:
        async with self._tasks:
            deadline = time.monotonic() + _LOCK_SECONDS
            while not self._try_lock():
                if time.monotonic() > deadline:
                    raise StorageError(f"Another program has kept {self.folder} locked. Nothing was saved; try again.")
                await asyncio.sleep(0.005)
            try:
                yield
            finally:
                self._processes.release()

    def _try_lock(self) -> bool:
        with self._explained("saved"):
            try:
                self._processes.acquire(blocking=False)
            except Timeout:
                return False
        return True

    @contextmanager
    def _explained(self, doing: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if error.errno in (errno.ENOSPC, errno.EDQUOT):
                message = (
                    "The disk is full, so that was not saved. All before it is safe. Free some space and try again."
                )
            else:
                message = f"The games in {self.folder} could not be {doing}: {error.strerror}."
            raise StorageError(message) from error


def _sync_folder(folder: Path) -> None:
    """Makes a rename survive a power cut. Windows cannot open a folder, and has no need to."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
