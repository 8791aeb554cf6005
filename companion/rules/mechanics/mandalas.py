from companion.errors import Reason
from companion.rules.mechanics.base import Ask
from companion.rules.mechanics.from_routes import CountedAtTable, FromRoutes
from companion.rules.model import Award, Edition, Ticket, Value
from companion.rules.network.lines import two_lines
from companion.rules.network.tally import Tally

PAYS = (0, 5, 10, 20, 30, 40)


class MandalasFound(Reason, kind="mandalas-found"):
    tickets: tuple[Ticket, ...]


class Mandalas(FromRoutes, kind="mandalas"):
    topic = "mandalas"

    def details(self, edition: Edition) -> dict[str, object]:
        return {"pays": PAYS[1:]}

    def asks(self, edition: Edition) -> tuple[Ask, ...]:
        return (Ask(self.key, most=30, optional=True),)

    def given(self, value: Value) -> Award:
        count = value if isinstance(value, int) else len(value)
        return self.earned(_pay(count), CountedAtTable(count), count)

    def found(self, tally: Tally) -> Award | None:
        done = [outcome.ticket for outcome in tally.outcomes if outcome.completed is not False]
        named = [ticket for ticket in done if len(ticket.cities) == 2]
        rings = [(ticket, lines) for ticket in named if (lines := two_lines(tally.holding.links, *ticket.cities))]
        # With no routes at all, not even an unnamed ticket can be one.
        possible = len(done) - (len(named) - len(rings) if tally.holding.all_named else 0)
        if tally.holding.trains and _pay(possible) != _pay(len(rings)):
            return None
        why = MandalasFound(tuple(ticket for ticket, _ in rings))
        return self.earned(_pay(len(rings)), why, len(rings), [line for _, lines in rings for line in lines])


def _pay(count: int) -> int:
    return PAYS[max(0, min(count, len(PAYS) - 1))]
