from collections.abc import Mapping, Sequence

from companion.errors import Reason
from companion.rules.mechanics.base import Ask, Mechanic
from companion.rules.model.board import Pair
from companion.rules.model.edition import Edition
from companion.rules.model.facts import Building, Fact, Player
from companion.rules.model.position import Holding, Position
from companion.rules.model.problems import Fault
from companion.rules.model.results import Award, Borrowed
from companion.rules.model.tie_break import TieBreak
from companion.rules.network.reach import possible_tracks
from companion.rules.network.tally import Tally

STATIONS_EACH = 3


class Station(Building, kind="station"): ...


class CityHasStation(Reason, kind="city-has-station"):
    owner: Player
    city: str
    player: Player


class TooManyStations(Reason, kind="too-many-stations"):
    player: Player
    built: int
    most: int


class StationBorrows(Reason, kind="station-borrows"):
    city: str
    owner: Player
    link: Pair


class StationsLeft(Reason, kind="stations-left"):
    spare: int
    loans: tuple[StationBorrows, ...] = ()


class Stations(Mechanic, kind="stations"):
    topic = "stations"
    drawn_as = "borrowed"
    points_per_count = True

    @property
    def tie_breaks(self) -> tuple[TieBreak, ...]:
        return (TieBreak(self.key, self.key, fewest=True),)

    def details(self, edition: Edition) -> dict[str, object]:
        return {"each": STATIONS_EACH}

    def asks(self, edition: Edition) -> tuple[Ask, ...]:
        return (Ask(self.key, "facts", STATIONS_EACH, fact=Station),)

    def fact_fault(self, position: Position, key: str, earlier: Mapping[str, Fact]) -> Fault | None:
        holding = position.holdings[position.facts[key].player]
        player, stations = holding.player, holding.facts_of(Station)
        for other, built in earlier.items():
            if isinstance(built, Station) and built.city and built.city == stations[key].city:
                reason = CityHasStation(position.player(built.player), built.city, player)
                return Fault(reason, self.topic, player.id, key, other)
        if sum(built.player == player.id for built in earlier.values()) >= STATIONS_EACH:
            return Fault(TooManyStations(player, len(stations), STATIONS_EACH), self.topic, player.id, key)
        return None

    def loans(self, position: Position, holding: Holding) -> list[list[Borrowed]]:
        # Stations past the limit are flagged, and must not multiply the search meanwhile.
        cities = [station.city for station in holding.facts_of(Station).values() if station.city][:STATIONS_EACH]
        others = [other for other in position.holdings.values() if other is not holding] if cities else []
        owners = sorted({link: other.player.id for other in others for link in other.links}.items())
        return [[Borrowed(city, link, owner) for link, owner in owners if city in link] for city in cities]

    def possible_loans(self, position: Position, holding: Holding) -> list[frozenset[Pair]]:
        cities = [station.city for station in holding.facts_of(Station).values()][:STATIONS_EACH]
        others = [other for other in position.holdings.values() if other is not holding] if cities else []
        links = {link for other in others for link in (*other.links, *dict(possible_tracks(position, other)))}
        return [frozenset(link for link in links if not city or city in link) for city in cities]

    def award(self, tally: Tally, tallies: Sequence[Tally]) -> Award:
        built = tally.holding.facts_of(Station).values()
        spare = max(0, STATIONS_EACH - len(built))
        players = {other.id: other.player for other in tallies}
        why = StationsLeft(spare, tuple(StationBorrows(b.city, players[b.owner], b.link) for b in tally.borrowed))
        cities = [station.city for station in built if station.city]
        return self.earned(self.points * spare, why, len(built), [loan.link for loan in tally.borrowed], cities)
