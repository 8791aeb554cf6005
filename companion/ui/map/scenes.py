"""What the map shows for a position, and for each piece of evidence in it."""

from dataclasses import replace
from itertools import cycle

from companion.drawing import Claim, MapLine, Scene
from companion.drawing.scene import Style
from companion.rules.mechanics.stations import Station
from companion.rules.model.board import Board
from companion.rules.model.facts import Route, Ticket
from companion.rules.model.position import Holding, Position
from companion.rules.model.results import Award, Borrowed
from companion.rules.network.lines import links_of
from companion.rules.network.tally import named_path
from companion.rules.network.tickets import Trace, trace
from companion.wording import listed


def board_of(position: Position) -> Board:
    if not position.edition.map:
        raise ValueError(f"{position.edition.name} has no map")
    return position.edition.map


def scene_of(position: Position) -> Scene:
    colors = {player.id: player.color for player in position.players}
    facts, links = position.facts.values(), board_of(position).links
    return Scene(
        board_of(position).key,
        tuple(
            Claim(fact.cities, fact.length, colors.get(fact.player))
            for fact in facts
            if isinstance(fact, Route) and fact.cities and fact.cities in links
        ),
        tuple((fact.city, colors.get(fact.player)) for fact in facts if isinstance(fact, Station) and fact.city),
    )


def path_scene(position: Position, holding: Holding) -> Scene:
    cities = named_path(holding).cities
    return replace(scene_of(position), lines=(MapLine(cities, "path", holding.player.color),) if cities else ())


def path_sum(holding: Holding) -> str:
    """Like `6 + 4 + 2 = 12`, in the order that the map numbers the routes."""
    path = named_path(holding)
    lengths = {(a, b): length for a, b, length in holding.named}
    terms = [str(lengths[link]) for link in links_of(path.cities)]
    return f"{' + '.join(terms)} = {path.length}" if terms[1:] else str(path.length)


def ticket_evidence(
    position: Position, holding: Holding, ticket: Ticket, borrowed: tuple[Borrowed, ...] = ()
) -> tuple[Scene, str]:
    """The ticket's line or the gap that fails it, drawn and in words."""
    found, color = trace(board_of(position), holding, ticket, borrowed), holding.player.color
    loans = [loan.link for loan in found.borrowed]
    lines = tuple(
        MapLine(link, "gap" if link in found.missing else "borrowed" if link in loans else "ticket", color)
        for link in links_of(found.line)
    )
    return replace(scene_of(position), lines=lines, pins=ticket.cities), _told(position, found)


def _told(position: Position, found: Trace) -> str:
    label = board_of(position).label
    if found.missing:
        return f"The nearest line lacks {listed(' – '.join(map(label, link)) for link in found.missing)}."
    loans = "".join(
        f" The station in {loan.station} borrows {position.name(loan.owner)}’s {' – '.join(loan.link)}."
        for loan in found.borrowed
    )
    return f"{' – '.join(map(label, found.line))}.{loans}"


def award_scene(position: Position, holding: Holding, award: Award) -> Scene:
    styles: tuple[Style, ...] = ("ticket", "second") if award.drawn_as == "pairs" else (award.drawn_as,)
    lines = tuple(MapLine(line, style, holding.player.color) for line, style in zip(award.lines, cycle(styles)))
    return replace(scene_of(position), lines=lines, pins=award.places)
