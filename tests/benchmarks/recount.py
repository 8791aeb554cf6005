"""How often a recount finds a planted slip: `python -m tests.benchmarks.recount [FIRST_SEED]`."""

import sys

from tests.planted_slips import KINDS, planted_games, rates

GAMES = 1000


def main():
    first = int(sys.argv[1]) if sys.argv[1:] else 0
    games = planted_games(range(first, first + GAMES))
    columns = {
        "both, in 3": rates(games, 3),
        "both, first": rates(games, 1),
        "marker, in 3": rates(games, 3, hide="trains_left"),
        "trains, in 3": rates(games, 3, hide="marker"),
    }
    print(f"{'':18}", *(f"{head:>13}" for head in columns))
    for kind in (*KINDS, "all"):
        print(f"{kind:18}", *(f"{column[kind]:13.1%}" for column in columns.values()))


if __name__ == "__main__":
    main()
