import asyncio
import errno
import os
import shutil
import subprocess
import sys

import pytest

from companion.errors import CompanionError
from companion.rules.editions.printed import editions
from companion.rules.game.entries import Note
from companion.rules.model.facts import Player, Route
from companion.session.library import Library
from companion.storage.disk import DiskStore
from companion.storage.file_store import StorageError
from tests.saying import refused
from tests.storage.file_store_contract import CHECKS

PLAYERS = [Player("a", "red", "Ann"), Player("b", "blue", "Bo")]


async def start(folder, *actions):
    session = await (await Library.open(DiskStore(folder))).start(editions()["usa"], PLAYERS)
    for action in actions:
        await session.record(action)
    return session


async def reopen(folder, game_id):
    return (await (await Library.open(DiskStore(folder))).session(game_id)).game


def file_of(folder, session):
    return folder / "games" / f"{session.game.id}.json"


@pytest.mark.parametrize("check", CHECKS)
def test_contract(check, tmp_path):
    asyncio.run(check(DiskStore(tmp_path)))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: "",
        lambda text: text[: len(text) // 2],
        lambda text: "[]",
        lambda text: text.replace('"length":3', '"length":"3"'),
        lambda text: text.replace('"kind":"route"', '"kind":"teleport"').replace('"format":2', '"format":1'),
        lambda text: text.replace('"trains":45', '"trains":0'),
    ],
)
def test_a_damaged_file_is_set_aside_and_reported_and_the_others_open(tmp_path, spoil):
    async def scenario():
        good, bad = await start(tmp_path, Route("a", 6)), await start(tmp_path, Route("a", 3))
        spoiled = spoil(file_of(tmp_path, bad).read_text())
        file_of(tmp_path, bad).write_text(spoiled)
        library = await Library.open(DiskStore(tmp_path))
        with pytest.raises(CompanionError):
            await library.session(bad.game.id)
        (aside,) = (tmp_path / "damaged").iterdir()
        assert aside.read_text() == spoiled
        assert aside.name in library.notices[0]
        assert (await library.session(await library.game_in_progress())).game == good.game

    asyncio.run(scenario())


def test_a_file_damaged_during_play_is_replaced_from_memory(tmp_path):
    async def scenario():
        session = await start(tmp_path, Route("a", 6))
        file_of(tmp_path, session).write_text("{")
        await session.record(Route("a", 1))
        assert (await reopen(tmp_path, session.game.id)).position.holdings["a"].route_points == 16
        assert [file.read_text() for file in (tmp_path / "damaged").iterdir()] == ["{"]

    asyncio.run(scenario())


def test_a_newer_format_is_explained_and_left_untouched(tmp_path):
    async def scenario():
        session = await start(tmp_path)
        files = [file_of(tmp_path, session), tmp_path / "settings.json"]
        for file in files:
            file.write_text(file.read_text().replace('"format":2', '"format":99'))
        before = [file.read_text() for file in files]
        for attempt in (session.record(Route("a", 1)), reopen(tmp_path, session.game.id)):
            with refused(StorageError, "newer version"):
                await attempt
        await start(tmp_path, Route("a", 1))
        assert [file.read_text() for file in files] == before

    asyncio.run(scenario())


def test_a_full_disk_refuses_the_tap_clearly_and_loses_nothing(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    async def scenario():
        session = await start(tmp_path, Route("a", 6))
        before = session.game
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            with refused(StorageError, "disk is full"):
                await session.record(Route("a", 5))
            assert session.game == before == await reopen(tmp_path, before.id)
        await session.record(Route("a", 1))
        assert (await reopen(tmp_path, before.id)).position.holdings["a"].route_points == 16

    asyncio.run(scenario())


def test_a_lost_index_is_rebuilt(tmp_path):
    async def scenario():
        session = await start(tmp_path)
        shutil.rmtree(tmp_path / "index")
        (tmp_path / "settings.json").write_text("?")
        assert await (await Library.open(DiskStore(tmp_path))).game_in_progress() == session.game.id

    asyncio.run(scenario())


WRITER = """
import asyncio, sys
from pathlib import Path
from companion.session.library import Library
from companion.rules.game.entries import Note
from companion.storage.disk import DiskStore

async def main(folder, game_id, name):
    session = await (await Library.open(DiskStore(Path(folder)))).session(game_id)
    for number in range(60):
        await session.record(Note(f"{name} {number}"))

asyncio.run(main(*sys.argv[1:]))
"""


def test_two_processes_on_one_folder_lose_nothing(tmp_path):
    game_id = asyncio.run(start(tmp_path)).game.id
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, tmp_path, game_id, name]) for name in "xy"]
    assert [writer.wait() for writer in writers] == [0, 0]
    notes = [entry.action for entry in asyncio.run(reopen(tmp_path, game_id)).entries]
    assert sorted(notes, key=str) == sorted((Note(f"{name} {n}") for name in "xy" for n in range(60)), key=str)


# One parent forks each victim, since starting Python 200 times would take most of a minute.
KILLER = """
import asyncio, itertools, json, os, random, signal, sys, time
from pathlib import Path
from companion.session.library import Library
from companion.rules.editions.printed import editions
from companion.rules.game.entries import Note
from companion.rules.model.facts import Player
from companion.storage.disk import DiskStore

async def write_for_ever(pipe):
    library = await Library.open(DiskStore(Path(sys.argv[1])))
    for number in itertools.count():
        if number % 4 == 0:
            session = await library.start(editions()["usa"], [Player("a", "red"), Player("b", "blue")])
        game = await session.record(Note("x" * 20_000))
        os.write(pipe, f"{game.id} {game.entries[-1].id}\\n".encode())

random.seed(1)
for _ in range(200):
    out, into = os.pipe()
    if not (child := os.fork()):
        try:
            asyncio.run(write_for_ever(into))
        finally:
            os._exit(1)
    os.close(into)
    with open(out) as acknowledged:
        first = acknowledged.readline()
        time.sleep(random.uniform(0, 0.015))
        os.kill(child, signal.SIGKILL)
        assert os.waitpid(child, 0)[1] == signal.SIGKILL
        print(first + acknowledged.read(), end="", flush=True)
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_200_kills_in_mid_write_lose_no_acknowledged_entry(tmp_path):
    done = subprocess.run([sys.executable, "-c", KILLER, tmp_path], capture_output=True, text=True, check=True)
    acknowledged = {tuple(line.split()) for line in done.stdout.splitlines()}

    async def stored():
        library = await Library.open(DiskStore(tmp_path))
        games = [(await library.session(summary.id)).game for summary in (await library.recent()).unfinished]
        assert library.notices == []
        return {(game.id, entry.id) for game in games for entry in game.entries}

    assert len(acknowledged) >= 200
    assert acknowledged <= asyncio.run(stored())
