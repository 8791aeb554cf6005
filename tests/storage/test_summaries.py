"""The index is only a convenience: whatever happens to it, history reads as the game files say."""

import asyncio
import shutil

import pytest

from companion.rules.game.entries import Dated, Delete, Note
from companion.storage import index
from companion.storage.disk import DiskStore
from companion.storage.file_store import StorageError
from companion.storage.summary import summarize
from tests.history.seasons import Home, season, then

GAMES = list(season(25))
SUMMARIES = list(map(summarize, GAMES))


class WatchedStore(DiskStore):
    room = 10**6  # In writes.

    def __init__(self, folder):
        super().__init__(folder)
        self.reads = []

    async def read(self, name):
        self.reads.append(name)
        return await super().read(name)

    async def write(self, name, content):
        if not self.room:
            raise StorageError("The disk is full.")
        self.room -= 1
        return await super().write(name, content)


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    home = Home(tmp_path_factory.mktemp("filled"))
    home.add(*GAMES)
    return home.folder


@pytest.fixture
def home(filled, tmp_path):
    folder = shutil.copytree(filled, tmp_path / "data")
    return Home(folder, WatchedStore(folder))


def test_the_latest_games_take_one_read(home):
    home.library.store.reads.clear()
    recent = home.recent()
    assert list(recent.finished[:10]) == SUMMARIES[:10] and recent.older
    assert home.library.store.reads == ["index/recent.json"]


@pytest.mark.parametrize("room", [0, 1, 10**6])
@pytest.mark.parametrize("lost", ["index/recent.json", index.shard_of(GAMES[0].id), "index/*"])
@pytest.mark.parametrize("harm", [lambda path: path.unlink(), lambda path: path.write_text("[")], ids=["gone", "torn"])
def test_history_reads_with_its_index_lost_and_the_disk_full(home, harm, lost, room):
    for path in list(home.folder.glob(lost)):
        harm(path)
    home.library.store.room = room
    assert list(home.recent().finished[:10]) == SUMMARIES[:10]
    assert home.summaries() == SUMMARIES
    assert home.game(GAMES[0].id) == GAMES[0]


def test_a_change_to_a_game_whose_shard_is_lost_loses_no_other(home):
    for path in home.folder.glob("index/[0-9]*"):
        path.unlink()
    noted = home.record(GAMES[0].id, Note("kept"))
    assert home.summaries() == [summarize(noted), *SUMMARIES[1:]]


@pytest.mark.parametrize("room", [2, 3])
def test_a_change_saved_as_the_disk_fills_shows_at_once_and_later(home, room):
    home.library.store.room = room
    home.record(GAMES[0].id, Note("last"))
    assert home.recent().finished[0].note == home.summaries()[0].note == "last"
    home.library.store.room = 10**6
    home.record(GAMES[1].id, Note("next"))
    again = Home(home.folder)
    assert [s.note for s in again.recent().finished[:2]] == [s.note for s in again.summaries()[:2]] == ["last", "next"]


def test_an_index_of_another_version_is_rebuilt(home, monkeypatch):
    for path in home.folder.glob("index/*"):
        path.write_text(path.read_text().replace('"Ann"', '"Old"'))
    monkeypatch.setattr(index, "VERSION", index.VERSION + 1)
    assert list(home.recent().finished[:10]) == SUMMARIES[:10]
    assert home.summaries() == SUMMARIES


def test_the_latest_stay_right_as_games_are_deleted_and_dated(home):
    left = [game.id for game in GAMES]
    home.record(left[0], Dated("2004-01-01T12:00:00.000+00:00"))
    left.append(left.pop(0))
    while left:
        assert [summary.id for summary in home.recent().finished[:10]] == left[:10]
        home.record(left.pop(0), Delete(True))
    assert home.recent().finished == ()


def test_a_file_removed_behind_the_apps_back_leaves_history(home):
    (home.folder / f"games/{GAMES[0].id}.json").unlink()
    assert home.summaries() == SUMMARIES[1:]
    assert home.recent().finished[0] == SUMMARIES[1]


def test_a_rebuild_lets_other_tasks_run_and_reports_progress(home, monkeypatch):
    monkeypatch.setattr("companion.progress._BREATH_SECONDS", 0)
    shutil.rmtree(home.folder / "index")
    reported = []

    async def watch():
        rebuild = asyncio.create_task(home.library.recent(lambda doing, done, total: reported.append((done, total))))
        while not reported:
            await asyncio.sleep(0)
        assert not rebuild.done()
        await rebuild

    home.run(watch())
    assert reported == [(done, 25) for done in range(1, 26)]


def test_queries_find_what_a_search_by_hand_does(home):
    home.record(GAMES[2].id, Delete(True))
    home.add(then(GAMES[1], Note("here")), then(GAMES[1], Note("there")))
    games, everything = home.run(home.library.repository.game_list()), home.summaries()
    kept = [game for game in everything if game.id != GAMES[2].id]
    assert [game.id for game in games.deleted()] == [GAMES[2].id] and games.kept() == kept
    assert games.kept("europe") == [game for game in kept if game.edition.key == "europe"] != []
    with_ann = [game for game in kept if game.edition.key == "usa" and any(r.name == "Ann" for r in game.results)]
    assert games.kept("usa", lambda name: name == "Ann") == with_ann != []
    assert [[copy.note for copy in copies] for copies in games.contested()] == [["here", "there"]]
