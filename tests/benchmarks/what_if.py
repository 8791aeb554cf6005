"""Does it matter? on its slowest known game, against a plain search: `python -m tests.benchmarks.what_if`."""

import gc
import statistics
import time
from functools import _lru_cache_wrapper
from itertools import product
from pathlib import Path

from companion.exchange.sheet import read_sheet
from companion.rules.disputes.flips import flipped
from companion.rules.disputes.what_if import WhatIf
from companion.rules.mechanics.base import mechanics_on
from companion.rules.network import reach, tally, tickets
from companion.rules.network.lines import joined, networks

SHEET = Path(__file__).parents[1] / "data" / "what-if-slow.json"
ROUNDS = 5


def loans_of(position, holding):
    return tuple(
        tuple(each) for mechanic in mechanics_on(position.edition) for each in mechanic.loans(position, holding)
    )


def plain_ticket_points(position, holding):
    """Every ticket against every choice of borrowed routes. Those that the table called completed are served first."""
    board, choices = position.edition.map, []
    for pick in product(*([None, *options] for options in loans_of(position, holding))):
        network = networks([*holding.ticket_links, *(loan.link for loan in pick if loan)])
        served = points = 0
        for ticket in holding.tickets.values():
            start = board.ends(ticket.cities[0]) if ticket.cities else ()
            prize = next((pays for goal, pays in ticket.goals if joined(network, start, board.ends(goal))), 0)
            served += ticket.points if prize and ticket.completed else 0
            points += {True: ticket.points, False: -ticket.points, None: prize or -ticket.points}[ticket.completed]
        choices.append((served, points))
    return max(choices)[1]


def plain(position, flips):
    """It judges only the tickets, and only of a player whose routes, tickets or loans the flip changed."""
    judged = {}
    for after in (flipped(position, [flip]) for flip in flips):
        for holding in after.holdings.values():
            key = holding.named, tuple(holding.tickets.values()), loans_of(after, holding)
            if key not in judged:
                judged[key] = plain_ticket_points(after, holding)


def forget():
    for module in (reach, tally, tickets):
        for cached in vars(module).values():
            if isinstance(cached, _lru_cache_wrapper):
                cached.cache_clear()


def seconds(work, *args):
    gc.collect()
    start = time.process_time()
    work(*args)
    return time.process_time() - start


def main():
    position = read_sheet(SHEET.read_bytes()).position
    flips, rounds = WhatIf(position).flips, []
    for _ in range(ROUNDS):
        forget()
        whole = seconds(lambda: WhatIf(position).hinges)
        forget()
        what_if = WhatIf(position)
        slowest = 0.0
        for flip in flips:
            start = time.process_time()
            what_if.result([flip])
            slowest = max(slowest, time.process_time() - start)
        baseline = seconds(plain, position, flips)
        rounds.append((baseline, whole, baseline / whole, slowest))
    baseline, whole, ratio, slowest = map(statistics.median, zip(*rounds, strict=True))
    print(f"{len(flips)} calls: plain {baseline:.2f} s, the app {whole:.2f} s, {ratio:.1f}x faster")
    print(f"The slowest single call: {slowest * 1000:.0f} ms")


if __name__ == "__main__":
    main()
