"""Turns traced routes into a game's entries, so that no route is counted twice and none is lost."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from companion.rules.disputes.tracing import Tracing
from companion.rules.game.entries import Change, Count, Remove
from companion.rules.game.replay import Game
from companion.rules.model import MARKER, PATH, SPARES, Holding, Move, Position, Route

# How much of a player's routes the table traced. Only `all` replaces what the game has for them.
Extent: TypeAlias = Literal["all", "path", "some"]


@dataclass(frozen=True)
class Comparison:
    """One player's traced routes against what the game has."""

    entered: Holding
    traced: Holding
    path: int
    renamed: Mapping[str, Route]  # Each entry that a traced route of its length stands for, with its new name.
    not_entered: tuple[Route, ...]  # Traced, with no such entry.
    not_traced: tuple[str, ...]  # The entries by length that are left over.
    taken_off: tuple[str, ...]  # Named entries that are not traced, whether or not they are `renamed`.

    @property
    def player(self) -> str:
        return self.entered.player.id

    @property
    def differs(self) -> bool:
        return bool(self.renamed or self.not_entered or self.taken_off)

    @property
    def gap(self) -> int:
        """How many more points were traced than the game has."""
        return self.traced.route_points - self.entered.route_points

    @property
    def nothing_entered(self) -> bool:
        return not self.entered.routes and self.entered.count(MARKER) is None

    @property
    def only_names(self) -> bool:
        """Whether the traced routes are exactly those entered, so that there is nothing to ask.

        A marker's number is weaker: one that is short may equal what a part of the routes earns.
        """
        return not (self.entered.marker or self.not_entered or self.not_traced or self.taken_off)

    def moves(self, extent: Extent) -> Iterator[Move]:
        player, entered, traced, whole = self.player, self.entered, self.traced, extent == "all"
        if extent != "some" and traced.trains > entered.supply:
            yield Count(player, SPARES, traced.trains - entered.edition.trains)
        if whole:
            yield from (Count(player, name, None) for name in (MARKER, PATH) if name in entered.counts)
        elif extent == "path":
            yield Count(player, PATH, self.path)
        gone = (*self.taken_off, *self.not_traced) if whole else self.taken_off
        yield from (Remove(key) for key in gone if key not in self.renamed)
        yield from (Change(key, route) for key, route in self.renamed.items())
        # Beside a marker or other routes by length, a new route might be one that those already count.
        yield from self.not_entered if whole else ()


def compare(position: Position, tracing: Tracing, player: str) -> Comparison:
    entered, traced = position.holdings[player], tracing.holding(player)
    new, taken_off = list(traced.routes.values()), []
    for key, route in entered.routes.items():
        if route in new:
            new.remove(route)
        elif route.cities:
            taken_off.append(key)
    unnamed = [key for key, route in entered.routes.items() if not route.cities]
    renamed: dict[str, Route] = {}
    for key in (*taken_off, *unnamed):
        was = entered.routes[key]
        if same := next((route for route in new if route.length == was.length), None):
            new.remove(same)
            renamed[key] = replace(was, cities=same.cities)
    not_traced = tuple(key for key in unnamed if key not in renamed)
    return Comparison(entered, traced, tracing.path_length(player), renamed, tuple(new), not_traced, tuple(taken_off))


def differences(position: Position, tracing: Tracing) -> list[Comparison]:
    """For each player who has something to hand back, in seat order."""
    return [found for player in position.holdings if (found := compare(position, tracing, player)).differs]


def points_after(game: Game, comparison: Comparison, extent: Extent) -> int:
    return game.supposing(*comparison.moves(extent)).position.holdings[comparison.player].route_points


def extents(game: Game, comparison: Comparison) -> list[Extent]:
    """The answers that can be true, the likeliest first. A part of the routes must earn less than the whole."""
    if comparison.nothing_entered or points_after(game, comparison, "some") > comparison.traced.route_points:
        return ["path", "some", "all"] if comparison.path else ["some", "all"]
    return ["all"]


def hand_back(position: Position, tracing: Tracing, answers: Mapping[str, Extent]) -> list[Move]:
    """`answers` is needed for each player who differs by more than names."""
    moves = [
        move
        for each in differences(position, tracing)
        for move in each.moves("all" if each.only_names else answers[each.player])
    ]
    # A track must be free before it is claimed, also where it passes from one player to another.
    return sorted(moves, key=lambda move: isinstance(move, Route))
