from collections.abc import Sequence

from companion.rules.mechanics.base import Ask, Award, BonusRule
from companion.rules.model.edition import Edition
from companion.rules.model.position import STATIONS_EACH
from companion.rules.network.tally import Tally


class Stations(BonusRule):
    topic = "stations"
    drawn_as = "borrowed"

    @property
    def rule(self) -> str:
        return f"Each of a player's {STATIONS_EACH} stations that is not built earns {self.bonus.points}."

    def asks(self, edition: Edition) -> tuple[Ask, ...]:
        return (Ask(self.bonus.key, "Stations built", "stations", STATIONS_EACH),)

    def award(self, tally: Tally, tallies: Sequence[Tally]) -> Award:
        built = tally.holding.stations.values()
        spare = max(0, STATIONS_EACH - len(built))
        names = {other.id: other.name for other in tallies}
        loans = [f"{loan.station} borrows {names[loan.owner]}'s {' – '.join(loan.link)}" for loan in tally.borrowed]
        return self.earned(
            self.bonus.points * spare,
            "; ".join([f"{spare} not built", *loans]),
            len(built),
            [loan.link for loan in tally.borrowed],
            [station.city for station in built if station.city],
        )
