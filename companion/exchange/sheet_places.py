"""A sheet's routes, tickets and stations, looked up on the board."""

from typing import Any

from companion.exchange.fields import close_to, fields, flag, items, shown, text, whole, wrong
from companion.exchange.reading import BadFile
from companion.rules.mechanics.stations import STATIONS_EACH, Station
from companion.rules.model.board import Board, pair
from companion.rules.model.edition import Edition
from companion.rules.model.facts import Player, Route, Ticket
from companion.spelling import loose
from companion.wording import listed


def _board(edition: Edition, what: str) -> Board:
    if not edition.map:
        raise BadFile(f"{what} names places, but {edition.name} has no map. Give lengths and points.")
    return edition.map


def _place(board: Board, value: object, what: str) -> str:
    given = text(value, f"A place in {what}")
    if found := board.spellings.get(loose(given)):
        return found
    refusal = f"{what} names {shown(given)}, which is not on this board."
    close = close_to(given, board.spellings)
    raise BadFile(f"{refusal} Did you mean {board.spellings[close]}?" if close else refusal)


def read_route(edition: Edition, player: Player, value: Any) -> Route:
    what = f"{player.label}'s route"
    if not isinstance(value, list):
        return Route(player.id, whole(value, what))
    if len(value) not in (2, 3):
        raise wrong(what, value, "a length, or two places")
    board = _board(edition, what)
    a, b = (_place(board, place, what) for place in value[:2])
    what = f"{what} {a} – {b}"
    links = [pair(x, y) for x in board.ends(a) for y in board.ends(b) if pair(x, y) in board.links]
    if not links:
        raise BadFile(f"{what} is not on the board: no single route joins them.")
    if len(links) > 1:
        raise BadFile(f"{what} could be {listed((' – '.join(link) for link in links), 'or')}. Name the border point.")
    lengths = sorted({track.length for track in board.links[links[0]]})
    if len(value) == 2 and len(lengths) > 1:
        raise BadFile(f"{what} has tracks of {listed(lengths)}. Add the length after the two places.")
    length = whole(value[2], f"The length of {what}") if value[2:] else lengths[0]
    if length not in lengths:
        raise BadFile(f"{what} is given as {length} long, but the board has {listed(lengths, 'or')}.")
    return Route(player.id, length, links[0])


def read_ticket(edition: Edition, player: Player, value: Any) -> Ticket:
    what = f"{player.label}'s ticket"
    given = {"cities": value} if isinstance(value, list) else fields(value, ("cities", "points", "completed"), what)
    points = whole(given["points"], f"The value of {what}", least=1) if "points" in given else None
    completed = flag(given["completed"], f"“completed” on {what}") if "completed" in given else None
    if "cities" not in given:
        if points is None or completed is None:
            raise BadFile(f"{what} {shown(value)} needs “cities”, or both “points” and “completed”.")
        return Ticket(player.id, points, completed=completed)
    board = _board(edition, what)
    places = tuple(board.label(_place(board, place, what)) for place in items(given["cities"], what))
    printed = next((ticket for ticket in edition.tickets if sorted(ticket.cities) == sorted(places)), None)
    if printed:
        prizes = tuple((country, points or pays) for country, pays in printed.prizes)
        return Ticket(player.id, points or printed.points, printed.cities, completed, prizes)
    if len(places) != 2 or places[0] == places[1]:
        raise wrong(what, given["cities"], "two different places")
    if points is None:
        raise BadFile(f"{what} {' – '.join(places)} is not in the {edition.name} deck. Add its “points”.")
    return Ticket(player.id, points, places, completed)


def read_stations(edition: Edition, player: Player, value: Any) -> list[Station]:
    what = f"{player.label}'s stations"
    count = len(value) if isinstance(value, list) else whole(value, what, least=0)
    if count and not edition.bonus("stations"):
        raise BadFile(f"{what} are given as {shown(value)}, but this game of {edition.name} has no stations.")
    if count > STATIONS_EACH:
        raise BadFile(f"{player.label} has {count} stations, but each player has only {STATIONS_EACH}.")
    # A null stands for a station whose city was not noted.
    cities = value if isinstance(value, list) else [None] * count
    return [Station(player.id, None if c is None else _place(_board(edition, what), c, what)) for c in cities]
