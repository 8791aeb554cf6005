"""Writes a finished game as a sheet that scores the same."""

import json
from typing import Any

from companion.exchange.sheet import FORMAT
from companion.exchange.sheet_edition import edition_fields
from companion.rules.game.replay import Game
from companion.rules.model.facts import Ticket, Value
from companion.rules.model.marker import lengths_behind
from companion.rules.model.position import MARKER, Holding, Position


def write_sheet(game: Game) -> bytes:
    sheet = {"format": FORMAT, "id": game.id, "played_at": game.played_at, **sheet_fields(game.as_judged.position)}
    if game.note:
        sheet["note"] = game.note
    players = ",\n".join(f"  {_json(player)}" for player in sheet.pop("players"))
    return f'{_json(sheet)[:-1]}, "players": [\n{players}\n]}}\n'.encode()


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def sheet_fields(position: Position) -> dict[str, Any]:
    return {**edition_fields(position.edition), "players": [_player(h) for h in position.holdings.values()]}


def _player(holding: Holding) -> dict[str, Any]:
    seat: dict[str, Any] = {"name": holding.player.label, "color": holding.player.color}
    if holding.routes:
        entered = [[*r.cities, r.length] if r.cities else r.length for r in holding.routes.values()]
        seat["routes"] = [*_behind_marker(holding), *entered]
    seat["tickets"] = [_ticket(holding, ticket) for ticket in holding.tickets.values()]
    if cities := [station.city for station in holding.stations.values()]:
        seat["stations"] = cities if any(cities) else len(cities)
    for figure, value in _figures(holding).items():
        group, _, part = figure.partition(".")
        if part:
            seat.setdefault(group, {})[part] = value
        else:
            seat[figure] = bool(value) if figure == CARD else value
    return seat


def _behind_marker(holding: Holding) -> list[int]:
    """A sheet cannot have both a marker's points and routes on top, so lengths that earn those points stand in."""
    if holding.marker_balance is None:
        return []
    return lengths_behind(holding.edition, holding.marker_balance, holding.entered_trains)


def _figures(holding: Holding) -> dict[str, Value]:
    if holding.marker_balance is None:
        return holding.counts
    others = {figure: value for figure, value in holding.counts.items() if figure != MARKER}
    return others if holding.routes else {MARKER: holding.route_points, **others}


def _ticket(holding: Holding, ticket: Ticket) -> dict[str, Any]:
    written: dict[str, Any] = {"cities": ticket.cities} if ticket.cities else {}
    # On a sheet, points would replace the prizes of a ticket to several countries.
    if not ticket.prizes or all(ticket.prizes != printed.prizes for printed in holding.edition.tickets):
        written["points"] = ticket.points
    if ticket.completed is not None:
        written["completed"] = ticket.completed
    return written
