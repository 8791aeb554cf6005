"""One player's final score, with everything that it was made from."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from companion.rules.mechanics import rule_for
from companion.rules.mechanics.base import Award
from companion.rules.model.position import Player, Position
from companion.rules.model.problems import Question, Unsettled
from companion.rules.network.tally import Tally
from companion.rules.network.tickets import Borrowed, Outcome


@dataclass(frozen=True)
class Score:
    player: Player
    seat: int  # From 1.
    route_points: int
    routes: tuple[tuple[int, int, int], ...]  # Length, how many, and their points. Empty for a marker's number.
    tickets: tuple[Outcome, ...]
    awards: tuple[Award, ...]
    longest_path: int | None = None
    borrowed: tuple[Borrowed, ...] = ()
    rank: int = 0

    @property
    def marker_points(self) -> int:
        """The route points that only the marker showed."""
        return self.route_points - sum(points for _, _, points in self.routes)

    @property
    def ticket_points(self) -> int:
        return sum(outcome.points for outcome in self.tickets)

    @property
    def tickets_completed(self) -> int:
        return sum(bool(outcome.completed) for outcome in self.tickets)

    @property
    def bonus_points(self) -> int:
        return sum(award.points for award in self.awards)

    @property
    def total(self) -> int:
        return self.route_points + self.ticket_points + self.bonus_points

    @property
    def holds_card(self) -> bool:
        return bool(self.counted("longest_path"))

    def counted(self, bonus: str) -> int:
        return next((award.count for award in self.awards if award.key == bonus), 0)


def scores(position: Position, tallies: Sequence[Tally]) -> list[Score]:
    """Unranked, in seat order. Raises Unsettled with all that is still to ask."""
    questions: list[Question] = [question for tally in tallies for question in tally.questions]
    found = []
    for seat, tally in enumerate(tallies, 1):
        awards = []
        for bonus in position.edition.bonuses_on:
            try:
                awards.append(rule_for(bonus).award(tally, tallies))
            except Unsettled as unsettled:
                questions += unsettled.questions
        holding, pays = tally.holding, position.edition.pays
        lengths = sorted(Counter(route.length for route in holding.routes.values()).items())
        routes = tuple((length, count, count * pays.get(length, 0)) for length, count in lengths)
        found.append(
            Score(
                holding.player,
                seat,
                holding.route_points,
                routes,
                tally.outcomes,
                tuple(awards),
                tally.path,
                tally.borrowed,
            )
        )
    if questions:
        raise Unsettled(list(dict.fromkeys(questions)))
    return found
