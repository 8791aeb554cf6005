from collections.abc import Sequence

from companion.errors import Reason
from companion.rules.mechanics.base import Ask
from companion.rules.mechanics.from_routes import FromRoutes
from companion.rules.model import Award, Edition, Value
from companion.rules.network.lines import networks
from companion.rules.network.tally import Tally


class DistrictsLinked(Reason, kind="districts-linked"):
    numbers: tuple[int, ...]


def _districts(edition: Edition) -> dict[int, list[str]]:
    districts: dict[int, list[str]] = {}
    for city in edition.map.cities.values() if edition.map else ():
        if city.district:
            districts.setdefault(city.district, []).append(city.name)
    return districts


class Districts(FromRoutes, kind="districts"):
    topic = "districts"

    def fits(self, edition: Edition) -> bool:
        return super().fits(edition) and bool(_districts(edition))

    def details(self, edition: Edition) -> dict[str, object]:
        return {"places": sorted(_districts(edition).items())}

    def asks(self, edition: Edition) -> tuple[Ask, ...]:
        numbers = list(_districts(edition)) or [0]
        return (Ask(self.key, "numbers", max(numbers), min(numbers), optional=True),)

    def given(self, value: Value) -> Award:
        return self._paid(sorted(set(value if isinstance(value, tuple) else (value,))))

    def found(self, tally: Tally) -> Award | None:
        districts, network = _districts(tally.holding.edition), networks(tally.holding.links)
        linked = sorted(n for n, places in districts.items() if len({network.get(p, p) for p in places}) == 1)
        if not tally.holding.all_named and len(linked) < len(districts):
            return None
        return self._paid(linked, [place for number in linked for place in districts[number]])

    def _paid(self, numbers: Sequence[int], places: Sequence[str] = ()) -> Award:
        return self.earned(sum(numbers), DistrictsLinked(tuple(numbers)), len(numbers), places=places)
