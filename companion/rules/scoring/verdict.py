"""From a position to who won, and why."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion.rules.model.edition import Edition
from companion.rules.model.position import PATH, Position
from companion.rules.model.problems import Question, Refused, Unsettled
from companion.rules.network.tally import tallies
from companion.rules.scoring.faults import faults
from companion.rules.scoring.ladder import POINTS, Tie, TieBreak, climb
from companion.rules.scoring.ruling import Line, ruling
from companion.rules.scoring.score import Score, scores


@dataclass(frozen=True)
class Verdict:
    scores: tuple[Score, ...]  # In seat order.
    ties: tuple[Tie, ...]
    ruling: tuple[Line, ...]

    @property
    def standings(self) -> list[Score]:
        return sorted(self.scores, key=lambda score: score.rank)

    @property
    def winners(self) -> tuple[Score, ...]:
        return tuple(score for score in self.scores if score.rank == 1)

    @property
    def first_place_tie(self) -> Tie | None:
        return next((tie for tie in self.ties if tie.place == 1), None)

    @property
    def decided_by(self) -> str:
        return self.first_place_tie.decided_by if self.first_place_tie else POINTS.key

    def score_of(self, player: str) -> Score:
        return next(score for score in self.scores if score.player.id == player)


def judge(position: Position) -> Verdict:
    """Raises Refused if the position is impossible, and Unsettled if the result would rest on a guess."""
    if found := faults(position):
        raise Refused(found[0])
    counted = tallies(position)
    ranked, ties = rank(position.edition, scores(position, counted))
    return Verdict(ranked, ties, ruling(position.edition, ranked, ties, counted))


def rank(edition: Edition, unranked: Sequence[Score]) -> tuple[tuple[Score, ...], tuple[Tie, ...]]:
    """Gives each place in turn to the best of those left, as 1, 1, 3."""
    left = {score.player.id: score for score in unranked}
    ranks: dict[str, int] = {}
    ties = []

    def figure(step: TieBreak, player: str) -> int:
        if (value := step.measure(left[player])) is None:
            message = f"A tie-break needs the length of {left[player].player.label}'s longest path, which is unknown."
            raise Unsettled([Question(message, player, count=PATH)])
        return value

    while left:
        place, best = len(ranks) + 1, max(score.total for score in left.values())
        level = tuple(player for player, score in left.items() if score.total == best)
        if len(level) > 1:
            ties.append(Tie(place, level, climb(edition, level, figure), best))
            level = ties[-1].winners
        for player in level:
            ranks[player] = place
            del left[player]
    return tuple(replace(score, rank=ranks[score.player.id]) for score in unranked), tuple(ties)
