"""What every shelf must do. Plain functions, so that they also run inside Pyodide against the browser's storage."""

import asyncio

from companion.club import Club
from companion.rules.edition import editions
from companion.rules.position import Player, Route


async def reads_back_what_was_written(shelf):
    assert await shelf.read("games/a.json") is None
    await shelf.write("games/a.json", b"first")
    await shelf.write("games/a.json", "Zoë\0".encode())
    assert await shelf.read("games/a.json") == "Zoë\0".encode()


async def lists_one_folder_in_order(shelf):
    assert await shelf.names("games") == []
    for name in ("games/b.json", "games/a.json", "games-old/c.json", "settings.json"):
        await shelf.write(name, b"{}")
    assert await shelf.names("games") == ["games/a.json", "games/b.json"]


async def sets_aside_without_overwriting(shelf):
    aside = []
    for content in (b"one", b"two"):
        await shelf.write("games/a.json", content)
        aside.append(await shelf.set_aside("games/a.json"))
    assert await shelf.read("games/a.json") is None
    assert [await shelf.read(name) for name in aside] == [b"one", b"two"]
    assert await shelf.names("damaged") == sorted(aside)


async def stamp_changes_with_the_file(shelf):
    missing = shelf.stamp("games/a.json")
    await shelf.write("games/a.json", b"1")
    first = shelf.stamp("games/a.json")
    assert missing != first == shelf.stamp("games/a.json")
    await shelf.write("games/a.json", b"12")
    assert shelf.stamp("games/a.json") != first


async def lock_keeps_writers_apart(shelf):
    async def add():
        async with shelf.lock():
            before = await shelf.read("count") or b""
            await asyncio.sleep(0)
            await shelf.write("count", before + b"x")

    await asyncio.gather(*(add() for _ in range(10)))
    assert await shelf.read("count") == b"x" * 10


async def keeps_a_game_for_the_next_start(shelf):
    table = await (await Club.open(shelf)).start(editions()["usa"], [Player("a", "red"), Player("b", "blue")])
    await asyncio.gather(*(table.record(Route("a", length)) for length in (3, 4, 6, 2)))
    club = await Club.open(shelf)
    game = (await club.table(await club.game_in_progress())).game
    assert game == table.game
    assert game.position.holdings["a"].route_points == 28


CHECKS = [
    reads_back_what_was_written,
    lists_one_folder_in_order,
    sets_aside_without_overwriting,
    stamp_changes_with_the_file,
    lock_keeps_writers_apart,
    keeps_a_game_for_the_next_start,
]
