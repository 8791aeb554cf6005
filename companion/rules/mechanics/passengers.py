from collections.abc import Iterator, Sequence

from companion.rules.mechanics.base import Ask, Award, BonusRule, with_most
from companion.rules.model.edition import Edition
from companion.rules.model.position import Holding, Position
from companion.rules.model.problems import Fault
from companion.rules.network.tally import Tally
from companion.spelling import listed

COLORS = ("red", "blue", "green", "yellow", "black", "white")
IN_THE_BOX = 10
SECOND_PRIZE = 10


def _held(holding: Holding, color: str) -> int:
    return holding.count(f"passengers.{color}") or 0


class Passengers(BonusRule):
    topic = "passengers"

    @property
    def rule(self) -> str:
        return (
            f"In each colour the most passengers earns {self.bonus.points} and the second most {SECOND_PRIZE}. "
            "A tie for most leaves no second prize."
        )

    def asks(self, edition: Edition) -> tuple[Ask, ...]:
        return tuple(Ask(f"passengers.{c}", f"{c.capitalize()} passengers", most=IN_THE_BOX) for c in COLORS)

    def award(self, tally: Tally, tallies: Sequence[Tally]) -> Award:
        firsts, seconds = [], []
        for color in COLORS:
            counts = {other.id: _held(other.holding, color) for other in tallies}
            most = with_most(counts)
            if tally.id in most:
                firsts.append(color)
            elif len(most) == 1 and tally.id in with_most(counts | {most[0]: 0}):
                seconds.append(color)
        total = sum(_held(tally.holding, color) for color in COLORS)
        places = [f"{place} {listed(won)}" for place, won in (("most", firsts), ("second in", seconds)) if won]
        points = self.bonus.points * len(firsts) + SECOND_PRIZE * len(seconds)
        return self.earned(points, "; ".join([f"{total} in all", *places]), total)

    def faults(self, position: Position) -> Iterator[Fault]:
        yield from super().faults(position)
        for color in COLORS:
            counts = {h.player.label: count for h in position.holdings.values() if (count := _held(h, color))}
            if len(counts) > 1 and (total := sum(counts.values())) > IN_THE_BOX:
                message = f"{listed(counts)} have {total} {color} passengers, but the box has {IN_THE_BOX}."
                yield Fault(message, self.topic, count=f"passengers.{color}")
