"""Points and curves on a map."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import dist, hypot
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]

_STEPS = 16


class Curve:
    """A line from one place to another, pushed to its right by `bends` at a third and two thirds of the way."""

    def __init__(self, start: Point, end: Point, bends: tuple[float, float] = (0, 0)) -> None:
        dx, dy = end[0] - start[0], end[1] - start[1]
        span = hypot(dx, dy)
        self.straight = not any(bends)
        self.points = [start, end]
        if not self.straight:
            steps = (step / _STEPS for step in range(1, _STEPS))
            pushes = ((t, 3 * t * (1 - t) * (bends[0] * (1 - t) + bends[1] * t) / span) for t in steps)
            self.points[1:1] = [(start[0] + dx * t - dy * push, start[1] + dy * t + dx * push) for t, push in pushes]
        self._marks = [0.0, *accumulate(dist(a, b) for a, b in pairwise(self.points))]
        self.length = self._marks[-1]

    def at(self, along: float, aside: float = 0) -> Point:
        """The point `along` the curve from its start and `aside` to its right."""
        index = min(max(bisect_right(self._marks, along), 1), len(self.points) - 1)
        (ax, ay), (bx, by) = self.points[index - 1], self.points[index]
        step = self._marks[index] - self._marks[index - 1]
        ux, uy, rest = (bx - ax) / step, (by - ay) / step, along - self._marks[index - 1]
        return ax + ux * rest - uy * aside, ay + uy * rest + ux * aside

    def stretch(self, start: float, end: float, aside: float = 0) -> list[Point]:
        steps = 1 if self.straight else max(1, round((end - start) / 8))
        return [self.at(start + (end - start) * step / steps, aside) for step in range(steps + 1)]


def distance_to(point: Point, line: Sequence[Point]) -> float:
    x, y = point
    nearest = float("inf")
    for (ax, ay), (bx, by) in pairwise(line):
        dx, dy = bx - ax, by - ay
        t = min(1, max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy or 1)))
        nearest = min(nearest, hypot(x - ax - dx * t, y - ay - dy * t))
    return nearest
