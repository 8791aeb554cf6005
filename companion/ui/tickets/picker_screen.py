from dataclasses import replace
from functools import partial

import flet as ft

from companion.errors import CompanionError
from companion.rules.game.entries import Remove
from companion.rules.model.board import DeckTicket
from companion.rules.model.facts import Ticket
from companion.rules.network.tickets import as_printed
from companion.rules.scoring.faults import HIGHEST_TICKET
from companion.spelling import loose, nearest
from companion.ui import kit
from companion.ui.kit import theme
from companion.ui.kit.frames import side_margin
from companion.ui.kit.number_pad import ask_number
from companion.ui.map.panel import map_panel
from companion.ui.map.scenes import board_of, scene_of
from companion.ui.shell.routes import ToTicketPicker
from companion.ui.shell.screen import GameScreen

_SHOWN = 14


class TicketPickerScreen(GameScreen):
    route: ToTicketPicker
    survives_reload = False
    search = ""
    shown = _SHOWN
    _typed = ("", "")
    _problem = ""

    def build(self) -> ft.Control:
        app, game = self.app, self.game
        holding = game.position.holdings.get(self.args[1])
        if not holding:
            return kit.frame("Tickets", [kit.empty("This player has left", "")])
        width = app.display.width - 2 * side_margin()
        board = map_panel(
            scene_of(game.position), width, min(width * 1.1, app.display.height - 230), on_city=self._city
        )
        found = self._found()
        clear = (
            kit.icon_button(ft.Icons.CLOSE, "Clear the search", partial(self._look_for, "")) if self.search else None
        )
        search = kit.row([kit.field("Search, or tap a city", self.search, self._look_for, expand=True), clear], 4)
        return kit.frame(
            f"{holding.player.label}: {counted(len(holding.tickets), 'ticket')}",
            [
                ft.Container(None if self.search else board),
                kit.column([self._ticket(ticket) for ticket in found[: self.shown]], 6),
                kit.button("Show more", self._more, "quiet") if len(found) > self.shown else None,
                None if found else kit.note(f"No ticket in the {game.edition.name} deck matches that.", center=True),
            ],
            kit.pair(
                kit.button("Type another", partial(app.open_dialog, self._other), "plain"),
                kit.button("Done", app.leave),
            ),
            header=ft.Container(search, padding=ft.Padding(side_margin(), 10, side_margin(), 0), key="search"),
        )

    def _found(self) -> list[DeckTicket]:
        board = board_of(self.game.position)

        def matches(ticket: DeckTicket) -> bool:
            places = (*ticket.cities, *(country for country, _ in ticket.prizes))
            names = " ".join(spelling for spelling, place in board.spellings.items() if board.label(place) in places)
            return all(loose(word) in names for word in self.search.split())

        return sorted(
            filter(matches, dict.fromkeys(self.game.edition.tickets)), key=lambda ticket: loose(ticket.cities[0])
        )

    def _look_for(self, words: str) -> None:
        self.search, self.shown = words, _SHOWN

    def _city(self, city: str) -> None:
        self._look_for(board_of(self.game.position).label(city))

    def _more(self) -> None:
        self.shown += 2 * _SHOWN

    def _ticket(self, printed: DeckTicket) -> ft.Control:
        ticket = Ticket(self.args[1], printed.points, printed.cities, prizes=printed.prizes)
        # Only this player's own copies count here: another's would give a secret away.
        own = self.game.position.holdings[ticket.player].tickets
        held = [key for key, other in own.items() if as_printed(self.game.edition, other).cities == printed.cities]
        full = len(held) >= self.game.edition.tickets.count(printed)
        prizes = " · ".join(f"{country} {pays}" for country, pays in printed.prizes)
        detail = "In hand. Tap to take it out." if full else prizes or ("Long ticket" if printed.long else "")
        body = kit.column([kit.heading(ticket.title, 15), kit.note(detail) if detail else None], 0)
        stub = kit.icon(ft.Icons.CHECK_CIRCLE, theme.GOOD, 28) if full else kit.number(printed.points, 22)
        on_tap = partial(self.record, Remove(held[-1])) if full else partial(self._add, ticket)
        return kit.tappable(f"{ticket.title}, {printed.points}", on_tap, kit.ticket_shape(body, stub), selected=full)

    async def _add(self, ticket: Ticket) -> None:
        await self.record_and_close(ticket)
        self._look_for("")
        self.app.say(f"Added {ticket.title}.")

    def _other(self) -> ft.Control:
        def typed(end: int, words: str) -> None:
            self._typed = (words, self._typed[1]) if end == 0 else (self._typed[0], words)

        fields = [kit.field(label, self._typed[end], partial(typed, end)) for end, label in enumerate(("From", "To"))]
        problem = kit.banner(self._problem, alert=True) if self._problem else None
        hint = kit.note("For a ticket that the list lacks. Leave both empty to enter only its value.")
        return kit.dialog("Another ticket", [hint, *fields, problem, kit.button("Next: its value", self._ask_value)])

    def _ask_value(self) -> None:
        try:
            places = tuple(map(self._place, self._typed)) if any(map(loose, self._typed)) else ()
            if places and places[0] == places[1]:
                raise CompanionError(f"A ticket joins two different places, and both are {places[0]}.")
        except CompanionError as error:
            self._problem = str(error)  # Shown beside what was typed, which stays.
            return
        ticket, self._typed, self._problem = Ticket(self.args[1], 1, places), ("", ""), ""
        ask_number(
            "The ticket’s value", None, 1, HIGHEST_TICKET, lambda points: self._add(replace(ticket, points=points))
        )

    def _place(self, words: str) -> str:
        board = board_of(self.game.position)
        if loose(words) not in board.spellings:
            likely = board.label(board.spellings[nearest(words, board.spellings)])
            hint = f"“{words}” is not on this board. Did you mean {likely}?" if loose(words) else "Give both places."
            raise CompanionError(hint)
        return board.label(board.spellings[loose(words)])
