from collections.abc import Iterator, Sequence

from companion.errors import Reason
from companion.rules.mechanics.base import Mechanic
from companion.rules.model import Award, Bonus, Player, Question, Unsettled, Value
from companion.rules.network.tally import Tally


class CountedAtTable(Reason, kind="counted-at-table"):
    count: int


class CannotCount(Reason, kind="cannot-count"):
    player: Player
    bonus: Bonus


class RoutesShowOtherwise(Reason, kind="routes-show-otherwise"):
    player: Player
    bonus: Bonus
    given: int
    found: int


class FromRoutes(Mechanic):
    """A bonus that named routes prove, and that the table counts where they are not named."""

    def found(self, tally: Tally) -> Award | None:
        """None if something unnamed could change it."""
        raise NotImplementedError

    def given(self, value: Value) -> Award:
        raise NotImplementedError

    def award(self, tally: Tally, tallies: Sequence[Tally]) -> Award:
        value = tally.holding.counts.get(self.key)
        if award := self.found(tally) if value is None else self.given(value):
            return award
        raise Unsettled([Question(CannotCount(tally.player, self), tally.id, count=self.key)])

    def calls(self, tallies: Sequence[Tally]) -> Iterator[Reason]:
        for tally in tallies:
            if self.key in tally.holding.counts and (found := self.found(tally)):
                given = self.award(tally, tallies)
                if given.points != found.points:
                    yield RoutesShowOtherwise(tally.player, self, given.points, found.points)
