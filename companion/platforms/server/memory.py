"""Frees the pages that have closed. Their controls form cycles, which an idle Python never collects."""

import asyncio
import ctypes
import gc
from contextlib import suppress
from contextvars import Context

QUIET_SECONDS = 15  # Until then, a page's cancelled timers may still hold it.


def _sweep() -> None:
    gc.collect()
    with suppress(AttributeError, OSError, TypeError):  # Only glibc has it, and holds on to freed memory without it.
        ctypes.CDLL(None).malloc_trim(0)


class MemoryCollector:
    _waiting: asyncio.TimerHandle | None = None

    def soon(self) -> None:
        """Once for a whole table that leaves, since a collection pauses everyone else."""
        if self._waiting:
            self._waiting.cancel()
        # The caller's own context would hold its page.
        self._waiting = asyncio.get_running_loop().call_later(QUIET_SECONDS, _sweep, context=Context())
