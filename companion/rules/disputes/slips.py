"""The slips that part the app's count from the board's, each with what it would do to the figures and its fix."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from companion.rules.game.entries import Change, Count, Forgotten, Move, Remove
from companion.rules.model.edition import Edition
from companion.rules.model.position import MARKER, Holding, Position, Route
from companion.rules.network.tickets import as_printed
from companion.rules.scoring.score import Score
from companion.spelling import counted

Kind: TypeAlias = Literal[
    "missed", "doubled", "other_player", "wrong_length", "ticket", "retyped",
    "trains_for_points", "marker_missed", "marker_doubled", "marker_final", "marker_off", "lap", "miscounted",
]  # fmt: skip


class Gap(NamedTuple):
    """How many more points and trains laid the board shows than the app."""

    points: int
    trains: int


@dataclass(frozen=True)
class Fix:
    label: str
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Slip:
    kind: Kind
    player: str  # For a route given to another player, the one who really claimed it.
    text: str
    gaps: Mapping[str, Gap]
    odds: float  # Only their order matters. They are judgement, not fitted to any games.
    fixes: tuple[Fix, ...] = ()  # To choose from. None where the app is right and the board is wrong.
    length: int | None = None  # The route's true length.


def entry_slips(position: Position, holding: Holding) -> Iterator[Slip]:
    """What may have gone wrong in entering this player's routes."""
    player, name, pays = holding.player.id, holding.player.label, position.edition.pays
    held = Counter(route.length for route in holding.routes.values())
    lengths = [fact.length for fact in position.facts.values() if isinstance(fact, Route) and fact.player == player]
    repeated = {a for a, b in pairwise(lengths) if a == b}
    unnamed = {route.length for route in holding.routes.values() if not route.cities}
    for length, points in pays.items():
        gap, route = Gap(points, length), f"route of {length}"
        if length <= holding.trains_left:
            add = Fix(f"Add a {route}", (*_forget_marker(holding), Forgotten(Route(player, length))))
            yield Slip("missed", player, f"{name}'s {route} was never entered.", {player: gap}, 1, (add,), length)
        if held[length]:
            twice = held[length] > 1 and length in unnamed
            text = f"{name}'s {route} was entered twice." if twice else f"{name}'s {route} was entered but not laid."
            odds = (1 if length in repeated else 0.5) if twice else 0.1
            fixes = _fixes(position, holding, length, "Remove {}", None)
            yield Slip("doubled", player, text, {player: Gap(-points, -length)}, odds, fixes, length)
        for entered in held:
            if entered != length and length - entered <= holding.trains_left:
                text = f"{name}'s {route} was entered as a {entered}."
                gaps = {player: Gap(points - pays.get(entered, 0), length - entered)}
                # A finger slips to the next key far more often than to a distant one.
                odds = min(0.8, 0.2 * held[entered]) / abs(length - entered)
                # The board vouches for a named route's length, unless the wrong route was tapped.
                odds *= 1 if entered in unnamed else 0.1
                fixes = _fixes(position, holding, entered, f"Replace {{}} with a {length}", Route(player, length))
                yield Slip("wrong_length", player, text, gaps, odds, fixes, length)
        for other in position.holdings.values():
            if other is not holding and other.of_length(length) and length <= holding.trains_left:
                text = f"{name}'s {route} was given to {other.player.label}."
                gaps = {player: gap, other.player.id: Gap(-points, -length)}
                fixes = _fixes(position, other, length, "Move {} over", Route(player, length), holding)
                yield Slip("other_player", player, text, gaps, 0.3 / (len(position.players) - 1), fixes, length)


def _fixes(
    position: Position, holding: Holding, length: int, label: str, new: Route | None, to: Holding | None = None
) -> tuple[Fix, ...]:
    """Unnamed routes of one length are all alike, but of named ones the table must say which."""
    keys = holding.of_length(length)
    unnamed = [key for key in keys if not holding.routes[key].cities]
    fixes = []
    for key in [*unnamed[-1:], *(key for key in keys if key not in unnamed)]:
        route = holding.routes[key]
        move = Change(key, replace(new, cities=route.cities if to else None)) if new else Remove(key)
        title = position.route_title(route) if route.cities else f"a route of {length}"
        fixes.append(Fix(label.format(title), (*_forget_marker(holding), *(_forget_marker(to) if to else ()), move)))
    return tuple(fixes)


def _forget_marker(holding: Holding) -> list[Count]:
    """A marker's number stored beside the routes would contradict the corrected ones."""
    return [Count(holding.player.id, MARKER, None)] if MARKER in holding.counts and not holding.marker else []


def marker_slips(holding: Holding) -> Iterator[Slip]:
    """What may have gone wrong in moving this player's marker along the track."""
    player, name, edition = holding.player.id, holding.player.label, holding.edition

    def slip(kind: Kind, text: str, points: int, odds: float, length: int | None = None) -> Slip:
        return Slip(kind, player, f"{name}'s marker {text}.", {player: Gap(points, 0)}, odds, (), length)

    for length in sorted({route.length for route in holding.routes.values()}):
        points = edition.pays.get(length, 0)
        if points != length:
            text = (
                f"moved {length} for a route of {length}, counting {edition.piece[1]} in place of its {points} points"
            )
            yield slip("trains_for_points", text, length - points, 0.7, length)
        yield slip("marker_missed", f"was not moved for a route of {length}", -points, 0.6, length)
        yield slip("marker_doubled", f"was moved twice for a route of {length}", points, 0.2, length)
    if sum(edition.pays.get(route.length) != route.length for route in holding.routes.values()) > 1:
        text = f"counted {edition.piece[1]} in place of points for every route"
        yield slip("trains_for_points", text, holding.trains - holding.route_points, 0.9)


def final_slips(edition: Edition, score: Score) -> Iterator[Slip]:
    """What may have gone wrong with this player's tickets and bonuses, on either side."""
    player, name = score.player.id, score.player.label

    def marker(text: str, points: int, odds: float) -> Slip:
        return Slip("marker_final", player, f"{name}'s marker {text}.", {player: Gap(points, 0)}, odds)

    for outcome in {(o.ticket.title, o.points): o for o in score.tickets}.values():
        ticket, done = as_printed(edition, outcome.ticket), bool(outcome.completed)
        title = f"ticket {ticket.title}" if ticket.cities else ticket.title
        if done:
            yield marker(f"was not moved for the {title}", -outcome.points, 0.15)
        else:
            yield marker(f"was not moved back for the failed {title}", ticket.points, 0.4)
        if done or not ticket.prizes:
            here, there = ("completed", "failed") if done else ("failed", "completed")
            text = f"{name}'s {title} is {here} in the app, but was scored on the board as {there}."
            gap = Gap((-ticket.points if done else ticket.points) - outcome.points, 0)
            if outcome.by_routes == done:
                yield Slip("marker_final", player, f"{text} The routes bear the app out.", {player: gap}, 0.2)
            else:
                fix = Fix(f"Mark it {there}", (Change(outcome.key, replace(ticket, completed=not done)),))
                yield Slip("ticket", player, text, {player: gap}, 0.2, (fix,))
    for award in score.awards:
        if award.points:
            yield marker(f"lacks the {counted(award.points, 'point')} for “{award.name}”", -award.points, 0.4)
