"""Lines through one player's routes."""

import heapq
from collections.abc import Collection, Iterable, Mapping
from itertools import pairwise

from companion.rules.model import Board, Pair, pair


def networks(links: Iterable[Pair]) -> dict[str, str]:
    """For each city touched, one city that stands for its network."""
    network: dict[str, str] = {}
    for a, b in links:
        kept, merged = network.setdefault(a, a), network.setdefault(b, b)
        if kept != merged:
            network = {city: kept if old == merged else old for city, old in network.items()}
    return network


def joined(network: Mapping[str, str], starts: Iterable[str], ends: Iterable[str]) -> bool:
    return not {network[city] for city in starts if city in network}.isdisjoint(network.get(city) for city in ends)


def _cheapest(steps: Mapping[tuple[str, str], int], starts: Iterable[str], ends: Collection[str]) -> tuple[str, ...]:
    onward: dict[str, list[tuple[str, int]]] = {}
    for (a, b), cost in steps.items():
        onward.setdefault(a, []).append((b, cost))
    queue: list[tuple[int, tuple[str, ...]]] = sorted((0, (city,)) for city in starts)
    seen: set[str] = set()
    while queue:
        cost, line = heapq.heappop(queue)
        if line[-1] in ends:
            return line
        if line[-1] not in seen:
            seen.add(line[-1])
            for city, step in onward.get(line[-1], ()):
                heapq.heappush(queue, (cost + step, (*line, city)))
    return ()


def _both_ways(costs: Mapping[Pair, int]) -> dict[tuple[str, str], int]:
    return {**costs, **{(b, a): cost for (a, b), cost in costs.items()}}


def line_between(links: Iterable[Pair], starts: Iterable[str], ends: Collection[str]) -> tuple[str, ...]:
    """The cities along the fewest routes that join them, or nothing."""
    return _cheapest(_both_ways(dict.fromkeys(links, 1)), starts, ends)


def nearest_miss(
    board: Board, links: Collection[Pair], starts: Iterable[str], ends: Collection[str]
) -> tuple[str, ...]:
    """The line over the whole board that lacks the fewest trains."""
    # One missing train outweighs any detour over the player's own routes.
    costs = {link: 1 if link in links else 1000 * min(t.length for t in ts) for link, ts in board.links.items()}
    return _cheapest(_both_ways(costs), starts, ends)


def two_lines(links: Iterable[Pair], start: str, end: str) -> tuple[tuple[str, ...], ...]:
    """Two lines between the cities that share no route, or nothing."""
    steps = _both_ways(dict.fromkeys(links, 1))
    first = set(pairwise(_cheapest(steps, [start], [end])))
    # The second may run backwards along the first; where it does, the two swap their tails.
    second = set(pairwise(_cheapest({step: 1 for step in steps if step not in first}, [start], [end])))
    if not first or not second:
        return ()
    used = {(a, b): 1 for a, b in sorted(first | second) if (b, a) not in first | second}
    one = _cheapest(used, [start], [end])
    taken = set(pairwise(one))
    return one, _cheapest({step: 1 for step in used if step not in taken}, [start], [end])


def links_of(line: Iterable[str]) -> list[Pair]:
    return [pair(a, b) for a, b in pairwise(line)]
