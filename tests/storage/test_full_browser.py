import asyncio
from functools import partial
from types import SimpleNamespace

import pytest

from companion.exchange.merge import MergeOutcome
from companion.rules.game.entries import Note
from companion.session.library import Library
from companion.storage.browser import BrowserStore
from companion.storage.file_store import StorageError
from tests.history.seasons import Home, backup_of, season
from tests.saying import refused

GAMES = list(season(4))
FULL = "This phone's storage is full. Keep this page open and free some space, or the latest scores will be lost."


class QuotaExceeded(Exception):
    name = "QuotaExceededError"


class Store:
    denied = full = lost = False
    room = 10**9  # In bytes.
    held = ()

    def __init__(self):
        self.files = {}

    async def read(self, name):
        if self.lost:
            raise ConnectionError
        return SimpleNamespace(to_bytes=lambda: self.files[name]) if name in self.files else None

    async def names(self, prefix):
        return [name for name in self.files if name.startswith(prefix)]

    async def write(self, files):
        if self.full or sum(map(len, (self.files | dict(files)).values())) > self.room:
            raise QuotaExceeded
        if self.lost:
            self.held = [(name, SimpleNamespace(to_bytes=partial(bytes, content))) for name, content in files]
        else:
            self.files.update(files)
        return not self.lost


def test_what_a_full_store_refused_is_still_read_and_is_saved_once_there_is_room():
    database, warnings = Store(), []
    store = BrowserStore(database, warnings.append)

    async def play():
        await store.write("games/a.json", b"1")
        database.full = True
        await store.write("games/a.json", b"12")
        await store.write("games/b.json", b"3")
        assert (database.files, warnings) == ({"games/a.json": b"1"}, [FULL])
        assert await store.read("games/a.json") == b"12"
        assert await store.names("games") == ["games/a.json", "games/b.json"]
        database.full = False
        await store.write("settings.json", b"4")

    asyncio.run(play())
    assert database.files == {"games/a.json": b"12", "games/b.json": b"3", "settings.json": b"4"}
    assert warnings == [FULL, ""]


def test_a_lost_store_still_reads_what_was_in_use_and_gets_the_held_files_at_the_next_start():
    database, warnings = Store(), []
    database.files["index/recent.json"] = b"index"

    async def play():
        store = await BrowserStore.open(database, warnings.append)
        await store.read("index/recent.json")
        database.lost = True
        await store.write("games/a.json", b"1")
        await store.write("settings.json", b"2")
        assert await store.read("index/recent.json") == b"index"
        database.lost = False
        await BrowserStore.open(database, warnings.append)

    asyncio.run(play())
    assert database.files == {"index/recent.json": b"index", "games/a.json": b"1", "settings.json": b"2"}
    assert warnings == []


def test_play_goes_on_in_a_full_store_and_knows_that_it_is_not_saved():
    database = Store()

    async def play():
        session = await (await Library.open(BrowserStore(database, print))).start(GAMES[0].edition, GAMES[0].players)
        database.full = True
        await session.record(Note("in memory"))
        assert session.game.note == "in memory" and not session.safe
        database.full = False
        await session.record(Note("stored"))
        assert session.safe

    asyncio.run(play())


@pytest.mark.parametrize("trouble", ["full", "lost"])
@pytest.mark.parametrize("backup", [backup_of(GAMES), backup_of([], names=["Ann"])], ids=["games", "settings"])
def test_a_restore_that_reaches_only_the_memory_is_no_success(trouble, backup):
    home = Home(None, BrowserStore(database := Store(), print))
    home.add(GAMES[0])
    setattr(database, trouble, True)
    with refused(StorageError, "storage is full|not letting the app save|could not read"):
        home.restore(backup)


def test_a_restore_that_runs_out_of_room_counts_what_is_stored_and_leaves_room_to_play(monkeypatch):
    monkeypatch.setattr("companion.exchange.merge._BATCH", 2)
    database, warnings = Store(), []
    home = Home(None, BrowserStore(database, warnings.append))
    database.room = len(backup_of(GAMES[:3])) + 4000
    with refused(StorageError, "storage is full.*stopped after 2 games"):
        home.add(*GAMES)
    assert [summary.id for summary in home.summaries()] == [game.id for game in GAMES[:2]]
    home.record(GAMES[0].id, Note("kept"))
    assert b"kept" in database.files[f"games/{GAMES[0].id}.json"] and warnings[-1] == ""
    database.room = 10**9
    assert home.add(*GAMES) == {MergeOutcome.KNOWN: 2, MergeOutcome.ADDED: 2}
