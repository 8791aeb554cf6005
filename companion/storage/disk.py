"""Files in a folder, safe against a kill in mid-write and against a second process."""

import asyncio
import errno
import os
import sys
import time
from collections.abc import AsyncIterator, Callable, Hashable, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from companion.storage.file_store import StorageError, Unreadable, damaged_name
from companion.wording import t

_LOCK_SECONDS = 20
_RETRY_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5)
_READ_ONLY = (errno.EACCES, errno.EPERM, errno.EROFS)
T = TypeVar("T")


class DiskStore:
    file_mode = 0o666  # Less the umask.

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._tasks = asyncio.Lock()
        self._processes = FileLock(folder / ".lock", thread_local=False)
        self._only_reading = False  # The lock could not be made, so its holder must change nothing.
        with _explained(folder, "opened"):
            folder.mkdir(parents=True, exist_ok=True)

    async def read(self, name: str) -> bytes | None:
        path = self.folder / name
        with _explained(path, "read", Unreadable), suppress(FileNotFoundError):
            # Elsewhere a refusal to read is final, and waiting would only slow a backup of many such files.
            return await _retried(path.read_bytes) if sys.platform == "win32" else path.read_bytes()
        return None

    async def write(self, name: str, content: bytes) -> bool:
        path = self.folder / name
        draft = path.with_name(f".{path.name}.draft")  # Writers hold the lock, so one name is enough.
        self._check_writable()
        with _explained(path, "saved"):
            if not path.parent.exists():
                path.parent.mkdir(parents=True)
                _sync_folder(path.parent.parent)
            try:
                with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, self.file_mode)) as file:
                    file.write(content)
                    file.flush()
                    os.fsync(file.fileno())
                await rename(draft, path)
            except OSError:
                draft.unlink(missing_ok=True)
                raise
        _sync_folder(path.parent)
        return True

    async def write_all(self, files: Mapping[str, bytes]) -> None:
        for name, content in files.items():
            await self.write(name, content)
            await asyncio.sleep(0)

    async def names(self, folder: str) -> list[str]:
        with _explained(self.folder / folder, "read"), suppress(FileNotFoundError):
            return sorted(f"{folder}/{name}" for name in os.listdir(self.folder / folder) if not name.startswith("."))
        return []

    async def set_aside(self, name: str) -> str:
        aside = damaged_name(name, await self.names("damaged"))
        self._check_writable()
        with _explained(self.folder / name, "set-aside"):
            (self.folder / "damaged").mkdir(exist_ok=True)
            await rename(self.folder / name, self.folder / aside)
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
                    raise StorageError(t("storage-busy", folder=str(self.folder)))
                await asyncio.sleep(0.005)
            try:
                yield
            finally:
                self._only_reading = False
                self._processes.release()

    def _try_lock(self) -> bool:
        with _explained(self.folder, "locked"):
            try:
                self._processes.acquire(blocking=False)
            except Timeout:
                return False
            except OSError as error:
                if error.errno not in _READ_ONLY:
                    raise
                self._only_reading = True
        return True

    def _check_writable(self) -> None:
        if self._only_reading:
            raise StorageError(t("storage-read-only", folder=str(self.folder)))


async def rename(source: Path, target: Path) -> None:
    """Replaces the target, if there is one."""
    await _retried(partial(os.replace, source, target))


async def _retried(attempt: Callable[[], T]) -> T:
    """Windows refuses for a moment while a virus scanner holds a file."""
    for pause in _RETRY_PAUSES:
        with suppress(PermissionError):
            return attempt()
        await asyncio.sleep(pause)
    return attempt()


@contextmanager
def _explained(path: Path, doing: str, kind: type[StorageError] = StorageError) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        key = "storage-disk-full" if error.errno in (errno.ENOSPC, errno.EDQUOT) else f"storage-not-{doing}"
        raise kind(t(key, path=str(path), cause=error.strerror)) from error


def _sync_folder(folder: Path) -> None:
    """Makes a rename survive a power cut. Windows cannot open a folder, and has no need to."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
