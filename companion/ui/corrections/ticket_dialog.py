"""One ticket: its line or its gap on the map, and the table's say over it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import flet as ft

from companion.rules.game.entries import Change
from companion.rules.model import Borrowed, Outcome, Position, Ticket
from companion.rules.network.tickets import as_printed
from companion.rules.scoring.faults import HIGHEST_TICKET
from companion.rules.scoring.score import tally
from companion.ui import kit
from companion.ui.corrections.calls import record_call
from companion.ui.corrections.entry_parts import fault_banner, move_choices, remove_button
from companion.ui.kit.number_pad import ask_number
from companion.ui.map.panel import evidence_map
from companion.ui.map.scenes import ticket_evidence
from companion.ui.shell import GameScreen
from companion.wording import listed, say, t


def ask_value(on_done: Callable[[int], object], value: int | None = None) -> None:
    ask_number(t("tickets-value.title"), value, 1, HIGHEST_TICKET, on_done)


def evidence(position: Position, outcome: Outcome, borrowed: tuple[Borrowed, ...]) -> list[ft.Control]:
    if not outcome.ticket.cities:
        return []
    scene, words = ticket_evidence(position, position.holdings[outcome.ticket.player], outcome.ticket, borrowed)
    if outcome.by_routes is None:
        words = listed([words, t("tickets-dialog.unsure")], "sentences")
    return [evidence_map(scene), kit.text(words, 14.5)]


def ticket_dialog(screen: GameScreen, key: str) -> ft.Control:
    game, hosts = screen.game, screen.app.access.hosts
    if not isinstance(ticket := game.position.facts.get(key), Ticket):
        return kit.dialog(t("tickets-dialog.removed"), [])
    shown: list[ft.Control] = []
    if ticket.player in game.position.holdings:
        counted = tally(game.position, ticket.player)
        outcome = next(outcome for outcome in counted.outcomes if outcome.key == key)
        shown = evidence(game.position, outcome, counted.borrowed)
        if not (hosts or screen.session.holds(ticket.player)):
            return kit.dialog(say(ticket), [*shown, kit.note(t("tickets-dialog.not-yours"))])
        shown.append(_calls(screen, outcome))

    def revalue(points: int) -> object:
        return screen.record_and_close(Change(key, replace(ticket, points=points)))

    label = t("tickets-value.change", points=ticket.points)
    value = kit.button(label, partial(ask_value, revalue, ticket.points), "plain", ft.Icons.EDIT)
    buttons = kit.pair(remove_button(screen, key), None if as_printed(game.edition, ticket).prizes else value)
    owners = move_choices(screen, key) if game.revealed and hosts else []
    return kit.dialog(say(ticket), [fault_banner(screen, key), *shown, buttons, *owners])


def _calls(screen: GameScreen, outcome: Outcome) -> ft.Control:
    ticket = as_printed(screen.game.edition, outcome.ticket)

    async def change(said: Ticket) -> None:
        await record_call(screen, Change(outcome.key, said))
        screen.app.close_dialog()

    def call(way: str, said: Ticket, **values: object) -> ft.Control:
        stands = said == outcome.ticket
        on_tap = screen.app.close_dialog if stands else partial(change, said)
        return kit.chip(t(f"tickets-said.{way}", **values), on_tap, stands, t(f"tickets-call.{way}", **values))

    chips = [call("routes", replace(ticket, completed=None))] if ticket.cities else []
    for goal, pays in ticket.prizes:  # Naming the country makes it an ordinary ticket, worth what that country pays.
        chips.append(call("reached", Ticket(ticket.player, pays, (ticket.cities[0], goal), True), goal=goal, pays=pays))
    if not ticket.prizes:
        chips.append(call("completed", replace(ticket, completed=True)))
    chips.append(call("failed", replace(ticket, completed=False)))
    return kit.grid(chips, min(3, len(chips)))
