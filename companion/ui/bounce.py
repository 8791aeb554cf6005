"""Tells a finger that bounced from one that meant to tap twice."""

import time
from collections.abc import Callable, Hashable

BOUNCE_SECONDS = 0.3


class Bounce:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._last: tuple[Hashable, float] = (None, float("-inf"))
        self.screen_changed = False  # Since the last tap.

    def is_bounce(self, target: Hashable, records_at_once: bool = False) -> bool:
        """A second tap on the same button, or on a one-tap claim that has just appeared under the finger."""
        last, then = self._last
        now = self._clock()
        if now - then < BOUNCE_SECONDS and (target == last or (records_at_once and self.screen_changed)):
            return True
        self._last, self.screen_changed = (target, now), False
        return False
