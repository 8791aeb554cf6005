import asyncio
import contextlib
import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.errors import CompanionError
from companion.exchange.merge import MergeOutcome
from companion.history.people import People, renamed
from companion.history.statistics import statistics
from companion.rules.game.entries import Dated, Delete, Finish, Note, Stage
from companion.rules.game.replay import Game
from companion.rules.model.facts import Ticket
from companion.storage.disk import DiskStore
from companion.storage.settings import Renaming
from companion.storage.summary import summarize
from tests.history.seasons import NAMES, Home, backup_of, played, sheets, then
from tests.saying import refused

GAMES = [played(sheet, f"g{number}") for number, sheet in enumerate(sheets("by-length")[:6])]
GOOD = backup_of(GAMES[:2])
FIRST_FORMAT = Path(__file__).parents[1] / "data/backup-1.json"

changes = st.one_of(
    st.text(max_size=20).map(lambda text: [Note(text)]),
    st.dates().map(lambda day: [Dated(f"{max(day.year, 2004)}-06-{min(day.day, 30):02}T12:00:00.000+00:00")]),
    st.booleans().map(lambda deleted: [Delete(deleted)]),
    st.integers(1, 30).map(lambda points: [Stage("scoring"), Ticket("p1", points, completed=True), Finish]),
)


@st.composite
def copies(draw):
    """Drawn twice from one game, they may be equal, extend each other or diverge."""
    game = draw(st.sampled_from(GAMES))
    if draw(st.integers(0, 4)) == 0:
        return Game(game.setup, game.entries[: draw(st.integers(0, len(game.entries) - 1))])
    return then(game, *(action for change in draw(st.lists(changes, max_size=2)) for action in change))


def record_of(home):
    summaries = home.summaries()
    figures = asyncio.run(statistics(summaries, People(home.library.settings.renamings)))
    return [home.game(summary.id) for summary in summaries], summaries, figures, home.library.settings


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(copies(), max_size=8), st.lists(st.tuples(*[st.sampled_from([*NAMES, "李"])] * 2), max_size=3))
def test_export_then_import_gives_the_same_history_and_statistics(games, names):
    with tempfile.TemporaryDirectory() as folder:
        home, away = Home(Path(folder, "home")), Home(Path(folder, "away"))
        home.add(*games)
        for number, (old, new) in enumerate(names):
            renaming = Renaming(str(number), f"2026-01-0{number + 1}", old, new)
            home.run(home.library.change_settings(lambda settings, renaming=renaming: renamed(settings, renaming)))
        away.restore(backup := home.backup())
        assert record_of(away) == record_of(home)
        assert away.backup() == backup
        assert set(home.restore(backup)) <= {MergeOutcome.KNOWN}


class Killed(BaseException):
    pass


class DyingStore(DiskStore):
    writes_left = 0

    async def write(self, name, content):
        self.writes_left -= 1
        if self.writes_left < 0:
            raise Killed
        await super().write(name, content)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(copies(), max_size=4), st.lists(copies(), min_size=2, max_size=5), st.integers(0, 12))
def test_a_kill_during_an_import_leaves_every_game_whole(here, arriving, writes):
    with tempfile.TemporaryDirectory() as folder:
        hurt, whole = Path(folder, "hurt"), Home(Path(folder, "whole"))
        Home(hurt).add(*here)
        whole.add(*here)
        before = {summary.id for summary in whole.summaries()}
        whole.add(*arriving)
        store = DyingStore(hurt)
        store.writes_left = writes
        with contextlib.suppress(Killed):
            Home(hurt, store).add(*arriving)

        after = Home(hurt)
        recent, summaries = after.recent(), after.summaries()
        games = [after.game(summary.id) for summary in summaries]
        assert before <= {game.id for game in games} and not after.library.notices
        assert all(game.entries in [copy.entries for copy in (*here, *arriving)] for game in games)
        assert summaries == list(map(summarize, games))
        assert {*recent.finished, *recent.unfinished} == {summary for summary in summaries if not summary.deleted}
        after.add(*arriving)
        assert record_of(after) == record_of(whole)


def edited(change):
    data = json.loads(GOOD)
    change(data, data["games"][1])
    return json.dumps(data).encode()


def verdict_of(game):
    return game["entries"][-1]["action"]["verdict"]


BAD = {
    "is empty": b"",
    "cut short": GOOD[:-900],
    "extra data": GOOD + b"{}",
    "format 3.*Update the app": edited(lambda data, game: data.update(format=3)),
    "unknown key.*Did you mean “settings”": edited(lambda data, game: data.update(setings={})),
    "needs “games”": edited(lambda data, game: data.pop("games")),
    "must be a list": edited(lambda data, game: data.update(games={})),
    "given twice": GOOD[:-1] + b',"games":[]}',
    "Game 2.*not a game's id": edited(lambda data, game: game["setup"].update(id="../settings")),
    "Game 2.*limit of 50": edited(lambda data, game: game["setup"].update(id="a" * 60)),
    "Game 2.*not a time": edited(lambda data, game: game["entries"][0].update(at="yesterday")),
    "Game 2.*share an id": edited(lambda data, game: game["entries"].append(game["entries"][0])),
    "Game 2.*in setup, the key “remarks” is unknown": edited(
        lambda data, game: (data.update(format=1), game["setup"].update(remarks=""))
    ),
    "Game 2.*in setup.edition, the key “name” is missing": edited(lambda _, game: game["setup"]["edition"].pop("name")),
    "Game 2.*in entries.action.length, 'six' is of the wrong type": edited(
        lambda data, game: game["entries"][0]["action"].update(length="six")
    ),
    "Game 2.*other players": edited(lambda data, game: verdict_of(game)["scores"][0]["player"].update(id="x")),
    "Game 2.*half of a character": edited(lambda data, game: game["entries"][0].update(by="\ud800")),
    "Game 2.*too large": edited(lambda data, game: verdict_of(game)["scores"][0].update(route_points=10**19)),
    "Game 3": edited(lambda data, game: data["games"].append(None)),
    "settings.*letters": edited(lambda data, game: data.update(settings={"names": [" "]})),
    "nested deeper": b'{"games":' + b"[" * 100_000,
    "must be an object": b"[]",
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_changes_nothing_and_names_its_cause(tmp_path, cause):
    home = Home(tmp_path)
    home.add(GAMES[5])
    files = home.files()
    with refused(CompanionError, cause):
        home.restore(BAD[cause])
    assert home.files() == files


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_reads_a_backup_that_an_editor_saved_again(tmp_path, encoding):
    data = {key.title(): value for key, value in json.loads(backup_of([then(GAMES[0], Note("Zoë"))])).items()}
    text = json.dumps(data, indent=2, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    home = Home(tmp_path)
    home.restore(text.encode(encoding))
    assert home.game(GAMES[0].id).note == "Zoë"


def test_brackets_and_escapes_in_a_note_are_not_nesting(tmp_path, monkeypatch):
    monkeypatch.setattr("companion.exchange.reading._PART_BYTES", 7)
    note = ('\\"' + "[" * 40) * 8 + "\\"
    home = Home(tmp_path)
    home.add(then(GAMES[0], Note(note), Note(note)))
    assert home.game(GAMES[0].id).note == note


def test_reads_whole_numbers_with_a_point(tmp_path):
    home = Home(tmp_path)
    home.restore(json.loads(GOOD, parse_int=float))
    assert home.game(GAMES[1].id) == GAMES[1]


def test_games_are_in_order_of_time_whatever_its_zone(tmp_path):
    home = Home(tmp_path)
    home.add(then(GAMES[0], Dated("2025-01-02 01:00+05:30")), then(GAMES[1], Dated("2025-01-01T20:00Z")))
    assert [summary.id for summary in home.summaries()] == [GAMES[1].id, GAMES[0].id]


def test_a_backup_in_the_first_format_still_restores(tmp_path):
    home = Home(tmp_path)
    home.restore(FIRST_FORMAT.read_bytes())
    assert [(s.id, s.finished, s.deleted, [r.total for r in s.results]) for s in home.summaries()] == [
        ("amended", True, False, [25, 9]),
        ("deleted", True, True, [25, 0]),
        ("unfinished", False, False, [0, 0]),
    ]
    assert People(home.library.settings.renamings).name("Bo") == "Bob"
    assert [edition.name for edition in home.library.settings.own_editions] == ["Poland"]
