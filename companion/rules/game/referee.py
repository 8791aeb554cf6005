"""Decides whether an entry goes in. A new claim must be possible; a correction is always accepted."""

from collections.abc import Callable, Sequence

from companion.errors import CompanionError
from companion.rules.game.entries import (
    Action,
    Change,
    Confirm,
    Count,
    Dated,
    Entry,
    Filing,
    Finish,
    Move,
    Note,
    Redo,
    Remove,
    Rules,
    Seat,
    Stage,
    Undo,
    new_id,
    now,
)
from companion.rules.game.replay import Game
from companion.rules.game.taps import Tap
from companion.rules.model.position import Route, Station
from companion.rules.model.problems import Refused
from companion.rules.scoring.faults import check_players, fault_if_added
from companion.rules.scoring.verdict import judge


class Stale(CompanionError):
    """The game moved on before this action arrived."""


def enter_tap(game: Game, actions: Sequence[Action], tap: Tap, author: Callable[[Game, Action], str]) -> Game:
    """Whatever would change nothing is left out, so that it is neither in the log nor in Undo's way."""
    start = len(game.entries)
    for action in actions:
        by = author(game, action)
        for meant in drop_amendment(game) if _repeats_verdict(game, action) else [action]:
            after = enter(game, meant, by, tap.entry_id(len(game.entries) - start))
            if not _idle(game, meant, after):
                game = after
    return game


def _repeats_verdict(game: Game, action: Action) -> bool:
    return isinstance(action, Finish) and game.amending and not game.altered and action.verdict == game.verdict


def _idle(game: Game, action: Action, after: Game) -> bool:
    if isinstance(action, Note | Dated):
        return (after.note, after.played_at) == (game.note, game.played_at)
    return isinstance(action, Count | Change | Seat | Rules) and after.position == game.position


def enter(game: Game, action: Action, by: str, entry_id: str | None = None) -> Game:
    entry = Entry(entry_id or new_id(), now(), by, action)
    if game.stage == "finished" and not (isinstance(action, Filing | Undo | Redo) or action == Stage("scoring")):
        raise Stale("This game is finished. Amend it to change anything.")
    after = game.plus(entry)
    match action:
        case Route() | Station():
            if fault := fault_if_added(game.position, action):
                raise Refused(fault)
        case Change(target) | Remove(target) if target not in game.position.facts:
            raise Stale("That entry has been removed meanwhile.")
        case Change(target, fact) if fact.kind != game.position.facts[target].kind:
            raise Stale(f"That entry is not a {fact.kind}.")
        case Undo(target) | Redo(target):
            _check_undo(game, target, undo=isinstance(action, Undo))
        case Stage(stage) if stage == game.stage:
            raise Stale("That has been done already.")
        case Stage("play") if game.verdict:
            raise Stale("This game has a verdict, so it cannot go back to play.")
        case Confirm() if game.stage != "scoring":
            raise Stale("The game has gone back to play.")
        case Finish() if action != finish(game):
            raise Stale("The game changed while it was being scored. Look again.")
    move = game.by_id[action.target].action if isinstance(action, Undo | Redo) else action
    if isinstance(move, Seat | Rules):
        check_players(after.edition, after.players)
    return after


def _check_undo(game: Game, target: str, undo: bool) -> None:
    for entry in reversed(game.entries):
        if isinstance(entry.action, Finish):
            break
        if entry.id == target and isinstance(entry.action, Move) and (target in game.undone) != undo:
            return
    raise Stale(f"That entry cannot be {'undone' if undo else 'redone'} any more.")


def finish(game: Game) -> Finish:
    """No winner until every step is confirmed, nothing is flagged and nothing is left to ask."""
    if game.stage != "scoring" or game.unconfirmed:
        raise Stale("Confirm each step of final scoring first.")
    return Finish(judge(game.position))


def drop_amendment(game: Game) -> list[Action]:
    """What takes back everything since the last verdict."""
    since = game.entries[game.judged :] if game.amending else ()
    return [Undo(e.id) for e in reversed(since) if isinstance(e.action, Move) and e.id not in game.undone]
