"""Notices when two phones have entered what looks like one claim."""

from dataclasses import dataclass
from datetime import datetime

from companion.rules.game.entries import Entry
from companion.rules.game.replay import Game
from companion.rules.model import Route

APART_SECONDS = 10
SHOWN_SECONDS = 60
_LOOKED_AT = 12  # This runs for every phone at every tap.


@dataclass(frozen=True)
class DuplicateClaim:
    route: Route
    kept: Entry
    spare: Entry  # The one to remove: the later, unless only it is named.


def recent_duplicates(game: Game, now: datetime) -> list[DuplicateClaim]:
    """The rules refuse a named route twice, so one of each pair is by length."""
    found: list[DuplicateClaim] = []
    later_ones: dict[tuple[str, int], list[tuple[Entry, Route, float]]] = {}
    for entry in reversed(game.entries[-_LOOKED_AT:]):
        age = (now - datetime.fromisoformat(entry.at)).total_seconds()
        if age > SHOWN_SECONDS:
            break
        first = entry.action
        if isinstance(first, Route) and game.position.facts.get(entry.id) == first:
            alike = later_ones.setdefault((first.player, first.length), [])
            found += [
                DuplicateClaim(route, later, entry) if route.cities else DuplicateClaim(route, entry, later)
                for later, route, later_age in alike
                if later.by != entry.by and not (route.cities and first.cities) and age - later_age <= APART_SECONDS
            ]
            alike.append((entry, first, age))
    return found
