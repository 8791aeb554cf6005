"""Which entries the log shows, and what each was about at the time."""

from itertools import zip_longest

from companion.rules.game.entries import Change, Count, Entry, Finish, Remove, Seat, Stage
from companion.rules.game.replay import Game
from companion.rules.model import MARKER, Fact, Move, Player, Position, Route


def logged_entries(game: Game) -> list[Entry]:
    """Oldest first, without the secret ones. A number typed digit by digit is one line."""
    entries = [e for e in game.entries if e.id not in game.secrets and isinstance(e.action, Move | Finish)]
    entries = [e for e in entries if not (e.id in game.undone and reopens(game, e))]
    return [entry for entry, after in zip_longest(entries, entries[1:]) if not (after and _retyped(game, entry, after))]


def _retyped(game: Game, entry: Entry, after: Entry) -> bool:
    if not entry.same_count(after):
        return False
    if after.goes_on_typing(entry):
        return after.id not in game.undone or entry.id in game.undone
    is_new_marker = isinstance(after.action, Count) and after.action.name == MARKER
    return after.id not in game.undone and not (after.tap and is_new_marker)


def reopens(game: Game, entry: Entry) -> bool:
    if entry.action != Stage("scoring") or not game.verdicts:
        return False
    return game.entries.index(game.verdicts[0][0]) < game.entries.index(entry)


def last_version(game: Game, key: str) -> Fact | None:
    """What a fact was last corrected to, also if it has been removed since."""
    fact = None
    for entry in game.entries:
        match None if entry.id in game.undone else entry.action:
            case Change(target, changed) if target == key:
                fact = changed
            case Remove(target) if target == key:
                break
    return fact


def fact_before(game: Game, entry: Entry, target: str) -> Fact | None:
    return game.until(game.entries.index(entry)).position.facts.get(target)


def player_of(game: Game, key: str) -> Player:
    """A player who left keeps the name that they last had."""
    if key not in game.position.holdings:
        seatings = [e.action.players for e in game.entries if isinstance(e.action, Seat)]
        for players in reversed([game.setup.players, *seatings]):
            if seated := next((seated for seated in players if seated.id == key), None):
                return seated
    return game.position.player(key)


def claim_points(position: Position, key: str, route: Route) -> int:
    """What the route pays its claimant, or would pay if it is no longer the fact with that key."""
    terms = position.terms[key] if position.facts.get(key) == route else position.edition.claim_terms(route)
    return terms.pays(route.player)
