"""Turns a ticket, the card or a route the other way on a copy of the position, to see whether the winner changes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Literal

from companion.rules.mechanics.longest_path import CARD, has_card, holds_card
from companion.rules.model import MARKER, PATH, Fact, Position, Question, Route, Score, Ticket, Tie, Unsettled
from companion.rules.network.tally import Tally, named_path
from companion.rules.network.tickets import as_printed
from companion.rules.scoring.score import scores, tallies, tally
from companion.rules.scoring.verdict import rank

MOST_SHOWN = 3
_MOST_GUESSES = 5  # Open questions tried both ways, before the answer is "cannot tell".


@dataclass(frozen=True)
class Flip:
    kind: Literal["ticket", "card", "route"]
    key: str  # The fact that it changes, or CARD. Two flips with one key exclude each other.
    player: str
    way: Literal["completed", "failed", "reached", "card_alone", "card_shared", "unclaimed"]
    proven: bool  # The named routes show that the game as scored is right.
    about: Fact | None = None  # The ticket or the route, as it reads to the table.
    ticket: Ticket | None = None  # As it would be.
    holders: tuple[str, ...] = ()


@dataclass(frozen=True)
class WhatIfResult:
    winners: tuple[str, ...]  # Empty when it depends on something that the app does not know.
    scores: tuple[Score, ...] = ()  # Empty when the totals do.
    ties: tuple[Tie, ...] = ()

    def moved(self, other: "WhatIfResult") -> dict[str, int]:
        """How far each total is from the other result's."""
        return {a.player.id: a.total - b.total for a, b in zip(self.scores, other.scores, strict=False)}


class WhatIf:
    def __init__(self, position: Position) -> None:
        """Raises Unsettled if the position itself has no result."""
        self.position = position
        self._tallies = {counted.id: counted for counted in tallies(position)}
        self.actual = _ranked(position, list(self._tallies.values()))

    @property
    def has_unnamed_routes(self) -> bool:
        return not all(holding.all_named for holding in self.position.holdings.values())

    @cached_property
    def flips(self) -> list[Flip]:
        return [*self._ticket_flips(), *self._card_flips(), *self._route_flips()]

    @cached_property
    def decisive(self) -> dict[Flip, WhatIfResult]:
        """Every single flip that changes the winner, or might."""
        results = {flip: self.result([flip]) for flip in self.flips}
        return {flip: result for flip, result in results.items() if result.winners != self.actual.winners}

    @cached_property
    def hinges(self) -> list[Flip]:
        """The decisive calls. Those most open to doubt come first, and one of each player and kind before a second."""
        calls: dict[object, Flip] = {}
        for flip in self.decisive:
            # Sharing the card and taking it are one call, and so are two tickets that read alike.
            calls.setdefault((flip.player, flip.about and (flip.about, flip.way)), flip)
        order = sorted(calls.values(), key=lambda flip: (flip.kind == "route", flip.proven))
        firsts = {(flip.kind, flip.player): flip for flip in reversed(order)}
        return sorted(order, key=lambda f: (not self.decisive[f].winners, firsts[f.kind, f.player] is not f))

    def result(self, flips: Sequence[Flip]) -> WhatIfResult:
        position = self.position
        for flip in sorted(flips, key=lambda flip: flip.kind != "route"):
            position = self._flipped(position, flip)
        return self._judged(position, _MOST_GUESSES)

    def _ticket_flips(self) -> Iterator[Flip]:
        for player, counted in self._tallies.items():
            for outcome in counted.outcomes:
                ticket, proven = outcome.ticket, outcome.by_routes == outcome.completed
                about = replace(ticket, points=abs(outcome.points), completed=None)
                flip = partial(Flip, "ticket", outcome.key, player, proven=proven, about=about)
                if outcome.completed:
                    yield flip("failed", ticket=replace(as_printed(self.position.edition, ticket), completed=False))
                elif ticket.prizes:
                    yield flip("reached", ticket=Ticket(player, ticket.goals[0][1], completed=True))
                else:
                    yield flip("completed", ticket=replace(ticket, completed=True))

    @cached_property
    def _holders(self) -> tuple[str, ...]:
        return tuple(score.player.id for score in self.actual.scores if holds_card(score))

    @cached_property
    def _card_is_proven(self) -> bool:
        paths = {player: counted.computed_path for player, counted in self._tallies.items()}
        best = max(path or 0 for path in paths.values())
        return None not in paths.values() and self._holders == tuple(p for p in paths if paths[p] == best)

    def _card_flips(self) -> Iterator[Flip]:
        if not has_card(self.position.edition):
            return
        for player, counted in self._tallies.items():
            if not counted.holding.route_points:
                continue
            flip = partial(Flip, "card", CARD, player, proven=self._card_is_proven)
            if player not in self._holders:
                yield flip("card_shared", holders=(*self._holders, player))
            if self._holders != (player,):
                yield flip("card_alone", holders=(player,))

    def _route_flips(self) -> Iterator[Flip]:
        for player, counted in self._tallies.items():
            alike = {route: key for key, route in counted.holding.routes.items()}
            for route, key in sorted(alike.items(), key=lambda item: -item[0].length):
                yield Flip("route", key, player, "unclaimed", bool(route.cities), self.position.labelled(route))

    def _flipped(self, position: Position, flip: Flip) -> Position:
        facts, counts = dict(position.facts), dict(position.counts)
        if flip.ticket:
            facts[flip.key] = flip.ticket
        elif flip.kind == "card":
            counts = {key: value for key, value in counts.items() if key[1] != CARD}
            counts |= {(player, CARD): 1 for player in flip.holders}
        else:
            route, counted = facts.pop(flip.key), self._tallies[flip.player]
            assert isinstance(route, Route)
            counts.pop((flip.player, MARKER), None)
            left = position.holdings[flip.player].trains - position.terms[flip.key].trains
            if isinstance(path := counts.pop((flip.player, PATH), None), int) and path != counted.computed_path:
                counts[flip.player, PATH] = min(path, left)
            if not left:
                counts.pop((flip.player, CARD), None)
            if route.cities:
                # Where the table only confirmed what the routes showed, the routes judge again.
                agreed = [o for c in self._tallies.values() for o in c.outcomes if o.by_routes and o.completed]
                facts |= {outcome.key: replace(outcome.ticket, completed=None) for outcome in agreed}
                if self._card_is_proven:
                    counts = {key: value for key, value in counts.items() if key[1] != CARD}
        return replace(position, facts=facts, counts=counts)

    def _tally(self, position: Position, player: str) -> Tally:
        """Judging with borrowed routes is slow, so it is done again only for a player whom the change touches."""
        before, holding = self._tallies[player], position.holdings[player]
        same = (holding.routes, holding.common_routes) == (before.holding.routes, before.holding.common_routes) and all(
            holding.tickets[o.key] == o.ticket
            or (o.by_routes and holding.tickets[o.key] == replace(o.ticket, completed=None))
            for o in before.outcomes
        )
        if same and all(loan.link in position.holdings[loan.owner].links for loan in before.borrowed):
            return replace(before, holding=holding)
        return tally(position, player)

    def _judged(self, position: Position, guesses: int) -> WhatIfResult:
        try:
            return _ranked(position, [self._tally(position, player) for player in position.holdings])
        except Unsettled as unsettled:
            ways = _both_ways(position, unsettled.questions[0]) if guesses else []
        winners = {self._judged(way, guesses - 1).winners for way in ways}
        return WhatIfResult(winners.pop() if len(winners) == 1 else ())


def _ranked(position: Position, counted: Sequence[Tally]) -> WhatIfResult:
    ranked, ties = rank(position.edition, scores(position, counted))
    return WhatIfResult(tuple(score.player.id for score in ranked if score.rank == 1), ranked, ties)


def _both_ways(position: Position, question: Question) -> list[Position]:
    """The position with the worst answer for that player, and with the best."""
    holding = position.holdings[question.player]
    if question.ticket:
        ticket = holding.tickets[question.ticket]
        best = Ticket(ticket.player, ticket.goals[0][1]) if ticket.prizes else ticket
        ways = replace(ticket, completed=False), replace(best, completed=True)
        return [replace(position, facts={**position.facts, question.ticket: way}) for way in ways]
    if question.count in (PATH, CARD):
        paths = named_path(holding).length, holding.trains
        return [replace(position, counts={**position.counts, (question.player, PATH): path}) for path in paths]
    return []
