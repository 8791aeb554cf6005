"""What changed between a game's verdicts, in the words that were true when each was given."""

from dataclasses import dataclass

from companion.rules.game.entries import Count, Entry, Move, Stage
from companion.rules.game.log import as_entered, sentence
from companion.rules.game.replay import Game
from companion.rules.game.taps import same_count
from companion.rules.model.position import Position
from companion.rules.scoring.verdict import Verdict
from companion.spelling import listed


@dataclass(frozen=True)
class Amendment:
    at: str
    changes: tuple[str, ...]
    before: Verdict

    @property
    def result_before(self) -> str:
        totals = ", ".join(f"{score.player.label} {score.total}" for score in self.before.standings)
        return f"Before: {listed(score.player.label for score in self.before.winners)} won. {totals}."


def amendments(game: Game) -> list[Amendment]:
    """Oldest first. A verdict that only repeats the one before it amends nothing."""
    found = []
    for (opened, before), (closed, after) in zip(game.verdicts, game.verdicts[1:], strict=False):
        start, end = game.entries.index(opened), game.entries.index(closed)
        then = game.until(end)
        moves = [e for e in then.entries[start:] if isinstance(e.action, Move) and e.id not in then.undone]
        judged = game.until(start + 1).position
        changes = tuple(sentence(then, as_entered(then, e)) for e in moves if _lasts(e, moves, judged))
        if changes or after != before:
            found.append(Amendment(closed.at, changes or ("The same entries were scored again.",), before))
    return found


def _lasts(entry: Entry, moves: list[Entry], before: Position) -> bool:
    """Of the numbers given for one figure only the last is a change, and only if it is a new one."""
    action = entry.action
    if isinstance(action, Count):
        last = [other for other in moves if same_count(entry, other)][-1]
        return entry is last and action.value != before.counts.get((action.player, action.name))
    return not isinstance(action, Stage)
