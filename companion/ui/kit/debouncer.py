"""Tells a finger that bounced from one that meant to tap twice."""

import time
from collections.abc import Callable, Hashable

BOUNCE_SECONDS = 0.3
_REPORT_LASTS = 1.0


class Debouncer:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._last: tuple[Hashable, float] = (None, float("-inf"))
        self._report: tuple[float | None, float] = (None, 0)

    def same_spot(self, gap: float | None) -> None:
        """The page says that the next tap came so many seconds after another on the same spot."""
        self._report = (gap, self._clock())

    def is_bounce(self, target: Hashable) -> bool:
        """The page's timing also covers a button that has just appeared under the finger."""
        now = self._clock()
        (gap, reported), self._report = self._report, (None, 0)
        (last, then), self._last = self._last, (target, now)
        if gap is not None and now - reported < _REPORT_LASTS:
            return gap < BOUNCE_SECONDS
        return target == last and now - then < BOUNCE_SECONDS
