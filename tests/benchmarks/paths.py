"""The longest path against a plain search, and the slowest legal networks.

python -m tests.benchmarks.paths          the figures
python -m tests.benchmarks.paths --hunt   look for slower networks, and print them for slow-networks.jsonl
"""

import argparse
import json
import random
import sys
import time
from collections import defaultdict
from pathlib import Path

from companion.rules.model.board import load_board
from companion.rules.network.paths import longest_path

DATA = Path(__file__).parents[1] / "data"
BOARDS = ("usa", "europe", "nordic", "switzerland", "germany", "india", "new-york", "london")
TRAINS = 45  # The most that any edition gives a player.
TARGETS = {"ordinary": 10, "dense": 100}


def baseline(routes):
    """A plain exhaustive search from every city, with a bit mask of used routes."""
    exits = defaultdict(list)
    for index, (a, b, length) in enumerate(routes):
        exits[a].append((1 << index, b, length))
        exits[b].append((1 << index, a, length))

    def walk(city, used):
        best = 0
        for route, onward, length in exits[city]:
            if not used & route:
                total = length + walk(onward, used | route)
                if total > best:
                    best = total
        return best

    return max((walk(city, 0) for city in exits), default=0)


def read_networks(name):
    return [json.loads(line) for line in (DATA / name).read_text(encoding="utf-8").splitlines()]


def board_routes(board):
    """One track of each link, as a player may not own two."""
    return [(a, b, min(track.length for track in tracks)) for (a, b), tracks in load_board(board).links.items()]


def trains(routes):
    return sum(length for _, _, length in routes)


def cities(routes):
    return {city for a, b, _ in routes for city in (a, b)}


def loops(routes):
    """How many independent loops a connected network has."""
    return len(routes) - len(cities(routes)) + 1


def grow(rng, choices, routes=(), *, loop_weight=1, short_power=0, stray=0.0):
    """Claim routes until the trains run out: next to those held, or with the chance `stray` anywhere."""
    routes = list(routes)
    while True:
        held, left = cities(routes), TRAINS - trains(routes)
        free = [route for route in choices if route[2] <= left and route not in routes]
        if routes and rng.random() >= stray:
            free = [route for route in free if route[0] in held or route[1] in held]
        if not free:
            return routes
        weights = [(loop_weight if a in held and b in held else 1) / length**short_power for a, b, length in free]
        routes += rng.choices(free, weights)


def fresh_ordinary(rng, board):
    return grow(rng, board_routes(board))


def fresh_dense(rng, board):
    """The most tangled of many tries, among those that the baseline can finish."""
    choices = board_routes(board)
    tries = (grow(rng, choices, loop_weight=30, short_power=2) for _ in range(40))
    return max(tries, key=lambda routes: loops(routes) if len(routes) < 30 and loops(routes) <= 10 else 0)


def timed(solve, routes, repeats=3):
    """The best time in ms, and the answer. Processor time, so that other programs disturb it less."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        answer = solve(routes)
        times.append((time.process_time() - start) * 1000)
    return min(times), answer


def compare(label, networks, target):
    plain = ours = 0
    for routes in networks:
        plain_ms, length = timed(baseline, routes)
        our_ms, path = timed(longest_path, routes)
        assert path.length == length, routes
        plain, ours = plain + plain_ms, ours + our_ms
    print(f"{label:16}{len(networks):9}{plain:13.1f}{ours:9.2f}{plain / ours:8.0f}x{target:7}x")
    return plain / ours >= target


def calls(routes):
    """The work as a count of calls, which unlike a time is the same in every run."""
    count = 0

    def note(frame, event, argument):
        nonlocal count
        count += event in ("call", "c_call")

    sys.setprofile(note)
    longest_path(routes)
    sys.setprofile(None)
    return count


def hunt(rng, board, steps):
    """Anneal towards the network that takes the most work, swapping a few routes at each step."""
    choices = board_routes(board)
    routes, work, slowest = [], 1, (0, [])
    for step in range(steps):
        kept = rng.sample(routes, max(0, len(routes) - rng.randint(1, 3)))
        changed = grow(rng, choices, kept, loop_weight=rng.choice((1, 4)), short_power=2, stray=0.05)
        changed_work = calls(changed)
        if changed_work >= work * rng.random() ** (0.2 * (1 - step / steps)):
            routes, work = changed, changed_work
            slowest = max(slowest, (work, sorted(routes)))
    return slowest


def figures(rng):
    cases = read_networks("networks.jsonl")
    fresh = {
        "ordinary": [fresh_ordinary(rng, board) for board in ("usa", "europe", "india") for _ in range(60)],
        "dense": [fresh_dense(rng, board) for board in ("usa", "europe") for _ in range(5)],
    }
    print(f"{'set':16}{'networks':>9}{'baseline ms':>13}{'ours ms':>9}{'ratio':>9}{'target':>8}")
    met = []
    for kind, target in TARGETS.items():
        stored = [case["routes"] for case in cases if case["kind"] == kind and len(case["routes"]) < 30]
        met += compare(kind, stored, target), compare(f"fresh {kind}", fresh[kind], target)

    print("\nNetworks of 30 routes or more, then the slowest found on each board:")
    for case in [case for case in cases if len(case["routes"]) >= 30] + read_networks("slow-networks.jsonl"):
        ms, path = timed(longest_path, case["routes"])
        assert path.length == case["longest_path"], case
        print(f"{case.get('board') or case['kind']:16}{len(case['routes']):3} routes{ms:8.2f} ms")
    return all(met)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--hunt", nargs="*", choices=BOARDS, metavar="BOARD")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = random.Random(options.seed)
    if options.hunt is None:
        sys.exit(0 if figures(rng) else "A target was missed.")
    for board in options.hunt or BOARDS:
        _, routes = max(hunt(rng, board, steps=1000) for _ in range(3))
        case = {"board": board, "routes": routes, "longest_path": baseline(routes)}
        print(json.dumps(case, ensure_ascii=False), flush=True)


if __name__ == "__main__":
    main()
