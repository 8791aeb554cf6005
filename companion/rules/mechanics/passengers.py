from collections.abc import Iterator, Sequence

from companion.errors import Reason
from companion.rules.mechanics.base import Ask, Contest, Mechanic, with_most
from companion.rules.model import Award, Edition, Fault, Holding, Line, Player, Position, Rung, TieBreak
from companion.rules.network.tally import Tally

COLORS = ("red", "blue", "green", "yellow", "black", "white")
IN_THE_BOX = 10
SECOND_PRIZE = 10


class PassengersHeld(Reason, kind="passengers-held"):
    total: int
    first: tuple[str, ...]  # The colours.
    second: tuple[str, ...]


class TooManyPassengers(Reason, kind="too-many-passengers"):
    players: tuple[Player, ...]
    total: int
    color: str
    most: int


class AllPassengersCount(Reason, kind="all-passengers-count"): ...


def _held(holding: Holding, color: str) -> int:
    return holding.count(f"passengers.{color}") or 0


class Passengers(Mechanic, kind="passengers"):
    topic = "passengers"

    @property
    def tie_breaks(self) -> tuple[TieBreak, ...]:
        return (TieBreak(self.key, self.key),)

    def details(self, edition: Edition) -> dict[str, object]:
        return {"second": SECOND_PRIZE, "colors": COLORS}

    def asks(self, edition: Edition) -> tuple[Ask, ...]:
        return tuple(Ask(f"passengers.{color}", most=IN_THE_BOX) for color in COLORS)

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
        points = self.points * len(firsts) + SECOND_PRIZE * len(seconds)
        return self.earned(points, PassengersHeld(total, tuple(firsts), tuple(seconds)), total)

    def faults(self, position: Position) -> Iterator[Fault]:
        yield from super().faults(position)
        for color in COLORS:
            counts = {h.player: count for h in position.holdings.values() if (count := _held(h, color))}
            if len(counts) > 1 and (total := sum(counts.values())) > IN_THE_BOX:
                reason = TooManyPassengers(tuple(counts), total, color, IN_THE_BOX)
                yield Fault(reason, self.topic, count=f"passengers.{color}")

    def objections(self, contest: Contest, rung: Rung) -> Iterator[Line]:
        if rung.dropped and rung.step == self.key:
            yield Line("objection", AllPassengersCount(), self.topic)
