"""Scores a copy of the position with calls turned the other way, to see whether the winner changes."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import get_args

from companion.rules.disputes.flips import Flip, Kind, flipped, flips_of
from companion.rules.mechanics.base import mechanics_on
from companion.rules.mechanics.longest_path import CARD
from companion.rules.model import PATH, Position, Score, Tie, Unsettled
from companion.rules.network.tally import Tally, path_bounds
from companion.rules.scoring.extremes import both_ways
from companion.rules.scoring.ranking import rank
from companion.rules.scoring.score import scores, tallies

MOST_SHOWN = 3
_MOST_OPEN = 5  # Questions tried both ways, before the answer is "cannot tell".


@dataclass(frozen=True)
class WhatIfResult:
    winners: tuple[str, ...]  # Empty when it may depend on something that the app does not know.
    scores: tuple[Score, ...] = ()  # Empty when the totals may.
    ties: tuple[Tie, ...] = ()

    @property
    def totals(self) -> list[int]:
        return [score.total for score in self.scores]

    def moved(self, other: "WhatIfResult") -> dict[str, int]:
        """How far each total is from the other result's."""
        return {a.player.id: a.total - b.total for a, b in zip(self.scores, other.scores, strict=False)}


class WhatIf:
    def __init__(self, position: Position) -> None:
        """Raises Unsettled if the position itself has no result."""
        self.position = position
        self._counted = tallies(position)
        self.actual = _ranked(position, self._counted)
        self._results: dict[frozenset[Flip], WhatIfResult] = {frozenset(): self.actual}
        self._proved_tickets = {o.key for each in self._counted for o in each.outcomes if o.by_routes}
        self._overruling_counts = _disproved_counts(position, self._counted)

    @cached_property
    def flips(self) -> list[Flip]:
        """The runner-up's come first, and the winner's last."""
        standings = sorted(self.actual.scores, key=lambda score: (score.rank == 1, score.rank))
        return list(flips_of(self.position, self._counted, standings))

    @property
    def untried(self) -> list[Flip]:
        """`decisive` and `hinges` try all of these at once. A screen takes them to `result` one by one first."""
        return [flip for flip in self.flips if frozenset([flip]) not in self._results]

    @cached_property
    def decisive(self) -> dict[Flip, WhatIfResult]:
        """Every single flip that changes the winner, or might."""
        results = {flip: self.result([flip]) for flip in self.flips}
        return {flip: result for flip, result in results.items() if result.winners != self.actual.winners}

    @cached_property
    def hinges(self) -> list[Flip]:
        """The decisive calls. Those most open to doubt come first, and one of each kind before a second."""
        calls: dict[object, Flip] = {}
        for flip in sorted(self.decisive, key=lambda flip: not self.decisive[flip].winners):
            calls.setdefault(_call(flip), flip)
        order: dict[Flip, tuple[int, ...]] = {}
        taken = Counter[tuple[int, ...]]()
        for flip in calls.values():
            unsure, kind = not self.decisive[flip].winners, get_args(Kind).index(flip.kind)
            taken[unsure, flip.proven, kind] += 1
            order[flip] = unsure, flip.proven, taken[unsure, flip.proven, kind], kind
        return sorted(order, key=order.__getitem__)

    def result(self, flips: Collection[Flip]) -> WhatIfResult:
        if (key := frozenset(flips)) not in self._results:
            self._results[key] = _judged(*self._tallied(list(flips)), _MOST_OPEN)
        return self._results[key]

    def _tallied(self, flips: Sequence[Flip]) -> tuple[Position, list[Tally]]:
        """What the table said is judged again where the flips take its ground away, unless it is flipped itself."""
        built = [flip for flip in flips if flip.way == "built"]
        position = self._within_trains(flipped(self.position, [flip for flip in flips if flip not in built]), flips)
        tickets = self._proved_tickets - {flip.key for flip in flips}
        standing = self._overruling_counts | {(flip.player, flip.ask.key) for flip in flips if flip.ask}
        standing |= {(player, CARD) for flip in flips for player in flip.holders}
        while True:
            counted = tallies(position)
            called = (o for each in counted for o in each.outcomes if o.key in tickets and o.ticket.completed)
            unproved = {o.key: replace(o.ticket, completed=None) for o in called if not o.by_routes}
            disproved = set() if unproved else _disproved_counts(position, counted) - standing
            if not (unproved or disproved):
                break
            counts = {key: value for key, value in position.counts.items() if key not in disproved}
            position = replace(position, facts={**position.facts, **unproved}, counts=counts)
        if built:  # It stands nowhere in particular, so it comes after the tickets are judged.
            position = flipped(position, built)
            counted = [replace(each, holding=position.holdings[each.id]) for each in counted]
        return position, counted

    def _within_trains(self, position: Position, flips: Sequence[Flip]) -> Position:
        """A measured path follows its routes, and nobody holds the card with nothing."""
        counts = dict(position.counts)
        for player in {flip.player for flip in flips if flip.kind in ("route", "marker")}:
            before, holding = self.position.holdings[player], position.holdings[player]
            if (path := holding.count(PATH)) is not None:
                agreed = path_bounds(before).allows(path)
                counts[player, PATH] = path_bounds(holding).nearest(path) if agreed else min(path, holding.trains)
            if not holding.route_points:
                counts.pop((player, CARD), None)
        return position if counts == position.counts else replace(position, counts=counts)


def _call(flip: Flip) -> object:
    """Sharing the card and taking it are one call. So are two tickets that read alike, and slips of one number."""
    if flip.kind == "card":
        return flip.player
    return (flip.key, flip.by > 0) if flip.by else (flip.way, flip.about, flip.ask and flip.key)


def _disproved_counts(position: Position, counted: Sequence[Tally]) -> set[tuple[str, str]]:
    found = (each for mechanic in mechanics_on(position.edition) for each in mechanic.contradictions(counted))
    return {key for each in found for key in each.counts if key in position.counts}


def _ranked(position: Position, counted: Sequence[Tally]) -> WhatIfResult:
    ranked, ties = rank(position.edition, scores(position, counted))
    return WhatIfResult(tuple(score.player.id for score in ranked if score.rank == 1), ranked, ties)


def _judged(position: Position, counted: Sequence[Tally], most_open: int) -> WhatIfResult:
    """Where something is open, only what its worst answer and its best agree on."""
    try:
        return _ranked(position, counted)
    except Unsettled as unsettled:
        question = unsettled.questions[0]
    agreed = None
    for answered in both_ways(counted, question) if most_open else ():
        result = _judged(position, answered, most_open - 1)
        agreed = agreed or result
        if not result.winners or result.winners != agreed.winners:
            return WhatIfResult(())
        agreed = WhatIfResult(agreed.winners, agreed.scores if agreed.totals == result.totals else ())
    return agreed or WhatIfResult(())
