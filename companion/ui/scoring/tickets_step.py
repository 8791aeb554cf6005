"""Final scoring: one player's tickets."""

from functools import partial

import flet as ft

from companion.rules.scoring.score import tally
from companion.ui import kit
from companion.ui.scoring.step import Step
from companion.ui.shell.routes import ToTicketPicker
from companion.ui.shell.screen import GameScreen
from companion.ui.tickets.ticket_list import ValuePad, ticket_list
from companion.wording import signed


class TicketsStep(Step):
    def __init__(self, screen: GameScreen, player: str) -> None:
        super().__init__(screen)
        self._player = player
        self._pad = ValuePad(screen, player)
        self._by_value = False

    def body(self) -> list[ft.Control | None]:
        game = self.game
        counted_up = tally(game.position, self._player)
        held, keep = len(counted_up.outcomes), game.edition.printing.keep
        detail = f"{counted_up.tickets_completed} of {counted(held, 'ticket')} completed" if held else "No tickets yet"
        few = f"Each player keeps at least {counted(keep, 'ticket')}. Is one missing? You can go on anyway."
        return [
            kit.player_line(counted_up.holding.player, detail, kit.number(signed(counted_up.ticket_points))),
            ticket_list(self.screen, self._player),
            kit.banner(few) if held < keep else None,
        ]

    def pad(self) -> ft.Control | None:
        game = self.game
        if game.position.holdings[self._player].named and not self._by_value:
            pick = partial(self.app.go, ToTicketPicker(game.id, self._player))
            return kit.pair(
                kit.button("Pick by cities", pick, "plain", ft.Icons.MAP),
                kit.button("By value", partial(setattr, self, "_by_value", True), "plain", ft.Icons.PIN),
            )
        value = self._pad.value
        hint = "Tap a ticket’s value to add it." if value is None else f"The ticket of {value}: completed or failed?"
        return kit.column([kit.note(hint, center=True), self._pad.build()], 4)

    def instead_of_next(self) -> ft.Control | None:
        return self._pad.outcome()
