"""From a position to who won, and why."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from companion.errors import Reason
from companion.rules.model.edition import Edition
from companion.rules.model.facts import Player
from companion.rules.model.position import PATH, Position
from companion.rules.model.problems import Question, Refused, Unsettled
from companion.rules.model.results import Rung, Score, Tie, Verdict
from companion.rules.model.tie_break import TieBreak
from companion.rules.scoring.faults import faults
from companion.rules.scoring.ruling import ruling
from companion.rules.scoring.score import scores, tallies


class PathNeeded(Reason, kind="path-needed"):
    player: Player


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

    def measure(step: TieBreak, player: str) -> int:
        if (value := left[player].measure(step)) is None:
            raise Unsettled([Question(PathNeeded(left[player].player), player, count=PATH)])
        return value

    while left:
        place, best = len(ranks) + 1, max(score.total for score in left.values())
        level = tuple(player for player, score in left.items() if score.total == best)
        if len(level) > 1:
            ties.append(Tie(place, level, climb(edition, level, measure), best))
            level = ties[-1].winners
        for player in level:
            ranks[player] = place
            del left[player]
    return tuple(replace(score, rank=ranks[score.player.id]) for score in unranked), tuple(ties)


def climb(edition: Edition, level: Sequence[str], measure: Callable[[TieBreak, str], int]) -> tuple[Rung, ...]:
    """Goes through the tie-breaks. It measures only what it needs, and stops at the step that leaves one player."""
    rungs = []
    for step in edition.steps:
        if len(level) == 1:
            break
        values = {player: measure(step, player) for player in level}
        best = min(values.values()) if step.fewest else max(values.values())
        level = tuple(player for player in level if values[player] == best)
        rungs.append(Rung(step.key, tuple(values.items()), level))
    return tuple(rungs)
