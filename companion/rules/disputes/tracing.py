"""Routes marked on a map with no game behind them, to measure paths and check a ticket."""

from dataclasses import dataclass, replace
from functools import cached_property

from companion.errors import Reason
from companion.rules.model import Edition, Fault, Pair, Player, Position, Refused, Route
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
    routes: tuple[Route, ...] = ()  # A route's player is a colour.

    @cached_property
    def position(self) -> Position:
        players = tuple(Player(color, color) for color in dict.fromkeys(route.player for route in self.routes))
        return Position(self.edition, players, {str(index): route for index, route in enumerate(self.routes)})

    def marked(self, color: str, link: Pair) -> Route | None:
        return next((route for route in self.routes if (route.player, route.cities) == (color, link)), None)

    def lengths(self, link: Pair) -> list[int]:
        """Of each track between the two cities."""
        return [track.length for track in self.edition.map.links[link]] if self.edition.map else []

    def without(self, route: Route) -> "Tracing":
        return replace(self, routes=tuple(other for other in self.routes if other != route))

    def rival(self, route: Route) -> Route | None:
        """Another colour's route that leaves no track for this one."""
        alike = [r for r in self.routes if (r.cities, r.length) == (route.cities, route.length)]
        return alike[-1] if route.cities and len(alike) >= self.lengths(route.cities).count(route.length) else None

    def plus(self, route: Route) -> "Tracing":
        """Takes the track from a rival, if there is one."""
        laid = sum(other.length for other in self.routes if other.player == route.player) + route.length
        if laid > self.edition.trains:
            player = Player(route.player, route.player)
            raise Refused(Fault(TracedTooMany(player, laid, self.edition.trains, self.edition.piece), "trains"))
        rival = self.rival(route)
        return replace(self, routes=(*(other for other in self.routes if other is not rival), route))

    @cached_property
    def paths(self) -> dict[str, Path]:
        """For each colour that has a route."""
        return {color: named_path(holding) for color, holding in self.position.holdings.items()}

    def legs(self, color: str) -> list[Route]:
        """The routes of the longest path, in order."""
        cities = self.paths[color].cities if color in self.paths else ()
        return [route for link in links_of(cities) if (route := self.marked(color, link))]

    def left_out(self, color: str) -> list[Route]:
        legs = self.legs(color)
        return [route for route in self.routes if route.player == color and route not in legs]

    @property
    def longest(self) -> list[str]:
        best = max((path.length for path in self.paths.values()), default=0)
        return [color for color, path in self.paths.items() if path.length == best]
