"""A printed board: its places, the links between them and its ticket decks."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, TypeAlias

from companion.resources import read_json
from companion.spelling import loose

Pair: TypeAlias = tuple[str, str]


def pair(a: str, b: str) -> Pair:
    """Two places in the one order that the app compares them in."""
    return (a, b) if a <= b else (b, a)


@dataclass(frozen=True)
class City:
    name: str
    aliases: tuple[str, ...] = ()
    country: str | None = None  # Set on a border point.
    attraction: bool = False
    district: int | None = None

    @property
    def label(self) -> str:
        return self.country or self.name


@dataclass(frozen=True)
class Track:
    length: int
    color: str
    tunnel: bool = False
    locomotives: int = 0


@dataclass(frozen=True)
class DeckTicket:
    """A printed ticket. One that leads to a choice of countries has only its start in `cities`, and `prizes`."""

    cities: tuple[str, ...]
    points: int  # With prizes, the smallest: what failing costs.
    decks: tuple[str, ...]
    prizes: tuple[tuple[str, int], ...] = ()
    long: bool = False


@dataclass(frozen=True, eq=False)
class Board:
    key: str
    cities: Mapping[str, City]
    links: Mapping[Pair, tuple[Track, ...]]  # More than one track makes a double route.
    tickets: tuple[DeckTicket, ...]

    @cached_property
    def countries(self) -> dict[str, tuple[str, ...]]:
        found: dict[str, tuple[str, ...]] = {}
        for city in self.cities.values():
            if city.country:
                found[city.country] = (*found.get(city.country, ()), city.name)
        return found

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Every accepted spelling, made loose, and the city or country that it means."""
        aliases = {loose(alias): city.label for city in self.cities.values() for alias in city.aliases}
        return aliases | {loose(name): name for name in (*self.cities, *self.countries)}

    def ends(self, place: str) -> tuple[str, ...]:
        """Where a ticket to this place may end: a country is reached at any of its border points."""
        return self.countries.get(place, (place,))

    def label(self, place: str) -> str:
        return self.cities[place].label if place in self.cities else place

    def deck(self, name: str) -> tuple[DeckTicket, ...]:
        return tuple(ticket for ticket in self.tickets if name in ticket.decks)


@cache
def load_board(key: str) -> Board:
    data = read_json(f"boards/{key}.json")
    cities = {c["name"]: City(**c | {"aliases": tuple(c.get("aliases", ()))}) for c in data["cities"]}
    links: dict[Pair, tuple[Track, ...]] = {}
    for route in data["routes"]:
        link = pair(*route.pop("cities"))
        links[link] = (*links.get(link, ()), Track(**route))
    return Board(key, cities, links, tuple(map(_deck_ticket, data["tickets"])))


def _deck_ticket(data: dict[str, Any]) -> DeckTicket:
    prizes = tuple(data.get("prizes", {}).items())
    return DeckTicket(tuple(data["cities"]), data["points"], tuple(data["decks"]), prizes, data.get("long", False))
