from companion.errors import Reason
from companion.rules.mechanics.base import Ask
from companion.rules.mechanics.from_routes import CountedAtTable, Evidence, FromRoutes
from companion.rules.model import Award, Edition, Holding, Ticket, Value
from companion.rules.network.lines import networks, two_lines
from companion.rules.network.tally import Tally

PAYS = (0, 5, 10, 20, 30, 40)
_SMALLEST_LOOP = 3  # In routes, since nobody holds both sides of a double.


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

    def evidence(self, tally: Tally) -> Evidence:
        holding, done = tally.holding, [outcome.ticket for outcome in tally.outcomes if outcome.completed is not False]
        named = [ticket for ticket in done if len(ticket.cities) == 2]
        rings = [(ticket, lines) for ticket in named if (lines := two_lines(holding.links, *ticket.cities))]
        possible = len(done) - (len(named) - len(rings) if holding.all_named else 0)
        why = MandalasFound(tuple(ticket for ticket, _ in rings))
        award = self.earned(_pay(len(rings)), why, len(rings), [line for _, lines in rings for line in lines])
        return Evidence(award, len(rings), possible if _may_have_loop(holding) else 0)


def _may_have_loop(holding: Holding) -> bool:
    if not holding.all_named:
        return holding.most_routes >= _SMALLEST_LOOP
    network = networks(holding.links)
    return len(holding.links) > len(network) - len(set(network.values()))


def _pay(count: int) -> int:
    return PAYS[max(0, min(count, len(PAYS) - 1))]
