"""One player's tickets, and adding one by its value without the keyboard."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion.rules.game.entries import Change
from companion.rules.model.facts import Ticket
from companion.rules.model.results import Outcome
from companion.rules.scoring.faults import HIGHEST_TICKET
from companion.rules.scoring.score import tally
from companion.ui import kit
from companion.ui.corrections.entry_dialogs import open_entry
from companion.ui.kit import theme
from companion.ui.kit.number_pad import ask_number
from companion.ui.shell.routes import ToTicketPicker
from companion.ui.shell.screen import GameScreen
from companion.wording import signed

_VALUES_WITHOUT_A_DECK = range(1, 23)


def ticket_face(outcome: Outcome, revealed: bool = True, on: str = theme.PAGE) -> tuple[str, ft.Control]:
    """What a screen reader hears, and the ticket as it is drawn."""
    ticket = outcome.ticket
    states = {
        True: ("Completed", theme.GOOD, ft.Icons.CHECK_CIRCLE),
        False: ("Failed", theme.BAD, ft.Icons.CANCEL) if revealed else ("Not yet", theme.MUTED, ft.Icons.TIMELAPSE),
        None: ("Completed or failed?" if revealed else "Not known yet", theme.MUTED, ft.Icons.HELP),
    }
    state, color, symbol = states[outcome.completed]
    state += ", by the table’s call" * outcome.overruled
    worth = signed(outcome.points) if outcome.completed or (revealed and outcome.points) else str(ticket.points)
    status = kit.row([kit.icon(symbol, color, 16), kit.text(state, 13, color, bold=True, expand=True)], 4)
    body = kit.column([kit.heading(ticket.title, 15), status], 1)
    return f"{ticket.title}, {state}, {worth}", kit.ticket_shape(body, kit.number(worth, 22, color=color), on)


def ticket_list(screen: GameScreen, player: str) -> ft.Control:
    game = screen.game
    flags = {fault.fact: fault.message for fault in game.faults}

    def shown(outcome: Outcome) -> ft.Control:
        label, face = ticket_face(outcome, game.revealed)
        parts = [kit.tappable(label, partial(open_entry, screen, outcome.key), face)]
        if outcome.key in flags:
            parts.append(kit.note(flags[outcome.key], color=theme.BAD, bold=True))
        elif outcome.completed is None and game.revealed and not outcome.ticket.prizes:
            done, failed = (Change(outcome.key, replace(outcome.ticket, completed=said)) for said in (True, False))
            parts.append(
                outcome_buttons(partial(screen.record, done), partial(screen.record, failed), outcome.ticket.title)
            )
        return kit.column(parts, 4, key=outcome.key)

    return kit.column([shown(outcome) for outcome in reversed(tally(game.position, player).outcomes)], 6)


def outcome_buttons(on_completed: kit.Handler, on_failed: kit.Handler, title: str = "") -> ft.Control:
    return kit.pair(
        kit.button("Completed", on_completed, "good", ft.Icons.CHECK, f"Completed {title}".strip()),
        kit.button("Failed", on_failed, "bad", ft.Icons.CLOSE, f"Failed {title}".strip()),
    )


class ValuePad:
    """The values in this edition's deck. After the reveal a value is followed by its outcome."""

    def __init__(self, screen: GameScreen, player: str) -> None:
        self._screen, self._player = screen, player
        self.value: int | None = None

    def build(self) -> ft.Control:
        screen, game = self._screen, self._screen.game
        deck = {pays for t in game.edition.tickets for pays in (t.points, *(prize for _, prize in t.prizes))}
        values = sorted(deck or _VALUES_WITHOUT_A_DECK)
        chips = [kit.chip(str(v), partial(self._choose, v), v == self.value, f"Ticket of {v}", True) for v in values]
        other = partial(ask_number, "The ticket’s value", None, 1, HIGHEST_TICKET, self._choose)
        unlisted = self.value is not None and self.value not in values
        chips.append(kit.chip("Other", other, unlisted, "Other value", padding=0))
        if game.edition.board:
            by_cities = partial(screen.app.go, ToTicketPicker(game.id, self._player))
            chips.append(kit.chip("Cities", by_cities, name="Pick by cities", padding=0))
        return kit.grid(
            chips, 6 if len(chips) <= 18 or screen.app.display.width < 360 else 7, 2 if len(chips) > 18 else 4
        )

    def outcome(self) -> ft.Control | None:
        if self.value is None:
            return None
        return outcome_buttons(partial(self._add, self.value, True), partial(self._add, self.value, False))

    async def _choose(self, value: int) -> None:
        self._screen.app.close_dialog()
        if self._screen.game.revealed:
            self.value = None if value == self.value else value
        else:
            await self._add(value, None)

    async def _add(self, value: int, completed: bool | None) -> None:
        await self._screen.record(Ticket(self._player, value, completed=completed))
        self.value = None
