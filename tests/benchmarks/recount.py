"""How often a recount finds planted slips: `python -m tests.benchmarks.recount [GAMES [FIRST_SEED]]`.

GAMES is for each kind of table with one slip. Two slips take longer, and get a quarter as many.
"""

import gc
import sys
import time
from itertools import pairwise
from statistics import median, quantiles

from companion.rules.disputes.recount import Search
from tests.planted_slips import BASES, WAYS, by_kind, found, planted_games, put_right, recount_of

GAMES, FIRST_SEED = 280, 10_000  # The odds were set with seeds below 300 in view.
SLIPS = {"One slip": (1, False), "Two, on two players": (2, False), "Two, on one player": (2, True)}
TABLES = [(way, basis) for way in WAYS for basis in BASES if (way, basis) != ("lengths", "play")]


def share(hits):
    return f"{sum(hits) / len(hits):.1%}"


def timed(game):
    """The whole search and its longest step, in milliseconds of processor time."""
    recount = recount_of(game, game.entered, game.readings)
    marks = [time.process_time()]
    search = Search(recount)
    marks += (time.process_time() for _ in search.steps())
    search.findings.likeliest()
    marks.append(time.process_time())
    return 1000 * (marks[-1] - marks[0]), 1000 * max(b - a for a, b in pairwise(marks))


def report(title, seeds, slips, one_player):
    print(f"{title}, {len(seeds)} games of each kind")
    games, hits, right, times = [], [], [], []
    for way, basis in TABLES:
        some = planted_games(seeds, way, basis, slips, one_player)
        gc.freeze()  # Or a search would be charged for going through all these games.
        times += map(timed, some[:28])
        named = [found(game) for game in some]
        fixed = [hit or put_right(game) for game, hit in zip(some, named, strict=True)]
        print(f"  {way:8}{basis:8}named {share(named):8}put right {share(fixed)}", flush=True)
        games, hits, right = games + some, hits + named, right + fixed
    print(f"  {'all':16}named {share(hits):8}put right {share(right)}")
    print("  by slip:", ", ".join(f"{kind} {rate:.1%}" for kind, rate in by_kind(games, hits).items()))
    editions = {}
    for game, hit in zip(games, hits, strict=True):
        editions.setdefault(game.entered.edition.key, []).append(hit)
    print("  by edition:", ", ".join(f"{key} {share(some)}" for key, some in editions.items()))
    if slips == 1:
        print("  marker only:", share([found(game, hide="trains_left") for game in games[::5]]))
    whole, steps = zip(*times, strict=True)
    slow = quantiles(whole, n=20)[-1]
    print(f"  search: median {median(whole):.0f} ms, 95% within {slow:.0f} ms; longest step {max(steps):.0f} ms")


def main():
    games, first = [*map(int, sys.argv[1:]), *(GAMES, FIRST_SEED)[len(sys.argv) - 1 :]]
    for title, (slips, one_player) in SLIPS.items():
        report(title, range(first, first + games // slips**2), slips, one_player)


if __name__ == "__main__":
    main()
