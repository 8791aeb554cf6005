"""What lies on the table at one moment: who plays, and what each of them holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, TypeAlias

from companion.rules.model.board import Pair
from companion.rules.model.edition import LAST_ROUND_TRAINS, Edition
from companion.rules.model.marker import most_trains

STATIONS_EACH = 3

# Figures that every edition knows. A bonus names its own.
MARKER, PATH, CARD = "route_points", "longest_path", "longest_path_award"

Value: TypeAlias = int | tuple[int, ...]


@dataclass(frozen=True)
class Player:
    id: str
    color: str
    name: str = ""

    @property
    def label(self) -> str:
        return self.name or self.color.capitalize()


@dataclass(frozen=True)
class Route:
    kind: ClassVar[str] = "route"
    player: str
    length: int
    cities: Pair | None = None  # None for a claim by length alone.


@dataclass(frozen=True)
class Ticket:
    kind: ClassVar[str] = "ticket"
    player: str
    points: int
    cities: tuple[str, ...] = ()
    completed: bool | None = None  # None leaves it to the routes.
    prizes: tuple[tuple[str, int], ...] = ()  # As on a DeckTicket.

    @property
    def goals(self) -> tuple[tuple[str, int], ...]:
        """Each place that completes it and what that pays, the best first."""
        return tuple(sorted(self.prizes, key=lambda prize: -prize[1])) or tuple(
            (city, self.points) for city in self.cities[1:]
        )

    @property
    def title(self) -> str:
        if self.prizes:
            return f"{self.cities[0]} – any country"
        return " – ".join(self.cities) or f"{self.points}-point ticket"


@dataclass(frozen=True)
class Station:
    kind: ClassVar[str] = "station"
    player: str
    city: str | None = None


Fact: TypeAlias = Route | Ticket | Station


@dataclass
class Holding:
    """One player's share of a position. Facts go by the id of the entry that first recorded them."""

    player: Player
    edition: Edition
    routes: dict[str, Route] = field(default_factory=dict)
    tickets: dict[str, Ticket] = field(default_factory=dict)
    stations: dict[str, Station] = field(default_factory=dict)
    counts: dict[str, Value] = field(default_factory=dict)
    marker_balance: int | None = None  # As in Position.

    def count(self, name: str) -> int | None:
        value = self.counts.get(name)
        return value if isinstance(value, int) else None

    @property
    def marker(self) -> int | None:
        """The points on the marker that stand in for routes that were never entered."""
        if self.marker_balance is not None:
            return self.marker_balance or None
        return None if self.routes else self.count(MARKER)

    @cached_property
    def entered_points(self) -> int:
        return sum(self.edition.pays.get(route.length, 0) for route in self.routes.values())

    @cached_property
    def entered_trains(self) -> int:
        return sum(route.length for route in self.routes.values())

    @property
    def route_points(self) -> int:
        return (self.marker or 0) + self.entered_points

    @cached_property
    def trains(self) -> int:
        """How many are laid. A marker stands for the most that could earn it."""
        if self.marker:
            return self.entered_trains + (most_trains(self.edition, self.marker, self.entered_trains) or 0)
        return self.entered_trains

    @property
    def trains_left(self) -> int:
        """Only an upper limit where there is a `marker`, which does not say how many trains earned it."""
        return max(0, self.edition.trains - self.entered_trains)

    @property
    def trains_left_text(self) -> str:
        if self.marker:
            return f"{self.edition.piece[1]} left unknown"
        return f"{self.edition.pieces(self.trains_left)} left"

    @cached_property
    def named(self) -> tuple[tuple[str, str, int], ...]:
        return tuple((*route.cities, route.length) for route in self.routes.values() if route.cities)

    @property
    def links(self) -> list[Pair]:
        return [(a, b) for a, b, _ in self.named]

    @property
    def all_named(self) -> bool:
        return not self.marker and len(self.named) == len(self.routes)

    def of_length(self, length: int) -> list[str]:
        return [key for key, route in self.routes.items() if route.length == length]


@dataclass(frozen=True)
class Position:
    edition: Edition
    players: tuple[Player, ...]
    facts: Mapping[str, Fact] = field(default_factory=dict)  # In the order entered.
    counts: Mapping[tuple[str, str], Value] = field(default_factory=dict)  # By player and name.
    # For each player who played on after their marker was typed, its points that no entered route accounts for.
    marker_balance: Mapping[str, int] = field(default_factory=dict)

    @cached_property
    def holdings(self) -> dict[str, Holding]:
        """By player id, in seat order."""
        holdings = {p.id: Holding(p, self.edition, marker_balance=self.marker_balance.get(p.id)) for p in self.players}
        for key, fact in self.facts.items():
            if holding := holdings.get(fact.player):
                if isinstance(fact, Route):
                    holding.routes[key] = fact
                elif isinstance(fact, Ticket):
                    holding.tickets[key] = fact
                else:
                    holding.stations[key] = fact
        for (player, name), value in self.counts.items():
            if player in holdings:
                holdings[player].counts[name] = value
        return holdings

    @property
    def doubles_close(self) -> bool:
        """Whether one claim closes the other side of a double route."""
        return len(self.players) < self.edition.doubles_from

    @property
    def leaders(self) -> tuple[str, ...]:
        """Who has the most route points, which is all that shows during play."""
        best = max(holding.route_points for holding in self.holdings.values())
        return tuple(key for key, holding in self.holdings.items() if best and holding.route_points == best)

    @property
    def last_round_by(self) -> Player | None:
        """Who first came down to the trains that start the last round."""
        left = dict.fromkeys(self.holdings, self.edition.trains)
        for fact in self.facts.values():
            if isinstance(fact, Route) and fact.player in left:
                left[fact.player] -= fact.length
                if left[fact.player] <= LAST_ROUND_TRAINS:
                    return self.holdings[fact.player].player
        return None

    def name(self, player: str) -> str:
        return self.holdings[player].player.label if player in self.holdings else "A player who left"

    def claims_of(self, link: Pair) -> dict[str, Route]:
        return {key: fact for key, fact in self.facts.items() if isinstance(fact, Route) and fact.cities == link}

    def route_title(self, route: Route) -> str:
        if route.cities and (board := self.edition.map):
            return " – ".join(board.label(city) for city in route.cities)
        return f"route of {route.length}"
