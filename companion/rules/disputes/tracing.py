"""Routes marked on a map, to measure paths and check a ticket. No game has them until they are handed back."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from companion.errors import Reason
from companion.rules.model import MOST_SPARES, SPARES, Edition, Fault, Holding, Pair, Player, Position, Refused, Route
from companion.rules.network.lines import links_of
from companion.rules.network.paths import Path
from companion.rules.network.tally import named_path


class TracedTooMany(Reason, kind="traced-too-many"):
    player: Player
    laid: int
    trains: int
    piece: str


@dataclass(frozen=True)
class Tracing:
    edition: Edition
    routes: tuple[Route, ...] = ()
    players: tuple[Player, ...] = ()  # Empty with no game behind it, and a route's player is then a colour.
    spares: tuple[tuple[str, int], ...] = ()  # That the game knows of, by player.

    @staticmethod
    def of(position: Position) -> "Tracing":
        """A game's named routes."""
        holdings = position.holdings
        routes = tuple(route for holding in holdings.values() for route in holding.routes.values() if route.cities)
        spares = tuple((player, holding.spares) for player, holding in holdings.items())
        return Tracing(position.edition, routes, position.players, spares)

    @cached_property
    def position(self) -> Position:
        colors = dict.fromkeys(route.player for route in self.routes)
        players = self.players or tuple(Player(color, color) for color in colors)
        facts = {str(index): route for index, route in enumerate(self.routes)}
        return Position(self.edition, players, facts, {(player, SPARES): count for player, count in self.spares})

    def holding(self, player: str) -> Holding:
        return self.position.holdings.get(player) or Holding(Player(player, player), self.edition)

    def player(self, key: str) -> Player:
        return self.holding(key).player

    def marked(self, player: str, link: Pair) -> Route | None:
        return next((route for route in self.routes if (route.player, route.cities) == (player, link)), None)

    def lengths(self, link: Pair) -> list[int]:
        """Of each track between the two cities."""
        return [track.length for track in self.edition.map.links.get(link, ())] if self.edition.map else []

    def without(self, *routes: Route) -> "Tracing":
        return replace(self, routes=tuple(other for other in self.routes if other not in routes))

    def cleared(self, player: str) -> "Tracing":
        return self.without(*self.holding(player).routes.values())

    def plus(self, *routes: Route) -> "Tracing":
        """Each takes its track from whoever is in the way. Trains are not counted: `check_trains` does that."""
        tracing = self
        for route in routes:
            tracing = replace(tracing, routes=(*tracing.without(*tracing._in_the_way(route)).routes, route))
        return tracing

    def _in_the_way(self, route: Route) -> list[Route]:
        claims = [other for other in self.routes if other.cities == route.cities]
        if not route.cities or (self.players and len(self.players) < self.edition.doubles_from):
            return claims
        own = [other for other in claims if other.player == route.player]
        alike = [other for other in claims if other.player != route.player and other.length == route.length]
        return [*own, *alike[self.lengths(route.cities).count(route.length) - 1 :]]

    def stroked(self, player: str, tracks: Iterable[tuple[Pair, int]]) -> "Tracing":
        """A stroke may go over the player's own routes again, and leaves those as they are."""
        return self.plus(*(Route(player, length, link) for link, length in tracks if not self.marked(player, link)))

    def check_trains(self, player: str, with_spares: bool = False) -> None:
        holding, edition = self.holding(player), self.edition
        if holding.trains > (edition.trains + MOST_SPARES if with_spares else holding.supply):
            raise Refused(Fault(TracedTooMany(holding.player, holding.trains, holding.supply, edition.piece), "trains"))

    @cached_property
    def paths(self) -> dict[str, Path]:
        """For each player who has a route."""
        return {player: named_path(holding) for player, holding in self.position.holdings.items() if holding.routes}

    def path_length(self, player: str) -> int:
        return self.paths[player].length if player in self.paths else 0

    def legs(self, player: str) -> list[Route]:
        """The routes of the longest path, in order."""
        cities = self.paths[player].cities if player in self.paths else ()
        return [route for link in links_of(cities) if (route := self.marked(player, link))]

    def left_out(self, player: str) -> list[Route]:
        legs = self.legs(player)
        return [route for route in self.routes if route.player == player and route not in legs]

    @property
    def longest(self) -> list[str]:
        best = max((path.length for path in self.paths.values()), default=0)
        return [player for player, path in self.paths.items() if path.length == best]


@dataclass(frozen=True)
class Edits:
    """What turns one tracing into another. Kept so, they still apply when the game under them has changed."""

    added: tuple[Route, ...] = ()
    removed: tuple[Route, ...] = ()

    @staticmethod
    def between(before: Tracing, after: Tracing) -> "Edits":
        old, new = Counter(before.routes), Counter(after.routes)
        return Edits(tuple((new - old).elements()), tuple((old - new).elements()))

    def applied_to(self, tracing: Tracing) -> Tracing:
        kept = tuple((Counter(tracing.routes) - Counter(self.removed)).elements())
        players = {player.id for player in tracing.players}
        added = (route for route in self.added if route.player in players and route not in kept)
        return replace(tracing, routes=kept).plus(*added)
