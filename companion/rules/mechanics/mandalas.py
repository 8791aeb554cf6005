from collections.abc import Sequence

from companion.rules.mechanics.base import Ask, Award
from companion.rules.mechanics.from_routes import FromRoutes
from companion.rules.model.edition import Edition
from companion.rules.model.position import Value
from companion.rules.network.lines import two_lines
from companion.rules.network.tally import Tally
from companion.spelling import listed

PAYS = (0, 5, 10, 20, 30, 40)


class Mandalas(FromRoutes):
    topic = "mandalas"

    @property
    def rule(self) -> str:
        return (
            "A ticket joined by two of the player's paths that share no route is a mandala. "
            f"One to five or more earn {listed(PAYS[1:], 'or')} in all."
        )

    def asks(self, edition: Edition) -> tuple[Ask, ...]:
        return (Ask(self.bonus.key, "Mandalas", most=30, optional=True),)

    def given(self, value: Value) -> Award:
        count = value if isinstance(value, int) else len(value)
        return self._paid(count, f"{count} counted at the table")

    def found(self, tally: Tally) -> Award | None:
        done = [outcome.ticket for outcome in tally.outcomes if outcome.completed is not False]
        named = [ticket for ticket in done if len(ticket.cities) == 2]
        rings = [(ticket, lines) for ticket in named if (lines := two_lines(tally.holding.links, *ticket.cities))]
        # With no routes at all, not even an unnamed ticket can be one.
        possible = len(done) - (len(named) - len(rings) if tally.holding.all_named else 0)
        if tally.holding.trains and _pay(possible) != _pay(len(rings)):
            return None
        why = listed(ticket.title for ticket, _ in rings) or "none"
        return self._paid(len(rings), why, [line for _, lines in rings for line in lines])

    def _paid(self, count: int, why: str, lines: Sequence[tuple[str, ...]] = ()) -> Award:
        return self.earned(_pay(count), why, count, lines)


def _pay(count: int) -> int:
    return PAYS[max(0, min(count, len(PAYS) - 1))]
