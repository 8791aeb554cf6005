"""What changed between a game's verdicts."""

from dataclasses import dataclass

from companion.rules.game.entries import Count, Entry, Stage
from companion.rules.game.replay import Game
from companion.rules.model import Move, Position, Verdict


@dataclass(frozen=True)
class Amendment:
    at: str
    game: Game  # As it was then.
    changes: tuple[Entry, ...]  # Empty where the same entries were scored again, to another result.
    before: Verdict


def amendments(game: Game) -> list[Amendment]:
    """Oldest first. A verdict that only repeats the one before it amends nothing."""
    found = []
    for (opened, before), (closed, after) in zip(game.verdicts, game.verdicts[1:], strict=False):
        start, end = game.entries.index(opened), game.entries.index(closed)
        then = game.until(end)
        moves = [e for e in then.entries[start:] if isinstance(e.action, Move) and e.id not in then.undone]
        judged = game.until(start + 1).position
        changes = tuple(entry for entry in moves if _lasts(entry, moves, judged))
        if changes or not after.same_result(before):
            found.append(Amendment(closed.at, then, changes, before))
    return found


def _lasts(entry: Entry, moves: list[Entry], before: Position) -> bool:
    """Of the numbers given for one count only the last is a change, and only if it is a new one."""
    action = entry.action
    if isinstance(action, Count):
        last = [other for other in moves if entry.same_count(other)][-1]
        return entry is last and action.value != before.counts.get((action.player, action.name))
    return not isinstance(action, Stage)
