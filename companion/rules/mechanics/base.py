"""What every kind of bonus provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

from companion.rules.model.edition import Bonus, Edition
from companion.rules.model.position import Position
from companion.rules.model.problems import Fault, Question, Unsettled
from companion.rules.network.tally import Tally

Drawn: TypeAlias = Literal["pairs", "path", "borrowed"]


@dataclass(frozen=True)
class Award:
    key: str
    name: str
    points: int
    why: str
    count: int = 0  # What was counted, for the tie-break that compares it.
    lines: tuple[tuple[str, ...], ...] = ()  # Evidence to draw on the map.
    places: tuple[str, ...] = ()
    drawn_as: Drawn = "pairs"


@dataclass(frozen=True)
class Ask:
    """A figure that the table can give for each player."""

    key: str
    label: str
    form: Literal["count", "mark", "numbers", "stations"] = "count"
    most: int = 99
    least: int = 0
    optional: bool = False  # The app works it out where it can.
    within_trains: bool = False  # It cannot exceed the trains laid.


class BonusRule(ABC):
    topic: ClassVar[str] = "bonuses"  # Its page in the rules reference.
    drawn_as: ClassVar[Drawn] = "pairs"

    def __init__(self, bonus: Bonus) -> None:
        self.bonus = bonus

    @property
    @abstractmethod
    def rule(self) -> str:
        """The bonus in one sentence."""

    @abstractmethod
    def award(self, tally: Tally, tallies: Sequence[Tally]) -> Award:
        """What this player earns. Raises Unsettled where that would be a guess."""

    def asks(self, edition: Edition) -> tuple[Ask, ...]:
        return ()

    def calls(self, tallies: Sequence[Tally]) -> Iterator[str]:
        """Where the table's word stands against what the app would have found."""
        return iter(())

    def faults(self, position: Position) -> Iterator[Fault]:
        for ask in self.asks(position.edition):
            for key, holding in position.holdings.items():
                value = holding.counts.get(ask.key, ())
                for number in value if isinstance(value, tuple) else (value,):
                    if not ask.least <= number <= ask.most and ask.form != "stations":
                        given = f"{holding.player.label} has {number} for {ask.label.lower()}"
                        message = f"{given}, which can be from {ask.least} to {ask.most}."
                        yield Fault(message, self.topic, key, count=ask.key)

    def earned(
        self,
        points: int,
        why: str,
        count: int = 0,
        lines: Sequence[tuple[str, ...]] = (),
        places: Sequence[str] = (),
    ) -> Award:
        return Award(self.bonus.key, self.bonus.name, points, why, count, tuple(lines), tuple(places), self.drawn_as)

    def unknown(self, tally: Tally) -> Unsettled:
        what = self.bonus.name.lower()
        message = f"The app cannot count {tally.name}'s {what}, as not all of their routes and tickets are named."
        return Unsettled([Question(message, tally.id, count=self.bonus.key)])


def with_most(counts: Mapping[str, int]) -> list[str]:
    """Everyone tied for the most. Nobody earns a bonus with nothing."""
    best = max(counts.values(), default=0)
    return [key for key, count in counts.items() if count == best > 0]
