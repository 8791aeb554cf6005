"""Long work shares its one thread with the screen, so it pauses now and then and says how far it is."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Sequence
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Progress: TypeAlias = Callable[[str, int, int], None]  # What is being done, how much of it is, and how much there is.

_BREATH_SECONDS = 0.05


class ProgressTracker:
    def __init__(self, doing: str, total: int, progress: Progress | None = None) -> None:
        self._doing, self._total, self._progress = doing, total, progress
        self._done = 0
        self._paused = time.monotonic()

    async def advance(self, by: int = 1) -> None:
        self._done += by
        if time.monotonic() - self._paused >= _BREATH_SECONDS:
            if self._progress:
                self._progress(self._doing, self._done, self._total)
            await asyncio.sleep(0.001)  # With 0, a socket would get one step of its work done for each pause.
            self._paused = time.monotonic()


async def with_progress(doing: str, items: Sequence[T], progress: Progress | None = None) -> AsyncIterator[T]:
    tracker = ProgressTracker(doing, len(items), progress)
    for item in items:
        yield item
        await tracker.advance()
