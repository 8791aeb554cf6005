"""What the marks show about one colour's path or ticket: on the map, in a few words, and in full on a dialog."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import flet as ft

from companion.drawing import MapLine, Scene
from companion.rules.disputes.tracing import Tracing
from companion.rules.model.facts import Player, Ticket
from companion.rules.model.position import Holding
from companion.rules.network.tickets import trace
from companion.ui import kit
from companion.ui.kit import theme
from companion.ui.map.scenes import board_of, path_scene, scene_of, ticket_evidence
from companion.wording import listed


@dataclass(frozen=True)
class Finding:
    scene: Scene
    title: str
    detail: str
    dialog: Callable[[], ft.Control] | None = None


def _holding(tracing: Tracing, color: str) -> Holding:
    return tracing.position.holdings.get(color, Holding(Player(color, color), tracing.edition))


def _rule(route: str) -> ft.Control:
    return kit.button("See the rule", partial(kit.current_app().go, route), "plain", ft.Icons.MENU_BOOK)


def path_finding(tracing: Tracing, color: str, on_clear: kit.Handler) -> Finding:
    name, scene = color.capitalize(), path_scene(tracing.position, _holding(tracing, color))
    if color not in tracing.paths:
        return Finding(scene, f"Tap each of {name}’s routes", "In any order. Tap again to take one off. Pinch to zoom.")
    # A dimmed route would look like a tap that was missed.
    spare = [MapLine(route.cities, "second", color) for route in tracing.left_out(color) if route.cities]
    total = f"{name}’s longest path: {tracing.edition.pieces(tracing.paths[color].length)}"
    if len(tracing.longest) > 2:  # Their names would not fit, and are on the dialog.
        each = tracing.edition.pieces(tracing.paths[tracing.longest[0]].length)
        title = f"{len(tracing.longest)} colours tie for the longest path, with {each} each."
    else:
        title = tracing.comparison or total
    off = f" Off the line, in teal: {counted(len(spare), 'route')}." if spare else ""
    return Finding(
        replace(scene, lines=(*spare, *scene.lines)),
        title,
        f"{name}: {tracing.sum_text(color)}.{off}",
        partial(_path_dialog, tracing, color, on_clear),
    )


def _path_dialog(tracing: Tracing, color: str, on_clear: kit.Handler) -> ft.Control:
    label, cities = board_of(tracing.position).label, tracing.paths[color].cities
    legs = [
        kit.row(
            [
                ft.Container(kit.number(number + 1, 16, color=theme.BRASS), width=24),
                kit.text(f"{label(cities[number])} – {label(cities[number + 1])}", expand=True),
                kit.number(route.length, 18),
            ]
        )
        for number, route in enumerate(tracing.legs(color))
    ]
    total = [kit.text("In all", bold=True, expand=True), kit.number(tracing.paths[color].length, 24)]
    spare = listed(tracing.position.route_title(route) for route in tracing.left_out(color))
    why = f"Not counted: {spare}. A path is one line, which may loop but uses no route twice."
    return kit.dialog(
        f"{color.capitalize()}’s longest path",
        [
            kit.banner(tracing.comparison) if tracing.comparison else None,
            kit.card([*legs, kit.rails(), kit.row(total)], spacing=4),
            kit.note(why) if spare else None,
            kit.pair(_rule("rules/longest-path"), kit.button(f"Clear {color.capitalize()}", on_clear, "danger")),
        ],
        kit.token(color),
    )


def ticket_finding(tracing: Tracing, color: str, ends: tuple[str, ...]) -> Finding:
    position, holding = tracing.position, _holding(tracing, color)
    if len(ends) < 2:
        title = f"From {ends[0]} to where?" if ends else "Tap the ticket’s first city"
        return Finding(replace(scene_of(position), pins=ends), title, "Tap its name, or use the list at the top.")
    ticket = Ticket(color, 0, ends)
    scene, words = ticket_evidence(position, holding, ticket)
    missing = trace(board_of(position), holding, ticket).missing
    title = f"{'Not joined' if missing else 'Completed'}: {ticket.title}"
    if not holding.routes:
        scene, title, words = replace(scene, lines=()), ticket.title, f"Now tap {holding.player.label}’s routes."

    def dialog() -> ft.Control:
        loan = "A station at either end of a missing route can borrow it from an opponent: one route a station."
        station = kit.banner(loan) if missing and position.edition.bonus("stations") else None
        return kit.dialog(title, [kit.text(words, 16), station, _rule("rules/tickets")], kit.token(color))

    return Finding(scene, title, words, dialog)
