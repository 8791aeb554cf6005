"""Gives back the memory of pages that have closed. Their controls form cycles, which an idle Python never collects."""

import asyncio
import ctypes
import gc
import sys

QUIET_SECONDS = 2


class Sweeper:
    _waiting: asyncio.TimerHandle | None = None

    def soon(self) -> None:
        """Once for a whole table that leaves, since a collection pauses everyone else."""
        if self._waiting:
            self._waiting.cancel()
        self._waiting = asyncio.get_running_loop().call_later(QUIET_SECONDS, _sweep)


def _sweep() -> None:
    gc.collect()
    # The GNU C library keeps freed memory until it is asked.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
