from abc import abstractmethod
from collections.abc import Iterator, Sequence

from companion.rules.mechanics.base import Award, BonusRule
from companion.rules.model.position import Value
from companion.rules.network.tally import Tally


class FromRoutes(BonusRule):
    """A bonus that named routes prove, and that the table counts where they are not named."""

    @abstractmethod
    def found(self, tally: Tally) -> Award | None:
        """None if something unnamed could change it."""

    @abstractmethod
    def given(self, value: Value) -> Award: ...

    def award(self, tally: Tally, tallies: Sequence[Tally]) -> Award:
        value = tally.holding.counts.get(self.bonus.key)
        if award := self.found(tally) if value is None else self.given(value):
            return award
        raise self.unknown(tally)

    def calls(self, tallies: Sequence[Tally]) -> Iterator[str]:
        for tally in tallies:
            if self.bonus.key in tally.holding.counts and (found := self.found(tally)):
                given = self.award(tally, tallies)
                if given.points != found.points:
                    what = f"{given.points} for {self.bonus.name.lower()}"
                    yield f"The table gave {tally.name} {what}, where the routes show {found.points}."
