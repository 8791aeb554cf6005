from companion.rules.mechanics.base import Ask, Award
from companion.rules.mechanics.from_routes import FromRoutes
from companion.rules.model.edition import Edition
from companion.rules.model.position import Value
from companion.rules.network.tally import Tally
from companion.spelling import listed


def _attractions(edition: Edition) -> list[str]:
    return [city.name for city in edition.map.cities.values() if city.attraction] if edition.map else []


class Attractions(FromRoutes):
    topic = "attractions"

    @property
    def rule(self) -> str:
        return f"Each attraction that one of the player's routes touches earns {self.bonus.points}."

    def asks(self, edition: Edition) -> tuple[Ask, ...]:
        return (Ask(self.bonus.key, "Attractions", most=len(_attractions(edition)), optional=True),)

    def given(self, value: Value) -> Award:
        count = value if isinstance(value, int) else len(value)
        return self.earned(count * self.bonus.points, f"{count} counted at the table", count)

    def found(self, tally: Tally) -> Award | None:
        attractions = _attractions(tally.holding.edition)
        touched = [city for city in attractions if any(city in link for link in tally.holding.links)]
        if not tally.holding.all_named and touched != attractions:
            return None
        return self.earned(len(touched) * self.bonus.points, listed(touched) or "none", len(touched), places=touched)
