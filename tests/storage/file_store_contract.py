"""What every store must do. Plain functions, so that they also run inside Pyodide against the browser's storage."""

import asyncio

from companion.rules.editions.printed import editions
from companion.rules.model.facts import Player, Route
from companion.session.library import Library


async def reads_back_what_was_written(store):
    assert await store.read("games/a.json") is None
    await store.write("games/a.json", b"first")
    await store.write("games/a.json", "Zoë\0".encode())
    assert await store.read("games/a.json") == "Zoë\0".encode()


async def writes_many_files_at_once(store):
    assert await store.write("games/a.json", b"first") is True
    before = store.stamp("games/a.json")
    await store.write_all({"games/a.json": b"second", "games/b.json": b"new"})
    assert [await store.read(name) for name in await store.names("games")] == [b"second", b"new"]
    assert store.stamp("games/a.json") != before


async def lists_one_folder_in_order(store):
    assert await store.names("games") == []
    for name in ("games/b.json", "games/a.json", "games-old/c.json", "settings.json"):
        await store.write(name, b"{}")
    assert await store.names("games") == ["games/a.json", "games/b.json"]


async def sets_aside_without_overwriting(store):
    aside = []
    for content in (b"one", b"two"):
        await store.write("games/a.json", content)
        aside.append(await store.set_aside("games/a.json"))
    assert await store.read("games/a.json") is None
    assert [await store.read(name) for name in aside] == [b"one", b"two"]
    assert await store.names("damaged") == sorted(aside)


async def stamp_changes_with_the_file(store):
    missing = store.stamp("games/a.json")
    await store.write("games/a.json", b"1")
    first = store.stamp("games/a.json")
    assert missing != first == store.stamp("games/a.json")
    await store.write("games/a.json", b"12")
    assert store.stamp("games/a.json") != first


async def lock_keeps_writers_apart(store):
    async def add():
        async with store.lock():
            before = await store.read("count") or b""
            await asyncio.sleep(0)
            await store.write("count", before + b"x")

    await asyncio.gather(*(add() for _ in range(10)))
    assert await store.read("count") == b"x" * 10


async def keeps_a_game_for_the_next_start(store):
    session = await (await Library.open(store)).start(editions()["usa"], [Player("a", "red"), Player("b", "blue")])
    await asyncio.gather(*(session.record(Route("a", length)) for length in (3, 4, 6, 2)))
    library = await Library.open(store)
    game = (await library.session(await library.game_in_progress())).game
    assert game == session.game
    assert game.position.holdings["a"].route_points == 28


CHECKS = [
    reads_back_what_was_written,
    writes_many_files_at_once,
    lists_one_folder_in_order,
    sets_aside_without_overwriting,
    stamp_changes_with_the_file,
    lock_keeps_writers_apart,
    keeps_a_game_for_the_next_start,
]
