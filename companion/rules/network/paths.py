"""The longest continuous path.

Call a city odd if an odd number of routes meet there. Euler showed that a connected network with at most two odd
cities is one path. So rather than try every way to travel, we look for the fewest trains to leave out.

A set of routes is an int with one bit for each route, and a set of cities likewise.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias


@dataclass(frozen=True)
class Path:
    length: int
    cities: tuple[str, ...]


def longest_path(routes: Iterable[tuple[str, str, int]]) -> Path:
    """The longest line that uses no route twice, from `(city, city, length)` tuples.

    Of several equally long lines it gives the same one, in whatever order the routes come.
    """
    network = _Network(routes)
    best = _Piece(0, 0, "")
    for piece in network.pieces():
        if piece.trains > best.trains:
            best = _trim(network, piece, best)
    return Path(best.trains, network.travel(best) if best.routes else ())


class _Piece(NamedTuple):
    """Routes that hang together, and one of their cities."""

    routes: int
    trains: int
    start: str


class _Network:
    def __init__(self, routes: Iterable[tuple[str, str, int]]) -> None:
        # Sorted, so that the order of entry cannot change which of two equal paths is found.
        self.routes = {1 << index: route for index, route in enumerate(sorted(map(_checked, routes)))}
        self.routes_at: dict[str, int] = {}
        for route, (_, a, b) in self.routes.items():
            self.routes_at[a] = self.routes_at.get(a, 0) | route
            self.routes_at[b] = self.routes_at.get(b, 0) | route

    def pieces(self) -> Iterator[_Piece]:
        left = sum(self.routes)
        for city, routes in self.routes_at.items():
            if routes & left:
                piece = self.reach(city, left)
                left ^= piece.routes
                yield piece

    def reach(self, start: str, among: int) -> _Piece:
        """All that can be reached from a city along these routes."""
        unseen, trains = among, 0
        ahead = self.routes_at[start] & unseen
        while ahead:
            route = ahead & -ahead
            length, a, b = self.routes[route]
            trains += length
            unseen ^= route
            ahead = (ahead | self.routes_at[a] | self.routes_at[b]) & unseen
        return _Piece(among ^ unseen, trains, start)

    def sweep(self, piece: _Piece) -> list[str]:
        """A piece's cities, always taking next the one with the fewest choices left, which keeps a search narrow."""
        waiting = {city: routes for city, routes in self.routes_at.items() if routes & piece.routes}
        still_open, cities = piece.routes, []
        while waiting:
            choices = [(routes & still_open).bit_count() for routes in waiting.values()]
            city = list(waiting)[choices.index(min(choices))]
            cities.append(city)
            still_open &= ~waiting.pop(city)
        return cities

    def travel(self, piece: _Piece) -> tuple[str, ...]:
        """The cities in order along a piece that is one path, by Hierholzer's method."""
        unused, walk, cities = piece.routes, [piece.start], []
        while walk:
            if onward := self.routes_at[walk[-1]] & unused:
                route = onward & -onward
                unused ^= route
                _, a, b = self.routes[route]
                walk.append(b if walk[-1] == a else a)
            else:
                cities.append(walk.pop())
        return tuple(cities)


# A half-made choice of routes: the most that it could reach (negated, for the heap), the cities still to settle,
# the routes kept, those of them that may yet be left out, the trains kept and the ends chosen.
_Plan: TypeAlias = tuple[int, int, int, int, int, tuple[str, ...]]


def _trim(network: _Network, piece: _Piece, best: _Piece) -> _Piece:
    """The longest part of a piece that is one path, starting at an end of it; or `best` if that is no shorter.

    With more than two odd cities, the longest path joins two of them and uses every route at both, or it could be
    made longer. Each other odd city must lose a route, which in turn makes the city at its far end odd or even.
    The most promising plan is always taken further first, so the search stops soon after one is complete.
    """
    cities = network.sweep(piece)
    bit = {city: 1 << index for index, city in enumerate(cities)}
    all_odd = 0
    for route, (_, a, b) in network.routes.items():
        if route & piece.routes:
            all_odd ^= bit[a] ^ bit[b]
    if all_odd.bit_count() <= 2:
        return _Piece(piece.routes, piece.trains, cities[all_odd.bit_length() - 1])

    plans: list[_Plan] = [(-piece.trains, all_odd, piece.routes, piece.routes, piece.trains, ())]
    while plans and -plans[0][0] > best.trains:
        rank, odd, kept, undecided, trains, ends = heappop(plans)
        if not odd:
            # Leaving routes out may have cut off some loops, so count only what the ends still reach.
            if ends and (path := network.reach(ends[0], kept)).trains > best.trains:
                best = path
            continue
        city = cities[(odd & -odd).bit_length() - 1]
        here = network.routes_at[city]
        free_ends = 2 - len(ends)
        if free_ends and kept & here == here:
            heappush(plans, (rank, odd ^ bit[city], kept, undecided & ~here, trains, (*ends, city)))
        while choices := here & undecided:
            route = choices & -choices
            undecided ^= route
            length, a, b = network.routes[route]
            still_odd = odd ^ bit[a] ^ bit[b]
            # Each further route left out costs a train at least and evens out two cities at most.
            at_most = trains - length - (still_odd.bit_count() - free_ends) // 2
            if at_most > best.trains and a != b:
                heappush(plans, (-at_most, still_odd, kept ^ route, undecided, trains - length, ends))
    return best


def _checked(route: tuple[str, str, int]) -> tuple[int, str, str]:
    try:
        a, b, length = route
    except (TypeError, ValueError):
        raise ValueError(f"A route is (city, city, length), not {route!r}.") from None
    if not (isinstance(a, str) and isinstance(b, str)):
        raise ValueError(f"A route needs the names of two cities, not {a!r} and {b!r}.")
    if type(length) is not int or length < 1:
        raise ValueError(f"The length of {a} – {b} must be a whole number above 0, not {length!r}.")
    return (length, a, b) if a <= b else (length, b, a)
