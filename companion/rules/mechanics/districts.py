from collections.abc import Sequence

from companion.rules.mechanics.base import Ask, Award
from companion.rules.mechanics.from_routes import FromRoutes
from companion.rules.model.edition import Edition
from companion.rules.model.position import Value
from companion.rules.network.lines import pieces
from companion.rules.network.tally import Tally
from companion.spelling import listed


def _districts(edition: Edition) -> dict[int, list[str]]:
    districts: dict[int, list[str]] = {}
    for city in edition.map.cities.values() if edition.map else ():
        if city.district:
            districts.setdefault(city.district, []).append(city.name)
    return districts


class Districts(FromRoutes):
    topic = "districts"

    @property
    def rule(self) -> str:
        return "A district earns its number when the player's routes link all of its places, by any detour."

    def asks(self, edition: Edition) -> tuple[Ask, ...]:
        numbers = _districts(edition)
        return (Ask(self.bonus.key, "Districts", "numbers", max(numbers), min(numbers), optional=True),)

    def given(self, value: Value) -> Award:
        return self._paid(sorted(set(value if isinstance(value, tuple) else (value,))))

    def found(self, tally: Tally) -> Award | None:
        districts, piece = _districts(tally.holding.edition), pieces(tally.holding.links)
        linked = sorted(n for n, places in districts.items() if len({piece.get(p, p) for p in places}) == 1)
        if not tally.holding.all_named and len(linked) < len(districts):
            return None
        return self._paid(linked, [place for number in linked for place in districts[number]])

    def _paid(self, numbers: Sequence[int], places: Sequence[str] = ()) -> Award:
        why = f"district{'s' * (len(numbers) > 1)} {listed(numbers)}" if numbers else "none"
        return self.earned(sum(numbers), why, len(numbers), places=places)
