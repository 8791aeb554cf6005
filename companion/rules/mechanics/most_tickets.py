from collections.abc import Sequence

from companion.rules.mechanics.base import Award, BonusRule, with_most
from companion.rules.network.tally import Tally


class MostTickets(BonusRule):
    topic = "most-tickets"

    @property
    def rule(self) -> str:
        return f"The most completed tickets earns {self.bonus.points}, paid in full to each player tied for it."

    def award(self, tally: Tally, tallies: Sequence[Tally]) -> Award:
        most = tally.id in with_most({other.id: other.tickets_completed for other in tallies})
        why = f"{tally.tickets_completed} completed{', the most' if most else ''}"
        return self.earned(self.bonus.points * most, why, tally.tickets_completed)
