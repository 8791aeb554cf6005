"""Notices when two phones have entered what looks like one claim."""

from dataclasses import dataclass
from datetime import datetime

from companion.rules.entries import Entry
from companion.rules.game import Game
from companion.rules.position import Route

APART_SECONDS = 10
SHOWN_SECONDS = 60


@dataclass(frozen=True)
class Twins:
    route: Route
    kept: Entry
    spare: Entry  # The one to remove: the later, unless only it is named.


def recent_twins(game: Game, now: datetime) -> list[Twins]:
    """The latest first. The rules refuse a named route twice, so one of each pair is by length."""
    recent: list[tuple[Entry, Route, float]] = []
    for entry in reversed(game.entries):
        age = (now - datetime.fromisoformat(entry.at)).total_seconds()
        if age > SHOWN_SECONDS + APART_SECONDS:
            break
        if isinstance(entry.action, Route) and game.position.facts.get(entry.id) == entry.action:
            recent.append((entry, entry.action, age))
    return [
        Twins(route, later, earlier) if route.cities else Twins(route, earlier, later)
        for at, (later, route, age) in enumerate(recent)
        for earlier, first, first_age in recent[at + 1 :]
        if (route.player, route.length) == (first.player, first.length)
        and later.by != earlier.by
        and not (route.cities and first.cities)
        and age <= SHOWN_SECONDS
        and first_age - age <= APART_SECONDS
    ]
