"""Judges a player's tickets from their routes, and from what they can borrow."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

from companion.rules.model import Board, Borrowed, Edition, Holding, Outcome, Pair, Ticket
from companion.rules.network.lines import joined, line_between, links_of, nearest_miss, networks


@dataclass(frozen=True)
class Trace:
    """A ticket's line, or the line that comes closest and the links that it lacks."""

    line: tuple[str, ...]
    missing: tuple[Pair, ...]
    borrowed: tuple[Borrowed, ...]


def as_printed(edition: Edition, ticket: Ticket) -> Ticket:
    """A ticket to any country is stored as one to the country reached, once the table has named it."""
    if len(ticket.cities) == 2:
        for printed in edition.tickets:
            if printed.cities == ticket.cities[:1] and (ticket.cities[1], ticket.points) in printed.prizes:
                return replace(ticket, points=printed.points, cities=printed.cities, prizes=printed.prizes)
    return ticket


def judge_tickets(
    holding: Holding, loans: Sequence[Sequence[Borrowed]], sure: bool
) -> tuple[tuple[Outcome, ...], tuple[Borrowed, ...]]:
    """Takes at most one of each list of `loans`, to best effect. `sure`: nothing unnamed could join two places."""
    named = any(ticket.cities for ticket in holding.tickets.values())
    board = holding.edition.map if named else None

    def judged(borrowed: tuple[Borrowed, ...]) -> tuple[Outcome, ...]:
        network = networks([*holding.ticket_links, *(loan.link for loan in borrowed)])
        return tuple(_outcome(key, ticket, board, network, sure) for key, ticket in holding.tickets.items())

    def worth(choice: tuple[tuple[Outcome, ...], tuple[Borrowed, ...]]) -> tuple[int, ...]:
        outcomes, borrowed = choice
        return (
            sum(o.points if o.completed else -o.ticket.points for o in outcomes),
            sum(bool(o.completed) for o in outcomes),
            sum(bool(o.completed and o.by_routes) for o in outcomes),
            -len(borrowed),
        )

    picks = product(*([None, *options] for options in loans if board))
    choices = (tuple(loan for loan in pick if loan) for pick in picks)
    return max(((judged(borrowed), borrowed) for borrowed in choices), key=worth)


def _outcome(key: str, ticket: Ticket, board: Board | None, network: Mapping[str, str], sure: bool) -> Outcome:
    by_routes, prize = None, None if ticket.prizes else ticket.points
    if board and ticket.goals:
        start = board.ends(ticket.cities[0])
        reached = next((pays for goal, pays in ticket.goals if joined(network, start, board.ends(goal))), None)
        # Unnamed routes might reach a country that pays more.
        if sure or reached == ticket.goals[0][1]:
            by_routes, prize = reached is not None, reached or prize
    completed = by_routes if ticket.completed is None else ticket.completed
    if completed and prize:
        return Outcome(key, ticket, True, prize, by_routes)
    if completed is False:
        return Outcome(key, ticket, False, -ticket.points, by_routes)
    return Outcome(key, ticket, None, 0, by_routes)


def trace(board: Board, holding: Holding, ticket: Ticket, borrowed: tuple[Borrowed, ...] = ()) -> Trace:
    links = {*holding.ticket_links, *(loan.link for loan in borrowed)}
    start = board.ends(ticket.cities[0])
    # The player's own line is the better evidence, so a borrowed route shows only where it is needed.
    lines = (
        line_between(sorted(usable), start, board.ends(goal))
        for goal, _ in ticket.goals
        for usable in (holding.ticket_links, links)
    )
    ends = [end for goal, _ in ticket.goals for end in board.ends(goal)]
    line = next((line for line in lines if line), ()) or nearest_miss(board, links, start, ends)
    steps = links_of(line)
    needed = tuple(loan for loan in borrowed if loan.link in steps and loan.link not in holding.ticket_links)
    return Trace(line, tuple(link for link in steps if link not in links), needed)
