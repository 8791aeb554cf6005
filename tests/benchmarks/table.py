"""Times a shared table and loads it, with light clients that speak Flet's protocol over loopback.

    python -m tests.benchmarks.table [--taps N]

A tap is timed from sending it until a phone has the packet that changes its screen, save included. The lone phone has
a server without `--share`. Both are tapped in turn, so that noise falls on them alike.
"""

import argparse
import signal
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import psutil

from companion.platforms.server.memory import QUIET_SECONDS
from tests.browser.harness import BOUNCE, PATIENCE, Server
from tests.platforms.light_client import EVENT
from tests.sharing.party import PLAYERS, Handset, Tab, add_ticket, invite, shared_server, sit, start_games, stored_game

NAMES = [player.name for player in PLAYERS]
COLORS = {player.name: player.color for player in PLAYERS}
TICKETS = ("Atlanta – Montréal", "Atlanta – New York", "Boston – Miami")
WARM_UP = 10
TABLES, CLAIMS_EACH, EVENINGS = 10, 6, 2
SETTLE = QUIET_SECONDS + 2
COUNTING_SERVER = """
import signal, sys
from companion.cli import main
signal.signal(signal.SIGUSR1, lambda *_: print("blocks", sys.getallocatedblocks(), flush=True))
main()
"""


def seat_five(server, game_id):
    """The owner holds the first seat, and four guests the others."""
    host = Handset(server.url)
    link = invite(host, game_id)
    return [host.open("home", f"game/{game_id}"), *(sit(Handset(link).open(), name) for name in NAMES[1:])]


def deal(tab, name, asks_whose):
    tab.tap("tickets-title")
    if asks_whose:
        tab.tap(f"play-secrets.show {COLORS[name]}")
    for title in TICKETS:
        add_ticket(tab, title)
    tab.tap("tickets-hand.hide")
    tab.see(f"{name} claims 1")


def timed_tap(pool, tapper, name, tabs):
    """The seconds until each of the tabs has its change."""

    def incoming(tab):
        while (packet := tab.socket.recv(PATIENCE))[0] != 0:
            pass
        return time.perf_counter(), packet

    target, event = tapper.wait(lambda: tapper._button(name), name)
    batch = [pool.submit(incoming, tab) for tab in tabs]
    time.sleep(BOUNCE / 4)
    start = time.perf_counter()
    tapper._send(EVENT, {"target": target, "name": event, "data": None})
    results = [future.result() for future in batch]
    for tab, (_, packet) in zip(tabs, results, strict=True):
        tab.take(packet)
    return [at - start for at, _ in results]


def five_against_one(folder, taps):
    (lone_game,), (game,) = start_games(folder / "one", players=5), start_games(folder / "five", players=5)
    with ExitStack() as stack, ThreadPoolExecutor(5) as pool:
        lone = Tab(stack.enter_context(Server(folder / "one")).url)
        tabs = seat_five(stack.enter_context(shared_server(folder / "five")), game)
        for tab in (lone, *tabs):
            stack.callback(tab.close)
        for name, tab in zip(NAMES, tabs, strict=True):
            deal(lone, name, True)
            deal(tab, name, tab is tabs[0])
        times = {
            "one phone alone": [],
            "the phone that tapped": [],
            "the others, on average": [],
            "the last of them": [],
        }
        for number in range(WARM_UP + taps):
            seat, claim = number % 5, f"claim {PLAYERS[number % 5].color} 1"
            alone, shared = timed_tap(pool, lone, claim, [lone]), timed_tap(pool, tabs[seat], claim, tabs)
            own = shared.pop(seat)
            if number >= WARM_UP:
                for found, figure in zip(
                    times.values(), (*alone, own, statistics.mean(shared), max(shared)), strict=True
                ):
                    found.append(figure * 1000)
        for data, game_id in ((folder / "one", lone_game), (folder / "five", game)):
            assert routes_in(data, game_id) == WARM_UP + taps
    print(f"Five players with three tickets each, {taps} claims")
    yardstick = statistics.median(times["one phone alone"])
    for name, found in times.items():
        median, p95 = statistics.median(found), statistics.quantiles(found, n=20, method="inclusive")[-1]
        print(f"  {name:<24} median {median:5.1f} ms ({median / yardstick:.2f}x)  p95 {p95:5.1f} ms")


def routes_in(data_dir, game_id):
    return sum(len(holding.routes) for holding in stored_game(data_dir, game_id).position.holdings.values())


def evening(server, games):
    """Every phone at every table claims at once, round after round. Each must end by showing every claim."""
    tables = [seat_five(server, game) for game in games]
    phones = [(tab, name) for tabs in tables for tab, name in zip(tabs, NAMES, strict=True)]
    for count in range(1, CLAIMS_EACH + 1):
        for tab, name in phones:
            tab.press(f"claim {COLORS[name]} 1")
        for tab, _ in phones:
            tab.see_all([f"{name}, {count} point" for name in NAMES])
        time.sleep(BOUNCE)
    busy = memory(server)
    for tab, _ in phones:
        tab.close()
    return busy


def memory(server):
    """Python keeps freed memory for its next objects, so only the count of blocks in use can fall."""
    server.process.send_signal(signal.SIGUSR1)
    blocks = next(int(line.split()[1]) for line in server.process.stdout if line.startswith("blocks "))
    return f"{blocks:,} blocks in use, {psutil.Process(server.process.pid).memory_info().rss / 1e6:.0f} MB resident"


def ten_tables(folder):
    first, *games = start_games(folder, 1 + TABLES * EVENINGS, players=5)
    print(f"{TABLES} tables of five, {CLAIMS_EACH} claims from each phone, {EVENINGS} times over with new games")
    with Server(folder, "--share", command=[sys.executable, "-c", COUNTING_SERVER]) as server:
        evening(server, [first])  # Loads the code that every table uses.
        time.sleep(SETTLE)
        print(f"  before they come: {memory(server)}")
        for number in range(EVENINGS):
            tonight = games[number * TABLES :][:TABLES]
            busy = evening(server, tonight)
            time.sleep(SETTLE)
            saved, made = sum(routes_in(folder, game) for game in tonight), TABLES * 5 * CLAIMS_EACH
            print(f"  {saved} of {made} claims saved. In play: {busy}. After: {memory(server)}")
            assert saved == made
        assert "Traceback" not in server.errors, server.errors


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=100, help="at most 200, when the trains run out")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        five_against_one(Path(folder), args.taps)
        ten_tables(Path(folder) / "ten")


if __name__ == "__main__":
    main()
