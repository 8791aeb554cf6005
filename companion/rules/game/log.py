"""A game's entries in words. Until the reveal it leaves out all that touches a ticket."""

from dataclasses import dataclass, replace

from companion.rules.game.entries import (
    Change,
    Count,
    Entry,
    Finish,
    Forgotten,
    Move,
    Remove,
    Rules,
    Seat,
    Stage,
)
from companion.rules.game.replay import Game
from companion.rules.game.taps import goes_on_typing, is_from_first_release, same_count
from companion.rules.mechanics import rule_for
from companion.rules.model.position import CARD, MARKER, PATH, Fact, Position, Route, Station, Ticket
from companion.spelling import listed, signed


@dataclass(frozen=True)
class Logged:
    entry: Entry
    player: str | None
    text: str
    points: str = ""
    fact: str | None = None  # The fact that it stands for, while that is in the game.
    struck: bool = False  # Undone or removed.
    first: str = ""  # What a fact was entered as, if it has been corrected since.


def log(game: Game) -> list[Logged]:
    """Oldest first. A fact shows as it is or last was, and every other line says what was true when it was entered."""
    secret = {} if game.revealed else game.ticket_owners
    entries = [e for e in game.entries if e.id not in secret and isinstance(e.action, Move | Finish)]
    entries = [e for e in entries if not (e.id in game.undone and reopens(game, e))]
    # A number typed digit by digit is one line.
    return [describe(game, e) for e, after in zip(entries, [*entries[1:], None]) if not _retyped(game, e, after)]  # noqa: B905


def _retyped(game: Game, entry: Entry, after: Entry | None) -> bool:
    if after is None or not same_count(entry, after):
        return False
    if goes_on_typing(after, entry):
        return after.id not in game.undone or entry.id in game.undone
    is_new_marker = isinstance(after.action, Count) and after.action.name == MARKER
    return after.id not in game.undone and (is_from_first_release(after) or not is_new_marker)


def reopens(game: Game, entry: Entry) -> bool:
    if entry.action != Stage("scoring") or not game.verdicts:
        return False
    return game.entries.index(game.verdicts[0][0]) < game.entries.index(entry)


def describe(game: Game, entry: Entry) -> Logged:
    logged = as_entered(game, entry)
    first = entry.action.fact if isinstance(entry.action, Forgotten) else entry.action
    if not isinstance(first, Fact):
        return logged
    position = game.position
    fact = position.facts.get(entry.id)
    shown = fact or _last_version(game, entry.id) or first
    if shown != first:
        words, points = fact_text(position, shown), fact_points(position, shown)
        logged = Logged(entry, shown.player, words, points, first=_former(game, first, shown))
    return replace(logged, fact=entry.id) if fact else replace(logged, struck=True)


def _last_version(game: Game, key: str) -> Fact | None:
    fact = None
    for entry in game.entries:
        match None if entry.id in game.undone else entry.action:
            case Change(target, changed) if target == key:
                fact = changed
            case Remove(target) if target == key:
                break
    return fact


def as_entered(game: Game, entry: Entry) -> Logged:
    position = game.position
    player, text, points = None, "", ""
    match entry.action:
        case (Route() | Ticket() | Station() as fact) | Forgotten(fact):
            player, text, points = fact.player, fact_text(position, fact), fact_points(position, fact)
        case Change(target, changed):
            player, text = changed.player, fact_text(position, changed)
            if before := _before(game, entry, target):
                text = f"{text}, corrected from {_former(game, before, changed)}"
        case Remove(target):
            removed = _before(game, entry, target)
            player, text = (removed.player, f"removed {fact_text(position, removed)}") if removed else (None, "Removed")
        case Count() as figure:
            player, text = figure.player, _figure_text(position, figure)
        case Seat(players):
            text = f"Players: {listed(seated.label for seated in players)}"
        case Rules():
            text = "Options changed"
        case Stage(stage):
            text = "Back to play" if stage == "play" else "Reopened to amend" if reopens(game, entry) else "Game ended"
        case Finish(verdict):
            text = f"Verdict: {listed(score.player.label for score in verdict.winners)} won"
    return Logged(entry, player, text, points, struck=entry.id in game.undone)


def reversed_line(game: Game, entry: Entry) -> Logged:
    """What a tap did that took this entry back."""
    if isinstance(entry.action, Remove) and (fact := _before(game, entry, entry.action.target)):
        words, points = fact_text(game.position, fact), fact_points(game.position, fact)
        return Logged(entry, fact.player, f"brought back {words}", points)
    logged = as_entered(game, entry)
    return Logged(entry, logged.player, f"took back {logged.text}" if logged.player else f"Took back: {logged.text}")


def _before(game: Game, entry: Entry, target: str) -> Fact | None:
    return game.until(game.entries.index(entry)).position.facts.get(target)


def _former(game: Game, was: Fact, now: Fact) -> str:
    words = fact_text(game.position, was)
    return words if was.player == now.player else f"{player_name(game, was.player)}’s {words}"


def player_name(game: Game, player: str) -> str:
    """A player who left keeps the name that they last had."""
    if player not in game.position.holdings:
        seatings = [e.action.players for e in game.entries if isinstance(e.action, Seat)]
        for players in reversed([game.setup.players, *seatings]):
            if seated := next((seated for seated in players if seated.id == player), None):
                return seated.label
    return game.position.name(player)


def fact_text(position: Position, fact: Fact) -> str:
    if isinstance(fact, Route):
        return position.route_title(fact) + (f" ({fact.length})" if fact.cities else "")
    if isinstance(fact, Station):
        return f"station in {fact.city}" if fact.city else "station"
    said = {True: ", completed", False: ", failed", None: ""}[fact.completed]
    return (f"ticket {fact.title} ({fact.points})" if fact.cities else fact.title) + said


def fact_points(position: Position, fact: Fact) -> str:
    return signed(position.edition.pays.get(fact.length, 0)) if isinstance(fact, Route) else ""


def _figure_text(position: Position, figure: Count) -> str:
    if figure.name == CARD:
        return "holds the Longest Path card" if figure.value else "no longer marked for the card"
    edition = position.edition
    labels = {ask.key: ask.label.lower() for bonus in edition.bonuses for ask in rule_for(bonus).asks(edition)}
    label = (labels | {MARKER: "marker", PATH: "longest path"}).get(figure.name, figure.name)
    value = (listed(figure.value) or "none") if isinstance(figure.value, tuple) else figure.value
    return f"{label} cleared" if value is None else f"{label}: {value}"


def sentence(game: Game, logged: Logged) -> str:
    return f"{player_name(game, logged.player)}: {logged.text}" if logged.player else logged.text
