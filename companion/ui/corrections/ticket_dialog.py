"""One ticket: its line or its gap on the map, and the table's say over it."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion.rules.game.entries import Change, Remove
from companion.rules.model.facts import Ticket
from companion.rules.model.position import Position
from companion.rules.model.results import Borrowed, Outcome
from companion.rules.network.tickets import as_printed
from companion.rules.scoring.faults import HIGHEST_TICKET
from companion.rules.scoring.score import tally
from companion.ui import kit
from companion.ui.corrections.entry_dialogs import fault_banner, move_choices
from companion.ui.kit import theme
from companion.ui.kit.number_pad import ask_number
from companion.ui.map.panel import evidence_map
from companion.ui.map.scenes import ticket_evidence
from companion.ui.shell.screen import GameScreen


def evidence(position: Position, outcome: Outcome, borrowed: tuple[Borrowed, ...]) -> list[ft.Control]:
    if not outcome.ticket.cities:
        return []
    scene, words = ticket_evidence(position, position.holdings[outcome.ticket.player], outcome.ticket, borrowed)
    if outcome.by_routes is None:
        words += " Not everything on the board is named, so the app cannot be sure."
    return [evidence_map(scene), kit.text(words, 14.5)]


def ticket_dialog(screen: GameScreen, key: str) -> ft.Control:
    game = screen.game
    ticket = game.position.facts.get(key)
    if not isinstance(ticket, Ticket):
        return kit.dialog("This ticket has been removed", [])
    shown: list[ft.Control] = []
    if ticket.player in game.position.holdings:
        counted = tally(game.position, ticket.player)
        outcome = next(outcome for outcome in counted.outcomes if outcome.key == key)
        shown = evidence(game.position, outcome, counted.borrowed)
        if not (screen.app.access.hosts or screen.app.holds(game, ticket.player)):
            return kit.dialog(ticket.title, [*shown, kit.note("Only its player or the host can change it.")])
        shown.append(_calls(screen, outcome))

    def revalue(points: int) -> object:
        return screen.record_and_close(Change(key, replace(ticket, points=points)))

    any_country = bool(as_printed(game.edition, ticket).prizes)
    value = partial(ask_number, "The ticket’s value", ticket.points, 1, HIGHEST_TICKET, revalue)
    return kit.dialog(
        ticket.title,
        [
            fault_banner(screen, key),
            *shown,
            kit.pair(
                kit.button("Remove", partial(screen.record_and_close, Remove(key)), "danger", ft.Icons.DELETE_OUTLINE),
                None if any_country else kit.button(f"Value: {ticket.points}", value, "plain", ft.Icons.EDIT),
            ),
            *(
                [kit.note("Whose is it?", color=theme.MUTED), move_choices(screen, key)]
                if game.revealed and screen.app.access.hosts
                else []
            ),
        ],
    )


def _calls(screen: GameScreen, outcome: Outcome) -> ft.Control:
    ticket = as_printed(screen.game.edition, outcome.ticket)

    def call(label: str, said: Ticket, name: str) -> ft.Control:
        stands = said == outcome.ticket
        on_tap = screen.app.close_dialog if stands else partial(screen.record_and_close, Change(outcome.key, said))
        return kit.chip(label, on_tap, stands, name)

    # Naming the country makes it an ordinary ticket, worth what that country pays.
    reached = [
        call(f"{goal} {pays}", Ticket(ticket.player, pays, (ticket.cities[0], goal), True), f"Reached {goal}")
        for goal, pays in ticket.prizes
    ]
    chips = [
        *([call("By the routes", replace(ticket, completed=None), "Judge by the routes")] if ticket.cities else []),
        *(reached or [call("Completed", replace(ticket, completed=True), "Call it completed")]),
        call("Failed", replace(ticket, completed=False), "Call it failed"),
    ]
    return kit.grid(chips, min(3, len(chips)))
