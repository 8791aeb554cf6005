"""What a mechanic provides. Only `award` is required. Its words are in the catalogue, under `mechanic-KIND`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from companion.errors import Reason
from companion.rules.model.board import Pair
from companion.rules.model.edition import Bonus, Edition
from companion.rules.model.facts import Fact, Player
from companion.rules.model.position import Holding, Position
from companion.rules.model.problems import Contradiction, Fault
from companion.rules.model.results import Award, Borrowed, Drawn, Line, Rung, Score, Tie
from companion.rules.network.tally import Tally


@dataclass(frozen=True)
class Ask:
    """Something that the table can give for each player, in final scoring and under this key on a sheet."""

    key: str  # With a dot, one of a group.
    form: Literal["count", "mark", "numbers", "facts"] = "count"
    most: int = 99
    least: int = 0
    optional: bool = False  # The app works it out where it can.
    within_trains: bool = False  # It cannot exceed the trains laid.
    name: str = ""  # Only where the table named it.
    fact: type[Fact] | None = None  # For the form `facts`, what is counted.


class Contest(NamedTuple):
    """A tie, and what is known of those in it."""

    edition: Edition
    tie: Tie
    players: Mapping[str, Player]
    scores: Mapping[str, Score] | None  # None where the table kept its own score.


class CountOutOfRange(Reason, kind="count-out-of-range"):
    player: Player
    number: int
    ask: Ask
    least: int
    most: int


class Mechanic(Bonus):
    topic: ClassVar[str] = "bonuses"  # Its page in the rules reference.
    drawn_as: ClassVar[Drawn] = "pairs"
    pays_all_tied: ClassVar[bool] = False
    claim_marks: ClassVar[tuple[str, ...]] = ()  # That the table can put on a route, for `claim_terms` to read.
    in_own_editions: ClassVar[bool] = False  # A table's own edition, which has no map, can have it.
    proved_by_routes: ClassVar[bool] = False  # With every route named, it has nothing to ask.
    points_per_count: ClassVar[bool] = False  # Counted by hand instead, it pays `points` for each.

    def fits(self, edition: Edition) -> bool:
        return self.key == self.kind

    def details(self, edition: Edition) -> dict[str, object]:
        """What its messages and its page in the rules reference may quote, besides `points`."""
        return {}

    def asks(self, edition: Edition) -> tuple[Ask, ...]:
        return ()

    # Checks.

    def fact_fault(self, position: Position, key: str, earlier: Mapping[str, Fact]) -> Fault | None:
        """For a fact of the kind that it asks for, given the earlier ones. A new one with a fault is refused."""
        return None

    def faults(self, position: Position) -> Iterator[Fault]:
        for ask in self.asks(position.edition):
            for key, holding in position.holdings.items():
                value = holding.counts.get(ask.key, ())
                for number in value if isinstance(value, tuple) else (value,):
                    if not ask.least <= number <= ask.most and not ask.fact:
                        reason = CountOutOfRange(holding.player, number, ask, ask.least, ask.most)
                        yield Fault(reason, self.topic, key, count=ask.key)

    # Points.

    def loans(self, position: Position, holding: Holding) -> list[list[Borrowed]]:
        """Other players' routes that may count for this one's tickets: one from each list."""
        return []

    def possible_loans(self, position: Position, holding: Holding) -> list[frozenset[Pair]]:
        """The links of `loans`, and those that anything unnamed might add."""
        return [frozenset(loan.link for loan in options) for options in self.loans(position, holding)]

    def award(self, tally: Tally, tallies: Sequence[Tally]) -> Award:
        """What this player earns. Raises Unsettled where that would be a guess."""
        raise NotImplementedError

    def earned(
        self, points: int, why: Reason, count: int, lines: Sequence[tuple[str, ...]] = (), places: Sequence[str] = ()
    ) -> Award:
        return Award(self.key, points, why, count, tuple(lines), tuple(places), self.drawn_as)

    # The ruling.

    def contradictions(self, tallies: Sequence[Tally]) -> Iterator[Contradiction]:
        """Whatever the table gave for it that the rest disproves."""
        return iter(())

    def is_proved(self, tally: Tally) -> bool:
        """Whether this player's points are known without the table's word."""
        return False

    def notes(self, tallies: Sequence[Tally]) -> Iterator[Reason]:
        """What else its awards rest on."""
        return iter(())

    def unused(self, tally: Tally) -> Iterator[Reason]:
        """What was entered for it, in a game that does not have it."""
        return iter(())

    def objections(self, contest: Contest, rung: Rung) -> Iterator[Line]:
        """Answers to what the loser may say about any step of a tie."""
        return iter(())

    def conventions(self, rungs: Sequence[Rung]) -> Iterator[Reason]:
        """What these steps rest on that no rulebook says."""
        return iter(())


def mechanics_on(edition: Edition) -> list[Mechanic]:
    return [bonus for bonus in edition.bonuses_on if isinstance(bonus, Mechanic)]


def every_mechanic(edition: Edition) -> list[Mechanic]:
    """The edition's, on or off, and then each kind that it lacks, switched off."""
    has = [bonus for bonus in edition.bonuses if isinstance(bonus, Mechanic)]
    return [*has, *(cls(kind, on=False) for kind, cls in Bonus.kinds.items() if all(m.kind != kind for m in has))]


def fact_owner(edition: Edition, fact: Fact) -> Mechanic:
    return next(m for m in every_mechanic(edition) if any(ask.fact is type(fact) for ask in m.asks(edition)))


def with_most(counts: Mapping[str, int]) -> list[str]:
    """Everyone tied for the most. Nobody earns a bonus with nothing."""
    best = max(counts.values(), default=0)
    return [key for key, count in counts.items() if count == best > 0]
