"""Judges a player's tickets from their routes, and from what their stations can borrow."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product

from companion.rules.model.board import Board, Pair
from companion.rules.model.edition import Edition
from companion.rules.model.position import STATIONS_EACH, Holding, Position, Ticket
from companion.rules.network.lines import joined, line_between, links_of, nearest_miss, pieces


@dataclass(frozen=True)
class Outcome:
    key: str
    ticket: Ticket
    completed: bool | None  # None until the table says.
    points: int  # Negative for a failed ticket.
    by_routes: bool | None = None  # What the routes alone show, where they can tell.

    @property
    def overruled(self) -> bool:
        return self.by_routes is not None and self.completed is not None and self.completed != self.by_routes


@dataclass(frozen=True)
class Borrowed:
    station: str
    link: Pair
    owner: str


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


def judge_tickets(position: Position, holding: Holding) -> tuple[tuple[Outcome, ...], tuple[Borrowed, ...]]:
    named = any(ticket.cities for ticket in holding.tickets.values())
    board = position.edition.map if named else None
    sure = _all_known(position, holding)

    def judged(borrowed: tuple[Borrowed, ...]) -> tuple[Outcome, ...]:
        piece = pieces([*holding.links, *(loan.link for loan in borrowed)])
        return tuple(_outcome(key, ticket, board, piece, sure) for key, ticket in holding.tickets.items())

    def worth(choice: tuple[tuple[Outcome, ...], tuple[Borrowed, ...]]) -> tuple[int, ...]:
        outcomes, borrowed = choice
        return (
            sum(o.points if o.completed else -o.ticket.points for o in outcomes),
            sum(bool(o.completed) for o in outcomes),
            sum(bool(o.completed and o.by_routes) for o in outcomes),
            -len(borrowed),
        )

    choices = _loans(position, holding) if board else [()]
    return max(((judged(borrowed), borrowed) for borrowed in choices), key=worth)


def _all_known(position: Position, holding: Holding) -> bool:
    """Whether nothing unnamed could join two places for this player."""
    if not holding.all_named or any(station.city is None for station in holding.stations.values()):
        return False
    return not holding.stations or all(other.all_named for other in position.holdings.values())


def _loans(position: Position, holding: Holding) -> Iterator[tuple[Borrowed, ...]]:
    owners = {link: key for key, other in position.holdings.items() if other is not holding for link in other.links}
    # Stations past the limit are flagged, and must not multiply the search meanwhile.
    cities = [station.city for station in holding.stations.values() if station.city][:STATIONS_EACH]
    options: list[list[Borrowed | None]] = [
        [None, *(Borrowed(city, link, owner) for link, owner in sorted(owners.items()) if city in link)]
        for city in cities
    ]
    for choice in product(*options):
        yield tuple(loan for loan in choice if loan)


def _outcome(key: str, ticket: Ticket, board: Board | None, piece: Mapping[str, str], sure: bool) -> Outcome:
    by_routes, prize = None, None if ticket.prizes else ticket.points
    if board and ticket.goals:
        start = board.ends(ticket.cities[0])
        reached = next((pays for goal, pays in ticket.goals if joined(piece, start, board.ends(goal))), None)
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
    links = {*holding.links, *(loan.link for loan in borrowed)}
    start = board.ends(ticket.cities[0])
    # The player's own line is the better evidence, so a borrowed route shows only where it is needed.
    lines = (
        line_between(sorted(usable), start, board.ends(goal))
        for goal, _ in ticket.goals
        for usable in (holding.links, links)
    )
    ends = [end for goal, _ in ticket.goals for end in board.ends(goal)]
    line = next((line for line in lines if line), ()) or nearest_miss(board, links, start, ends)
    steps = links_of(line)
    return Trace(
        line,
        tuple(link for link in steps if link not in links),
        tuple(loan for loan in borrowed if loan.link in steps and loan.link not in holding.links),
    )
