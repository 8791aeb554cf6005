"""The calls that can be turned the other way, and what each does to a position."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, TypeAlias

from companion.rules.mechanics.base import Ask, Mechanic, mechanics_on
from companion.rules.mechanics.from_routes import FromRoutes
from companion.rules.mechanics.longest_path import CARD, has_card, holds_card, path_ask
from companion.rules.model import MARKER, PATH, Fact, Position, Route, Score, Ticket, Value, contenders, most_trains
from companion.rules.network.tally import Tally, path_bounds
from companion.rules.network.tickets import as_printed

Kind: TypeAlias = Literal["card", "marker", "ticket", "count", "building", "route"]  # The most often disputed first.
Way: TypeAlias = Literal[
    "card_alone",
    "card_shared",
    "marker",
    "completed",
    "failed",
    "reached",
    "count",
    "path",
    "mark",
    "numbers",
    "built",
    "unbuilt",
    "claimed",
    "unclaimed",
]

NUDGES = (1, 2)  # How far a marker may be off for no reason.


@dataclass(frozen=True)
class Flip:
    kind: Kind
    key: str  # What it changes. Two flips with one key exclude each other.
    player: str
    way: Way
    proven: bool  # The named routes show that the game as scored is right.
    about: Fact | None = None  # As it reads to the table.
    fact: Fact | None = None  # As it would be.
    holders: tuple[str, ...] = ()  # Of the card.
    bonus: Mechanic | None = None
    ask: Ask | None = None
    was: Value = 0  # The marker or the count, as scored.
    by: int = 0  # What it adds to that. For a list of numbers, the one that it puts in or leaves out.


def flips_of(position: Position, counted: Sequence[Tally], standings: Sequence[Score]) -> Iterator[Flip]:
    """Player by player, in the order of `standings`."""
    tallies = {each.id: each for each in counted}
    holders = tuple(score.player.id for score in sorted(standings, key=lambda s: s.seat) if holds_card(score))
    paths = {each.id: path_bounds(each.holding) for each in counted}
    proven = holders == tuple(contenders(paths)) and (len(holders) == 1 or all(paths[key].exact for key in holders))
    for each in (tallies[score.player.id] for score in standings):
        if has_card(position.edition) and each.holding.route_points:
            yield from _card_flips(each.id, holders, proven)
        yield from _marker_flips(each)
        yield from _ticket_flips(each)
        yield from _path_flips(each)
        for mechanic in mechanics_on(position.edition):
            yield from _bonus_flips(position, each, mechanic)
        yield from _route_flips(position, each)


def _card_flips(player: str, holders: tuple[str, ...], proven: bool) -> Iterator[Flip]:
    if holders and player not in holders:
        yield Flip("card", CARD, player, "card_shared", proven, holders=(*holders, player))
    if holders != (player,):
        yield Flip("card", CARD, player, "card_alone", proven, holders=(player,))


def _both_signs(sizes: set[int]) -> list[int]:
    return [sign * size for sign in (1, -1) for size in sorted(sizes)]


def _marker_flips(each: Tally) -> Iterator[Flip]:
    holding, edition = each.holding, each.holding.edition
    if holding.marker is None:
        return
    for by in _both_signs({*NUDGES, *edition.pays.values()}):
        if most_trains(edition, holding.marker + by, holding.entered_trains - holding.spares) is not None:
            yield Flip("marker", f"{each.id} {MARKER}", each.id, "marker", False, was=holding.marker, by=by)


def _ticket_flips(each: Tally) -> Iterator[Flip]:
    for outcome in each.outcomes:
        ticket, proven = outcome.ticket, outcome.by_routes == outcome.completed
        about = replace(ticket, points=abs(outcome.points), completed=None)
        flip = partial(Flip, "ticket", outcome.key, each.id, proven=proven, about=about)
        if outcome.completed:
            yield flip("failed", fact=replace(as_printed(each.holding.edition, ticket), completed=False))
        elif ticket.prizes:
            yield flip("reached", fact=Ticket(each.id, ticket.goals[0][1], completed=True))
        else:
            yield flip("completed", fact=replace(ticket, completed=True))


def _path_flips(each: Tally) -> Iterator[Flip]:
    """A path that the table measured, longer or shorter by a route."""
    edition, bounds = each.holding.edition, path_bounds(each.holding)
    if (path := each.holding.count(PATH)) is None:
        return
    for by in _both_signs({1, *edition.pays}):
        if bounds.allows(path + by):
            yield Flip("count", f"{each.id} {PATH}", each.id, "path", False, ask=path_ask(edition), was=path, by=by)


def _bonus_flips(position: Position, each: Tally, mechanic: Mechanic) -> Iterator[Flip]:
    """Whatever the mechanic asks for, as far as it would accept the answer."""
    for ask in mechanic.asks(position.edition):
        if ask.fact:
            yield from _building_flips(each, mechanic, ask, ask.fact)
        elif ask.key not in (CARD, PATH):
            flips = _count_flips(each, mechanic, ask)
            yield from (flip for flip in flips if not any(mechanic.faults(flipped(position, [flip]))))


def _building_flips(each: Tally, mechanic: Mechanic, ask: Ask, kind: type[Fact]) -> Iterator[Flip]:
    flip, built = partial(Flip, "building", player=each.id, bonus=mechanic, ask=ask), each.holding.facts_of(kind)
    if len(built) > ask.least:
        for fact, key in {fact: key for key, fact in built.items()}.items():
            yield flip(key, way="unbuilt", proven=fact != kind(each.id), about=fact)
    if len(built) < ask.most:
        yield flip(f"{each.id} {ask.key}", way="built", proven=False, about=kind(each.id), fact=kind(each.id))


def _count_flips(each: Tally, mechanic: Mechanic, ask: Ask) -> Iterator[Flip]:
    given, key = each.holding.counts.get(ask.key), f"{each.id} {ask.key}"
    found = mechanic.evidence(each).least if isinstance(mechanic, FromRoutes) and ask.key == mechanic.key else None
    was = found if given is None else given
    if was is None and ask.optional:
        return  # The mechanic works it out, and does not say to what.
    proven = was == found and mechanic.is_proved(each)
    flip = partial(Flip, "count", player=each.id, proven=proven, bonus=mechanic, ask=ask)
    if ask.form == "numbers":
        numbers = (was,) if isinstance(was, int) else was or ()
        yield from (flip(f"{key} {n}", way="numbers", was=numbers, by=n) for n in range(ask.least, ask.most + 1))
        return
    count = len(was) if isinstance(was, tuple) else was or 0
    if ask.form == "mark":
        yield flip(key, way="mark", was=count, by=-count or 1)
        return
    most = min(ask.most, each.holding.trains) if ask.within_trains else ask.most
    yield from (flip(key, way="count", was=count, by=by) for by in (1, -1) if ask.least <= count + by <= most)


def _route_flips(position: Position, each: Tally) -> Iterator[Flip]:
    holding = each.holding
    alike = {route: key for key, route in holding.routes.items()}
    for route, key in sorted(alike.items(), key=lambda item: -item[0].length):
        yield Flip("route", key, each.id, "unclaimed", bool(route.cities), position.labelled(route))
    # Nothing shows that a list of lengths is whole.
    for length in sorted(position.edition.pays) if holding.unnamed and not holding.marker else ():
        if length <= holding.trains_left:
            route = Route(each.id, length)
            yield Flip("route", f"{each.id} route", each.id, "claimed", False, route, route, by=length)


def flipped(position: Position, flips: Sequence[Flip]) -> Position:
    """The flips themselves, without what follows from them for the table's other words."""
    facts, counts, balance = dict(position.facts), dict(position.counts), dict(position.marker_balance)
    for flip in flips:
        if flip.kind == "card":
            counts = {key: value for key, value in counts.items() if key[1] != CARD}
            counts |= {(player, CARD): 1 for player in flip.holders}
        elif flip.kind == "marker" and flip.player in balance:
            balance[flip.player] += flip.by
            counts.pop((flip.player, MARKER), None)
        elif flip.kind in ("marker", "count"):
            key = flip.player, flip.ask.key if flip.ask else MARKER
            counts[key] = _changed(flip, counts.get(key))
        elif flip.fact:
            facts[flip.key] = flip.fact
        else:
            del facts[flip.key]
        if flip.kind == "route":
            counts.pop((flip.player, MARKER), None)  # It only confirmed the routes as they were.
    return replace(position, facts=facts, counts=counts, marker_balance=balance)


def _changed(flip: Flip, now: Value | None) -> Value:
    if isinstance(flip.was, int):
        return flip.was + flip.by
    return tuple(sorted({*(now if isinstance(now, tuple) else flip.was)} ^ {flip.by}))
