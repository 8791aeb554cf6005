"""The longest continuous path."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Path:
    length: int
    cities: tuple[str, ...]


def longest_path(routes: Iterable[tuple[str, str, int]]) -> Path:
    """The longest line that uses no route twice, from `(city, city, length)` tuples."""
    routes = list(routes)

    def walk(city: str, used: int) -> Path:
        best = Path(0, (city,))
        for index, (a, b, length) in enumerate(routes):
            if city in (a, b) and not used >> index & 1:
                rest = walk(b if city == a else a, used | 1 << index)
                if rest.length + length > best.length:
                    best = Path(rest.length + length, (city, *rest.cities))
        return best

    starts = sorted({city for route in routes for city in route[:2]})
    return max((walk(city, 0) for city in starts), key=lambda path: path.length, default=Path(0, ()))
