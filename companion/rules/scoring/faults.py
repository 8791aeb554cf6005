"""Finds what is impossible in a position. Of two entries that cannot both stand, the later is flagged."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.rules.mechanics import rule_for
from companion.rules.model.board import Board, Pair
from companion.rules.model.edition import FEWEST_PLAYERS, Edition
from companion.rules.model.marker import highest_marker, most_trains
from companion.rules.model.position import (
    MARKER,
    PATH,
    STATIONS_EACH,
    Holding,
    Player,
    Position,
    Route,
    Station,
    Ticket,
)
from companion.rules.model.problems import Fault, Refused
from companion.rules.network.tickets import as_printed
from companion.spelling import counted, listed, name_key

LONGEST_NAME = 60
HIGHEST_TICKET = 999


def check_players(edition: Edition, players: Sequence[Player]) -> None:
    def refuse(message: str) -> Refused:
        return Refused(Fault(message, "setup"))

    if not FEWEST_PLAYERS <= len(players) <= edition.most_players:
        raise refuse(f"{edition.name} takes {FEWEST_PLAYERS} to {edition.most_players} players, not {len(players)}.")
    for seat, player in enumerate(players):
        if len(player.name) > LONGEST_NAME:
            raise refuse(f"{player.name[:20]}… has {len(player.name)} letters. A name can have {LONGEST_NAME}.")
        for other in players[:seat]:
            if name_key(other.label) == name_key(player.label) or other.id == player.id:
                raise refuse(f"Two players are called {other.label}. Give each a different name.")
            if name_key(other.color) == name_key(player.color):
                raise refuse(f"{other.label} and {player.label} are both {player.color}. Each needs their own colour.")


def faults(position: Position) -> list[Fault]:
    return [*board_faults(position), *_ticket_faults(position), *_figure_faults(position)]


def board_faults(position: Position) -> list[Fault]:
    """The faults that everyone may see during play: none of them gives a ticket away."""
    found: list[Fault] = []
    laid = dict.fromkeys(position.holdings, 0)
    claims: dict[Pair, dict[str, Route]] = {}
    stations: dict[str, Station] = {}
    for key, fact in position.facts.items():
        if isinstance(fact, Ticket):
            continue
        if fact.player not in laid:
            fault: Fault | None = _left(key, fact.kind)
        elif isinstance(fact, Station):
            fault = _station_fault(position, key, fact, stations)
            stations[key] = fact
        else:
            earlier = claims.setdefault(fact.cities, {}) if fact.cities else {}
            fault = _route_fault(position, key, fact, earlier) or _trains_fault(position, key, fact, laid[fact.player])
            earlier[key] = fact
            laid[fact.player] += fact.length
        if fault:
            found.append(fault)
    return found


def fault_if_added(position: Position, fact: Route | Station, in_place_of: str | None = None) -> Fault | None:
    others = {key: other for key, other in position.facts.items() if key != in_place_of}
    after = replace(position, facts={**others, "new": fact})
    return next((fault for fault in board_faults(after) if fault.fact == "new"), None)


def _left(key: str, kind: str) -> Fault:
    return Fault(f"This {kind} belongs to a player who left the game. Move it or remove it.", "setup", fact=key)


def _trains_fault(position: Position, key: str, route: Route, laid: int) -> Fault | None:
    edition, left = position.edition, max(0, position.edition.trains - laid)
    if route.length <= left:
        return None
    message = (
        f"{position.name(route.player)} has {edition.pieces(left)} left of {edition.trains}, "
        f"too few for a route of {route.length}."
    )
    return Fault(message, "trains", route.player, key)


def _route_fault(position: Position, key: str, route: Route, earlier: dict[str, Route]) -> Fault | None:
    edition = position.edition
    board = edition.map if route.cities else None
    tracks = [track.length for track in board.links.get(route.cities, ())] if board and route.cities else []
    if route.length in edition.pays and (not route.cities or (route.length in tracks and not earlier)):
        return None  # As nearly every route is, at every tap, so no words are prepared for it.
    name, title = position.name(route.player), position.route_title(route)
    if route.length not in edition.pays:
        message = f"{name} has a route of {route.length}, but {edition.name}'s lengths are {listed(edition.pays)}."
        return Fault(message, "points", route.player, key)
    if route.length not in tracks:
        message = f"{name} has {title} as a route of {route.length}, but the board has no such route."
        return Fault(message, "claim", route.player, key)

    def clash(message: str, topic: str, other: str) -> Fault:
        return Fault(message, topic, route.player, key, other)

    if own := next((k for k, claim in earlier.items() if claim.player == route.player), None):
        rule = " One player cannot hold both sides of a double route." if len(tracks) > 1 else ""
        return clash(f"{name} already has {title}.{rule}", "doubles" if rule else "claim", own)
    holders = listed(position.name(claim.player) for claim in earlier.values())
    taken = f"{holders} {'have' if len(earlier) > 1 else 'has'} {title}"
    same = [k for k, claim in earlier.items() if claim.length == route.length]
    if len(tracks) > 1 and position.doubles_close:
        closed = f"With {len(position.players)} players the other side of a double route closes"
        return clash(f"{taken}. {closed}, so {name} cannot claim it.", "doubles", next(iter(earlier)))
    if len(same) >= tracks.count(route.length):
        return clash(f"{taken}, so {name} cannot claim it.", "claim", same[-1])
    return None


def _station_fault(position: Position, key: str, station: Station, earlier: dict[str, Station]) -> Fault | None:
    edition, name = position.edition, position.name(station.player)
    other = next((k for k, built in earlier.items() if station.city and built.city == station.city), None)
    if not edition.bonus("stations"):
        message = f"{name} has a station, but this game of {edition.name} has no stations."
    elif other:
        message = (
            f"{position.name(earlier[other].player)} has a station in {station.city}. "
            f"A city holds only one, so {name} cannot build there."
        )
    elif sum(built.player == station.player for built in earlier.values()) >= STATIONS_EACH:
        built = len(position.holdings[station.player].stations)
        message = f"That makes {built} stations for {name}, and each player has only {STATIONS_EACH}."
    else:
        return None
    return Fault(message, "stations", station.player, key, other)


def _ticket_faults(position: Position) -> Iterator[Fault]:
    tickets = {key: fact for key, fact in position.facts.items() if isinstance(fact, Ticket)}
    named = any(ticket.cities for ticket in tickets.values())
    copies = Counter(frozenset(ticket.cities) for ticket in position.edition.tickets) if named else Counter()
    held: dict[frozenset[str], list[str]] = {}
    for key, ticket in tickets.items():
        printed = as_printed(position.edition, ticket)
        name, places = position.name(ticket.player), frozenset(printed.cities)
        keys = held.setdefault(places, [])
        keys.append(key)
        if ticket.player not in position.holdings:
            yield _left(key, ticket.kind)
        elif not 1 <= ticket.points <= HIGHEST_TICKET:
            message = f"{name} has a ticket worth {ticket.points}. A ticket's value is from 1 to {HIGHEST_TICKET}."
            yield Fault(message, "tickets", ticket.player, key)
        elif ticket.cities and not _on_board(position.edition.map, ticket):
            yield Fault(f"{name}'s ticket {ticket.title} is not on this board.", "tickets", ticket.player, key)
        elif 0 < copies[places] < len(keys):
            holders = listed(dict.fromkeys(position.name(tickets[k].player) for k in keys))
            message = (
                f"{printed.title} is entered {len(keys)} times, by {holders}, "
                f"but the deck has {counted(copies[places], 'copy', 'copies')}."
            )
            yield Fault(message, "tickets", ticket.player, key, keys[0])


def _on_board(board: Board | None, ticket: Ticket) -> bool:
    return board is not None and all(place in board.cities or place in board.countries for place in ticket.cities)


def _figure_faults(position: Position) -> Iterator[Fault]:
    for holding in position.holdings.values():
        if message := marker_trouble(holding):
            yield Fault(message, "points", holding.player.id, count=MARKER)
        elif (path := holding.count(PATH)) is not None and not 0 <= path <= holding.trains:
            laid = f"{'at most ' if holding.marker else ''}{position.edition.pieces(holding.trains)}"
            message = f"{holding.player.label}'s longest path is given as {path}, but their routes hold {laid}."
            yield Fault(message, "longest-path", holding.player.id, count=PATH)
    for bonus in position.edition.bonuses_on:
        yield from rule_for(bonus).faults(position)


def marker_trouble(holding: Holding) -> str | None:
    """Why this player's marker cannot show the number given, if it cannot."""
    edition, name, marker = holding.edition, holding.player.label, holding.count(MARKER)
    if marker is None:
        return None
    if holding.routes and holding.marker_balance is not None:
        if most_trains(edition, holding.marker_balance, holding.entered_trains) is not None:
            return None
        return (
            f"{name}'s marker comes to {holding.route_points}, but {edition.pieces(edition.trains)} cannot earn "
            f"exactly that with the routes entered, which earn {holding.entered_points}."
        )
    if holding.marker_balance is not None:
        marker = holding.marker_balance
    if holding.routes:
        agree = marker == holding.route_points
        return None if agree else f"{name}'s routes earn {holding.route_points}, but the marker is given as {marker}."
    if most_trains(edition, marker) is None:
        return (
            f"{name}'s marker is given as {marker}, but {edition.pieces(edition.trains)} cannot earn exactly that. "
            f"The most is {highest_marker(edition)}."
        )
    return None
