"""The bonuses that a table can define for itself, each from one count."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from companion.errors import Reason
from companion.rules.mechanics.base import Ask, Mechanic, with_most
from companion.rules.model import Award, Edition, TieBreak
from companion.rules.network.tally import Tally

HIGHEST_COUNT = 999
OWN_COUNTS = "counts"  # The group that their keys are in.


class CountedForMost(Reason, kind="counted-for-most"):
    count: int
    most: bool


class CountedForEach(Reason, kind="counted-for-each"):
    count: int
    points: int


class FreePointsGiven(Reason, kind="free-points-given"): ...


class Counted(Mechanic):
    in_own_editions = True
    least: ClassVar[int] = 0

    def fits(self, edition: Edition) -> bool:
        return self.key.startswith(f"{OWN_COUNTS}.")

    @property
    def tie_breaks(self) -> tuple[TieBreak, ...]:
        most = TieBreak(f"most:{self.key}", self.key, name=self.name)
        return most, replace(most, key=f"fewest:{self.key}", fewest=True)

    def asks(self, edition: Edition) -> tuple[Ask, ...]:
        key = self.key if self.fits(edition) else OWN_COUNTS
        return (Ask(key, most=HIGHEST_COUNT, least=self.least, name=self.name),)

    def count(self, tally: Tally) -> int:
        return tally.holding.count(self.key) or 0


class ForMost(Counted, kind="most"):
    pays_all_tied = True

    def award(self, tally: Tally, tallies: Sequence[Tally]) -> Award:
        most = tally.id in with_most({other.id: self.count(other) for other in tallies})
        return self.earned(self.points if most else 0, CountedForMost(self.count(tally), most), self.count(tally))


class ForEach(Counted, kind="each"):
    def award(self, tally: Tally, tallies: Sequence[Tally]) -> Award:
        count = self.count(tally)
        return self.earned(self.points * count, CountedForEach(count, self.points), count)


class FreePoints(Counted, kind="free"):
    least = -HIGHEST_COUNT

    def award(self, tally: Tally, tallies: Sequence[Tally]) -> Award:
        return self.earned(self.count(tally), FreePointsGiven(), self.count(tally))
