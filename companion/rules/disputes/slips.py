"""The slips that part the app's count from the board's, each with what it would do to the totals and its fix."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from companion.rules.game.entries import Change, Count, Forgotten, Remove
from companion.rules.model import MARKER, Bonus, Edition, Holding, Move, Player, Position, Route, Score, Ticket
from companion.rules.network.tickets import as_printed

Kind: TypeAlias = Literal[
    "missed", "doubled", "not_laid", "other_player", "wrong_length", "ticket", "retyped", "earlier_retyped",
    "trains_for_points", "all_trains_for_points", "marker_missed", "marker_doubled", "marker_off", "miscounted",
    "marker_lacks_ticket", "marker_keeps_failed", "marker_flips_ticket", "marker_lacks_bonus",
    "lap", "lap_backwards", "lap_too_far",
]  # fmt: skip


class Gap(NamedTuple):
    """How many more points and trains laid the board shows than the app."""

    points: int
    trains: int


@dataclass(frozen=True)
class Fix:
    moves: tuple[Move, ...]
    route: Route | None = None  # The entered one that it changes, as it reads to the table.


@dataclass(frozen=True)
class Slip:
    kind: Kind
    player: str  # For a route given to another player, the one who really claimed it.
    gaps: Mapping[str, Gap]
    odds: float  # Only their order matters. They are judgement, not fitted to any games.
    fixes: tuple[Fix, ...] = ()  # To choose from. None where the app is right and the board is wrong.
    length: int | None = None  # The route's true length.
    entered: int | None = None  # The length or the marker's number that the table gave.
    about: Player | Ticket | Bonus | None = None


def entry_slips(position: Position, holding: Holding) -> Iterator[Slip]:
    """What may have gone wrong in entering this player's routes."""
    player, pays = holding.player.id, position.edition.pays
    held = Counter(route.length for route in holding.routes.values())
    lengths = [fact.length for fact in position.facts.values() if isinstance(fact, Route) and fact.player == player]
    repeated = {a for a, b in pairwise(lengths) if a == b}
    unnamed = {route.length for route in holding.routes.values() if not route.cities}
    for length, points in pays.items():
        gap, route = Gap(points, length), Route(player, length)
        if length <= holding.trains_left:
            add = Fix((*_forget_marker(holding), Forgotten(route)))
            yield Slip("missed", player, {player: gap}, 1, (add,), length)
        if held[length]:
            twice = held[length] > 1 and length in unnamed
            odds = (1 if length in repeated else 0.5) if twice else 0.1
            fixes = _fixes(position, holding, length, None)
            yield Slip("doubled" if twice else "not_laid", player, {player: Gap(-points, -length)}, odds, fixes, length)
        for entered in held:
            if entered != length and length - entered <= holding.trains_left:
                gaps = {player: Gap(points - pays.get(entered, 0), length - entered)}
                # A finger slips to the next key far more often than to a distant one.
                odds = min(0.8, 0.2 * held[entered]) / abs(length - entered)
                # The board vouches for a named route's length, unless the wrong route was tapped.
                odds *= 1 if entered in unnamed else 0.1
                fixes = _fixes(position, holding, entered, route)
                yield Slip("wrong_length", player, gaps, odds, fixes, length, entered)
        for other in position.holdings.values():
            if other is not holding and other.of_length(length) and length <= holding.trains_left:
                gaps, odds = {player: gap, other.player.id: Gap(-points, -length)}, 0.3 / (len(position.players) - 1)
                fixes = _fixes(position, other, length, route, holding)
                yield Slip("other_player", player, gaps, odds, fixes, length, about=other.player)


def _fixes(
    position: Position, holding: Holding, length: int, new: Route | None, to: Holding | None = None
) -> tuple[Fix, ...]:
    """Unnamed routes of one length are all alike, but of named ones the table must say which."""
    keys = holding.of_length(length)
    unnamed = [key for key in keys if not holding.routes[key].cities]
    markers = *_forget_marker(holding), *(_forget_marker(to) if to else ())
    fixes = []
    for key in [*unnamed[-1:], *(key for key in keys if key not in unnamed)]:
        route = holding.routes[key]
        move = Change(key, replace(route, player=new.player) if to else new) if new else Remove(key)
        fixes.append(Fix((*markers, move), position.labelled(route)))
    return tuple(fixes)


def _forget_marker(holding: Holding) -> list[Count]:
    """A marker's number stored beside the routes would contradict the corrected ones."""
    return [Count(holding.player.id, MARKER, None)] if MARKER in holding.counts and not holding.marker else []


def marker_slips(holding: Holding) -> Iterator[Slip]:
    """What may have gone wrong in moving this player's marker along the track."""
    player, pays = holding.player.id, holding.edition.pays

    def slip(kind: Kind, points: int, odds: float, length: int | None = None) -> Slip:
        return Slip(kind, player, {player: Gap(points, 0)}, odds, (), length)

    for length in sorted({route.length for route in holding.routes.values()}):
        points = pays.get(length, 0)
        if points != length:
            yield slip("trains_for_points", length - points, 0.7, length)
        yield slip("marker_missed", -points, 0.6, length)
        yield slip("marker_doubled", points, 0.2, length)
    if sum(pays.get(route.length) != route.length for route in holding.routes.values()) > 1:
        yield slip("all_trains_for_points", holding.trains - holding.route_points, 0.9)


def final_slips(edition: Edition, score: Score) -> Iterator[Slip]:
    """What may have gone wrong with this player's tickets and bonuses, on either side."""
    player = score.player.id

    def slip(kind: Kind, about: Ticket | Bonus | None, points: int, odds: float, *fixes: Fix) -> Slip:
        return Slip(kind, player, {player: Gap(points, 0)}, odds, fixes, about=about)

    for outcome in {(o.ticket.cities, o.points): o for o in score.tickets}.values():
        done = bool(outcome.completed)
        ticket = replace(as_printed(edition, outcome.ticket), completed=done)
        if done:
            yield slip("marker_lacks_ticket", ticket, -outcome.points, 0.15)
        else:
            yield slip("marker_keeps_failed", ticket, ticket.points, 0.4)
        if done or not ticket.prizes:
            gap = (-ticket.points if done else ticket.points) - outcome.points
            if outcome.by_routes == done:
                yield slip("marker_flips_ticket", ticket, gap, 0.2)
            else:
                yield slip("ticket", ticket, gap, 0.2, Fix((Change(outcome.key, replace(ticket, completed=not done)),)))
    for award in score.awards:
        if award.points:
            yield slip("marker_lacks_bonus", edition.bonus(award.key), -award.points, 0.4)
