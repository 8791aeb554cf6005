"""A game sheet: a finished table as JSON that a person can type."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from companion.exchange.fields import fields, flag, items, required, text, whole, wrong
from companion.exchange.reading import BadFile, parse
from companion.exchange.sheet_dates import read_moment
from companion.exchange.sheet_edition import read_edition
from companion.exchange.sheet_places import read_route, read_stations, read_ticket
from companion.resources import config
from companion.rules.model.edition import Edition
from companion.rules.model.facts import Fact, Player, Value
from companion.rules.model.position import MARKER, PATH, Position
from companion.rules.model.problems import Question, Unsettled
from companion.rules.model.results import Verdict
from companion.rules.scoring.faults import check_players
from companion.rules.scoring.verdict import judge
from companion.spelling import name_key

FORMAT = 1
MAX_BYTES = 2**20

_GAME_KEYS = ("format", "edition", "players", "id", "played_at", "note", "printing", "bonuses", "house_tiebreak")
_BONUS_KEYS = ("passengers", "mandalas", "attractions", "districts", "counts")
_PLAYER_KEYS = ("name", "color", "routes", "tickets", "stations", MARKER, PATH, CARD, *_BONUS_KEYS)


@dataclass(frozen=True)
class Sheet:
    position: Position
    verdict: Verdict
    id: str | None = None
    played_at: str | None = None
    note: str = ""


def read_sheet(content: bytes) -> Sheet:
    return sheet_from(parse(content, MAX_BYTES))


def sheet_from(data: object) -> Sheet:
    if isinstance(data, dict) and "players" not in data and data.keys() & {"meta", "games", "setup"}:
        raise BadFile("This is a backup or one of the app's own files, not a sheet. Import it instead.")
    sheet = fields(data, _GAME_KEYS, "The sheet")
    if (version := whole(sheet.get("format", FORMAT), "The sheet's format", least=1)) > FORMAT:
        raise BadFile(f"The sheet is in format {version}, and this version reads up to {FORMAT}. Update the app.")
    position = _position(read_edition(sheet), items(required(sheet, "players", "The sheet"), "“players”"))
    try:
        verdict = judge(position)
    except Unsettled as unsettled:
        hints = dict.fromkeys(_what_to_add(position, question) for question in unsettled.questions)
        raise BadFile(" ".join([str(unsettled), *hints])) from None
    return Sheet(
        position,
        verdict,
        text(sheet["id"], "“id”") if "id" in sheet else None,
        read_moment(sheet["played_at"], "“played_at”") if "played_at" in sheet else None,
        text(sheet["note"], "“note”") if sheet.get("note") else "",
    )


def _position(edition: Edition, seats: list[Any]) -> Position:
    given = [fields(seat, _PLAYER_KEYS, _who(seat, number)) for number, seat in enumerate(seats, 1)]
    players = _players(given)
    check_players(edition, players)
    facts: list[Fact] = []
    counts: dict[tuple[str, str], Value] = {}
    for player, seat in zip(players, given, strict=True):
        name = player.label
        facts += [read_route(edition, player, r) for r in items(seat.get("routes", []), f"{name}'s “routes”")]
        facts += [read_ticket(edition, player, t) for t in items(seat.get("tickets", []), f"{name}'s “tickets”")]
        facts += read_stations(edition, player, seat.get("stations", 0))
        counts |= {(player.id, figure): value for figure, value in _figures(edition, name, seat)}
    return Position(edition, players, {f"e{number}": fact for number, fact in enumerate(facts, 1)}, counts)


def _who(seat: object, number: int) -> str:
    names = [v for k, v in seat.items() if name_key(k) == "name"] if isinstance(seat, dict) else []
    return text(names[0], f"Player {number}'s name")[:60] if names else f"Player {number}"


def _players(given: list[dict[str, Any]]) -> tuple[Player, ...]:
    names = [text(required(seat, "name", f"Player {n}"), f"Player {n}'s name") for n, seat in enumerate(given, 1)]
    colors = [
        name_key(text(seat["color"], f"{name}'s colour"))[:30] if "color" in seat else None
        for name, seat in zip(names, given, strict=True)
    ]
    spare = (color for color in config()["colors"]["players"] if color not in colors)
    return tuple(
        Player(f"p{number}", color or next(spare, ""), name)
        for number, (name, color) in enumerate(zip(names, colors, strict=True), 1)
    )


def _figures(edition: Edition, name: str, seat: dict[str, Any]) -> Iterator[tuple[str, Value]]:
    for figure in (MARKER, PATH):
        if figure in seat:
            yield figure, whole(seat[figure], f"{name}'s “{figure}”", least=0)
    if seat.get("routes") == [] and (marker := whole(seat.get(MARKER, 0), MARKER)):
        raise BadFile(f"{name}'s routes earn 0, but the marker is given as {marker}. Leave one of them out.")
    if flag(seat.get(CARD, False), f"{name}'s “{CARD}”"):
        yield CARD, 1
    asks = {ask.key: ask for bonus in edition.bonuses for ask in rule_for(bonus).asks(edition)}
    for key in _BONUS_KEYS:
        what = f"{name}'s “{key}”"
        parts = [figure.removeprefix(f"{key}.") for figure in asks if figure.startswith(f"{key}.")]
        if key not in seat:
            continue
        if parts:
            for part, count in fields(seat[key], parts, what).items():
                yield f"{key}.{part}", whole(count, f"{what} for {part}")
        elif key not in asks:
            if seat[key]:
                raise BadFile(f"{what} is given, but {edition.name} has no {key}.")
        elif asks[key].form == "numbers":
            numbers = tuple(whole(number, what) for number in items(seat[key], what))
            if len(set(numbers)) < len(numbers):
                raise wrong(what, seat[key], "different numbers")
            yield key, numbers
        else:
            yield key, whole(seat[key], what)


def _what_to_add(position: Position, question: Question) -> str:
    if question.ticket:
        ticket = position.holdings[question.player].tickets[question.ticket]
        return f"Add {'“points” and ' * bool(ticket.prizes)}“completed” to the ticket, or name all routes and stations."
    if question.count == CARD:
        return f"Add each one's “{PATH}”, or mark the holders with “{CARD}”."
    return f"Add “{question.count}” for {position.name(question.player)}."
