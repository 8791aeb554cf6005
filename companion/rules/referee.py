"""Decides whether an entry goes in. A new claim must be possible; a correction is always accepted."""

from companion.errors import CompanionError
from companion.rules.entries import (
    Action,
    Change,
    Confirm,
    Entry,
    Filing,
    Finish,
    Move,
    Redo,
    Remove,
    Rules,
    Seat,
    Stage,
    Undo,
    new_id,
    now,
)
from companion.rules.faults import check_players, fault_if_added
from companion.rules.game import Game
from companion.rules.position import Route, Station
from companion.rules.problems import Refused
from companion.rules.verdict import judge


class Stale(CompanionError):
    """The game moved on before this action arrived."""


def enter(game: Game, action: Action, by: str, entry_id: str | None = None) -> Game:
    entry = Entry(entry_id or new_id(), now(), by, action)
    if game.stage == "finished" and not (isinstance(action, Filing) or action == Stage("scoring")):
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
        case Confirm() if game.stage != "scoring":
            raise Stale("The game has gone back to play.")
        case Finish() if action != finish(game):
            raise Stale("The game changed while it was being scored. Look again.")
    if isinstance(action, Seat | Rules | Undo | Redo):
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
    since = game.entries[len(game.as_judged.entries) :]
    return [Undo(e.id) for e in reversed(since) if isinstance(e.action, Move) and e.id not in game.undone]
