"""The server's memory over 50 five-player games, each played to its verdict on a page of its own.

    python -m tests.benchmarks.memory [--games N]

The pages are light clients, which send the same packets as a browser.
"""

import argparse
import tempfile

import psutil

from tests.browser.flows import finish_game, start_game
from tests.browser.harness import Server
from tests.platforms.light_client import LightClient

COLORS = ("Red", "Blue", "Green", "Yellow", "Black")


def play(url):
    with LightClient(url) as page:
        start_game(page, COLORS)
        for length in (1, 2, 3, 4, 5, 6) * 2:
            for color in COLORS:
                page.tap(f"claim {color.lower()} {length}")
        finish_game(page, {color: [4 + seat, -9] for seat, color in enumerate(COLORS)}, "Black")
        page.see("Black wins")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        process = psutil.Process(server.process.pid)
        print(f"at start        {process.memory_info().rss / 1e6:.1f} MB resident")
        for game in range(1, games + 1):
            play(server.url)
            if game in (1, 5, games) or game % 10 == 0:
                print(f"after game {game:<4} {process.memory_info().rss / 1e6:.1f} MB")
        assert server.errors == "", server.errors


if __name__ == "__main__":
    main()
