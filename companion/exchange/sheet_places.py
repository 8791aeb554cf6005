"""A sheet's routes, tickets and other facts, looked up on the board."""

from dataclasses import replace
from functools import partial
from typing import Any

from companion.exchange.fields import choice, close_to, fields, flag, items, quoted, required, shown, text, whole, wrong
from companion.exchange.reading import BadFile
from companion.rules.mechanics.base import Mechanic, fact_owner
from companion.rules.model import Board, Building, Edition, Fact, Player, Route, Ticket, pair
from companion.spelling import loose
from companion.wording import listed, t


def _board(edition: Edition, what: str) -> Board:
    if not edition.map:
        raise BadFile(t("sheet-no-map", what=what, edition=edition))
    return edition.map


def _place(board: Board, value: object, what: str) -> str:
    if isinstance(value, str) and value in board.cities:
        return value
    given = text(value, t("sheet-place", what=what))
    if found := board.spellings.get(loose(given)):
        return found
    close = board.spellings.get(close_to(given, board.spellings) or "")
    raise BadFile(t("sheet-unknown-place", what=what, value=shown(given), close=close))


def read_route(edition: Edition, player: Player, value: Any) -> Route:
    what = t("sheet-players.route", player=player)
    known = [mark for bonus in edition.bonuses if isinstance(bonus, Mechanic) for mark in bonus.claim_marks]
    if isinstance(value, dict) and known:
        given = fields(value, ("route", "marks"), what)
        marks = (choice(mark, known, quoted("marks")) for mark in items(given.get("marks", []), quoted("marks")))
        return replace(read_route(edition, player, required(given, "route", what)), marks=tuple(dict.fromkeys(marks)))
    if not isinstance(value, list):
        return Route(player.id, whole(value, what))
    if len(value) not in (2, 3):
        raise wrong(what, value, "route")
    board = _board(edition, what)
    a, b = (_place(board, place, what) for place in value[:2])
    about = partial(t, player=player, places=(a, b))
    links = [pair(x, y) for x in board.ends(a) for y in board.ends(b) if pair(x, y) in board.links]
    if not links:
        raise BadFile(about("sheet-no-such-route"))
    if len(links) > 1:
        raise BadFile(about("sheet-which-border", links=[listed(link, "dash") for link in links]))
    lengths = sorted({track.length for track in board.links[links[0]]})
    if len(value) == 2 and len(lengths) > 1:
        raise BadFile(about("sheet-which-track", lengths=lengths))
    length = whole(value[2], about("sheet-route.length")) if value[2:] else lengths[0]
    if length not in lengths:
        raise BadFile(about("sheet-no-such-track", length=length, lengths=lengths))
    return Route(player.id, length, links[0])


def read_ticket(edition: Edition, player: Player, value: Any) -> Ticket:
    about = partial(t, player=player)
    what = about("sheet-players.ticket")
    given = {"cities": value} if isinstance(value, list) else fields(value, ("cities", "points", "completed"), what)
    points = whole(given["points"], about("sheet-ticket.points"), least=1) if "points" in given else None
    completed = flag(given["completed"], about("sheet-ticket.completed")) if "completed" in given else None
    if "cities" not in given:
        if points is None or completed is None:
            raise BadFile(about("sheet-ticket-unjudged", value=shown(value)))
        return Ticket(player.id, points, completed=completed)
    board = _board(edition, what)
    places = tuple(board.label(_place(board, place, what)) for place in items(given["cities"], what))
    if printed := next((ticket for ticket in edition.tickets if sorted(ticket.cities) == sorted(places)), None):
        prizes = tuple((country, points or pays) for country, pays in printed.prizes)
        return Ticket(player.id, points or printed.points, printed.cities, completed, prizes)
    if len(places) != 2 or places[0] == places[1]:
        raise wrong(what, given["cities"], "places")
    if points is None:
        raise BadFile(about("sheet-ticket-not-in-deck", places=places, edition=edition))
    return Ticket(player.id, points, places, completed)


def read_facts(edition: Edition, fact: Fact, player: Player, most: int, value: Any) -> list[Fact]:
    """How many there are like `fact`. Buildings may be listed by city instead, with null for one not noted."""
    about = partial(t, player=player, fact=fact)
    what, placed = about("sheet-facts"), isinstance(fact, Building) and isinstance(value, list)
    count = len(value) if placed else whole(value, what, least=0)
    if count and not fact_owner(edition, fact).on:
        raise BadFile(about("sheet-facts-not-in-game", value=shown(value), edition=edition))
    if count > most:
        raise BadFile(about("sheet-too-many-facts", count=count, most=most))
    if placed and isinstance(fact, Building):
        return [fact if c is None else replace(fact, city=_place(_board(edition, what), c, what)) for c in value]
    return [fact] * count
