from companion.errors import Reason
from companion.rules.mechanics.base import Ask
from companion.rules.mechanics.from_routes import CountedAtTable, Evidence, FromRoutes
from companion.rules.model import Award, Edition, Value
from companion.rules.network.tally import Tally


class AttractionsTouched(Reason, kind="attractions-touched"):
    places: tuple[str, ...]


def _attractions(edition: Edition) -> list[str]:
    return [city.name for city in edition.map.cities.values() if city.attraction] if edition.map else []


class Attractions(FromRoutes, kind="attractions"):
    topic = "attractions"
    points_per_count = True

    def fits(self, edition: Edition) -> bool:
        return super().fits(edition) and bool(_attractions(edition))

    def details(self, edition: Edition) -> dict[str, object]:
        return {"places": _attractions(edition)}

    def asks(self, edition: Edition) -> tuple[Ask, ...]:
        return (Ask(self.key, most=len(_attractions(edition)), optional=True),)

    def given(self, value: Value) -> Award:
        count = value if isinstance(value, int) else len(value)
        return self.earned(count * self.points, CountedAtTable(count), count)

    def evidence(self, tally: Tally) -> Evidence:
        holding, attractions = tally.holding, _attractions(tally.holding.edition)
        touched = [city for city in attractions if any(city in link for link in holding.links)]
        within_reach = {city for link, _ in tally.reach.tracks for city in link if city in attractions} - {*touched}
        route_ends = 2 * (holding.most_routes - len(holding.named))
        award = self.earned(
            len(touched) * self.points, AttractionsTouched(tuple(touched)), len(touched), places=touched
        )
        return Evidence(award, len(touched), len(touched) + min(route_ends, len(within_reach)))
