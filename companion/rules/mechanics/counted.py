"""The bonuses that a table can define for itself, each from one count."""

from collections.abc import Sequence

from companion.rules.mechanics.base import Ask, Award, BonusRule, with_most
from companion.rules.model.edition import Edition
from companion.rules.network.tally import Tally

HIGHEST_COUNT = 999


class Counted(BonusRule):
    def asks(self, edition: Edition) -> tuple[Ask, ...]:
        return (Ask(self.bonus.key, self.bonus.name, most=HIGHEST_COUNT),)

    def count(self, tally: Tally) -> int:
        return tally.holding.count(self.bonus.key) or 0


class ForMost(Counted):
    @property
    def rule(self) -> str:
        return f"The most earns {self.bonus.points}, paid in full to each player tied for it."

    def award(self, tally: Tally, tallies: Sequence[Tally]) -> Award:
        most = tally.id in with_most({other.id: self.count(other) for other in tallies})
        count = self.count(tally)
        return self.earned(self.bonus.points * most, f"{count}{', the most' if most else ''}", count)


class ForEach(Counted):
    @property
    def rule(self) -> str:
        return f"Each one earns {self.bonus.points}."

    def award(self, tally: Tally, tallies: Sequence[Tally]) -> Award:
        count = self.count(tally)
        return self.earned(self.bonus.points * count, f"{count} × {self.bonus.points}", count)


class FreePoints(Counted):
    @property
    def rule(self) -> str:
        return "The table adds or takes away any number of points."

    def asks(self, edition: Edition) -> tuple[Ask, ...]:
        return (Ask(self.bonus.key, self.bonus.name, most=HIGHEST_COUNT, least=-HIGHEST_COUNT),)

    def award(self, tally: Tally, tallies: Sequence[Tally]) -> Award:
        return self.earned(self.count(tally), "counted at the table", self.count(tally))
