"""Made-up histories: games played claim by claim, from the sheets with known results."""

import asyncio
import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path

from companion.exchange.backup import BackupWriter
from companion.exchange.merge import merge, read_import
from companion.exchange.sheet import sheet_from
from companion.rules.game.entries import OWNER, Confirm, Count, Entry, Finish, Stage
from companion.rules.game.referee import enter, finish
from companion.rules.game.replay import Game, Setup
from companion.rules.model.facts import Route
from companion.session.library import Library
from companion.storage.disk import DiskStore
from companion.storage.schema import CODEC
from companion.storage.upgrades import FORMAT

CASES = Path(__file__).parents[1] / "data/cases"
NAMES = ("Ann", "Bo", "Zoë", "Dmitri", "Elif", "Femi", "Grace")
FIRST_EVENING = datetime(2025, 6, 1, 19, tzinfo=UTC)


def sheets(*sets):
    lines = (line for name in sets for line in (CASES / f"{name}.jsonl").read_text("utf-8").splitlines())
    return [case["sheet"] for case in map(json.loads, lines) if "expect" in case]


def played(sheet, game_id, at="2025-06-01T19:00:00.000+00:00"):
    """The sheet's game as the app would have kept it, with the players claiming in turn."""
    position = sheet_from(sheet).position
    turns = [(n, r) for h in position.holdings.values() for n, r in enumerate(h.routes.values())]
    game = Game(Setup(game_id, at, position.edition, position.players))
    actions = [
        *(route for _, route in sorted(turns, key=lambda turn: turn[0])),
        Stage("scoring"),
        *(fact for fact in position.facts.values() if not isinstance(fact, Route)),
        *(Count(player, name, value) for (player, name), value in position.counts.items()),
        *map(Confirm, game.steps),
    ]
    game = game.plus(*(Entry(f"{number:012x}", at, OWNER, action) for number, action in enumerate(actions)))
    return game.plus(Entry("f" * 12, at, OWNER, finish(game)))


def then(game, *actions):
    for action in actions:
        game = enter(game, finish(game) if action is Finish else action, OWNER)
    return game


@cache
def _patterns():
    found = sheets("usa", "europe")
    for number, sheet in enumerate(found):
        for seat, player in enumerate(sheet["players"]):
            player["name"] = NAMES[(number + seat) % len(NAMES)]
    return [played(sheet, "pattern") for sheet in found]


def season(count, hours_apart=30):
    """Finished games with every route named. However many there are, the latest ten are the same."""
    for number in range(count):
        pattern = _patterns()[number % len(_patterns())]
        at = (FIRST_EVENING - timedelta(hours=hours_apart * number)).isoformat(timespec="milliseconds")
        *entries, last = pattern.entries
        yield Game(replace(pattern.setup, id=f"{number:016x}", started_at=at), (*entries, replace(last, at=at)))


def backup_of(games, **settings):
    lines = ",\n".join(json.dumps(CODEC.encode(game), separators=(",", ":")) for game in games)
    return f'{{"format":{FORMAT},"settings":{json.dumps(settings)},"games":[\n{lines}\n]}}'.encode()


class Home:
    """A library in a folder, for tests that need not be async."""

    def __init__(self, folder, store=None):
        self.folder = folder
        self.run = asyncio.run
        self.library = self.run(Library.open(store or DiskStore(folder)))

    def restore(self, content):
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        return self.run(
            merge(self.library, [self.run(read_import(content, self.library.settings.own_editions))])
        ).outcomes

    def add(self, *games):
        return self.restore(backup_of(games))

    def backup(self, **options):
        async def whole():
            return b"".join([part async for part in BackupWriter(self.library, **options).parts()])

        return self.run(whole())

    def game(self, game_id):
        return self.run(self.library.session(game_id)).game

    def record(self, game_id, *actions):
        return self.run(self.run(self.library.session(game_id)).record(*actions))

    def summaries(self):
        return self.run(self.library.summaries())

    def recent(self):
        return self.run(self.library.recent())

    def files(self):
        return {str(path.relative_to(self.folder)): path.read_bytes() for path in self.folder.rglob("*.json")}
