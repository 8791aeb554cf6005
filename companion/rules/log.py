"""A game's entries in words. Until the reveal it leaves out all that touches a ticket."""

from dataclasses import dataclass

from companion.rules.bonuses import rule_for
from companion.rules.entries import (
    Change,
    Entry,
    Figure,
    Finish,
    Forgotten,
    Move,
    Remove,
    Rules,
    Seat,
    Stage,
)
from companion.rules.game import Game
from companion.rules.position import CARD, MARKER, PATH, Fact, Position, Route, Station, Ticket
from companion.rules.words import listed, signed


@dataclass(frozen=True)
class Logged:
    entry: Entry
    player: str | None
    text: str
    points: str = ""
    fact: str | None = None  # The fact that it stands for, while that is in the game.
    struck: bool = False  # Undone or removed.


def log(game: Game) -> list[Logged]:
    """Oldest first. A fact shows as it is now, and its corrections as lines of their own."""
    secret = {} if game.revealed else game.ticket_owners
    entries = [e for e in game.entries if e.id not in secret and isinstance(e.action, Move | Finish)]
    # A number typed digit by digit is one line.
    return [describe(game, e) for e, after in zip(entries, [*entries[1:], None]) if not _retyped(game, e, after)]  # noqa: B905


def _retyped(game: Game, entry: Entry, after: Entry | None) -> bool:
    if not (after and isinstance(entry.action, Figure) and isinstance(after.action, Figure)):
        return False
    same = (entry.action.player, entry.action.name) == (after.action.player, after.action.name)
    return same and after.id not in game.undone


def describe(game: Game, entry: Entry) -> Logged:
    position, undone = game.position, entry.id in game.undone
    player, text = None, ""
    match entry.action:
        case (Route() | Ticket() | Station() as first) | Forgotten(first):
            fact = position.facts.get(entry.id)
            shown = fact or first
            words, points = fact_text(position, shown), fact_points(position, shown)
            return Logged(entry, shown.player, words, points, entry.id if fact else None, not fact)
        case Change(target, changed):
            before = _before(game, entry, target)
            moved = before and before.player != changed.player
            was = f"{position.name(before.player)}’s " * bool(moved) + fact_text(position, before) if before else ""
            player, text = changed.player, f"{fact_text(position, changed)}, corrected from {was}"
        case Remove(target):
            removed = _before(game, entry, target)
            player, text = (removed.player, f"removed {fact_text(position, removed)}") if removed else (None, "Removed")
        case Figure() as figure:
            player, text = figure.player, _figure_text(position, figure)
        case Seat(players):
            text = f"Players: {listed(seated.label for seated in players)}"
        case Rules():
            text = "Options changed"
        case Stage(stage):
            reopened = bool(game.verdicts) and game.entries.index(game.verdicts[0][0]) < game.entries.index(entry)
            text = "Back to play" if stage == "play" else "Reopened to amend" if reopened else "Game ended"
        case Finish(verdict):
            text = f"Verdict: {listed(score.player.label for score in verdict.winners)} won"
    return Logged(entry, player, text, struck=undone)


def _before(game: Game, entry: Entry, target: str) -> Fact | None:
    fact = None
    for earlier in game.entries[: game.entries.index(entry)]:
        match earlier.action:
            case (Route() | Ticket() | Station() as first) | Forgotten(first) if earlier.id == target:
                fact = first
            case Change(changed, to) if changed == target and earlier.id not in game.undone:
                fact = to
    return fact


def fact_text(position: Position, fact: Fact) -> str:
    if isinstance(fact, Route):
        return position.route_title(fact) + (f" ({fact.length})" if fact.cities else "")
    if isinstance(fact, Station):
        return f"station in {fact.city}" if fact.city else "station"
    said = {True: ", completed", False: ", failed", None: ""}[fact.completed]
    return (f"ticket {fact.title} ({fact.points})" if fact.cities else fact.title) + said


def fact_points(position: Position, fact: Fact) -> str:
    return signed(position.edition.pays.get(fact.length, 0)) if isinstance(fact, Route) else ""


def _figure_text(position: Position, figure: Figure) -> str:
    if figure.name == CARD:
        return "holds the Longest Path card" if figure.value else "no longer marked for the card"
    edition = position.edition
    labels = {ask.figure: ask.label.lower() for bonus in edition.bonuses for ask in rule_for(bonus).asks(edition)}
    label = (labels | {MARKER: "marker", PATH: "longest path"}).get(figure.name, figure.name)
    value = (listed(figure.value) or "none") if isinstance(figure.value, tuple) else figure.value
    return f"{label} cleared" if value is None else f"{label}: {value}"


def sentence(game: Game, logged: Logged) -> str:
    return f"{game.position.name(logged.player)}: {logged.text}" if logged.player else logged.text


def amendments(game: Game) -> list[list[Logged]]:
    """For each verdict after the first, what changed since the one before."""
    changes: list[list[Logged]] = []
    for logged in log(game):
        if isinstance(logged.entry.action, Finish):
            changes.append([])
        elif changes and logged.entry.id not in game.undone and not isinstance(logged.entry.action, Stage):
            changes[-1].append(logged)
    return changes[:-1]
