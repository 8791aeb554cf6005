import asyncio
from functools import partial
from types import SimpleNamespace

from companion.storage.browser import BrowserStore

FULL = "This phone's storage is full. Keep this page open and free some space, or the latest scores will be lost."


class QuotaExceeded(Exception):
    name = "QuotaExceededError"


class Store:
    denied = full = lost = False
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
        if self.full:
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
