"""Final scoring: one player's tickets."""

from functools import partial

import flet as ft

from companion.rules.scoring.score import tally
from companion.ui import kit
from companion.ui.scoring.step import Step
from companion.ui.shell import GameScreen
from companion.ui.shell.routes import ToTicketPicker
from companion.ui.tickets.ticket_list import ValuePad, ticket_list
from companion.wording import signed, t


class TicketsStep(Step):
    def __init__(self, screen: GameScreen, player: str) -> None:
        super().__init__(screen)
        self._player, self._pad, self._by_value = player, ValuePad(screen, player), False

    def body(self) -> list[ft.Control | None]:
        counted = tally(self.game.position, self._player)
        held, keep = len(counted.outcomes), self.game.edition.printing.keep
        detail = t("scoring-tickets", completed=counted.tickets_completed, held=held)
        head = kit.player_line(counted.player, detail, kit.number(signed(counted.ticket_points)))
        few = kit.banner(t("scoring-tickets.few", keep=keep)) if held < keep else None
        return [head, ticket_list(self.screen, self._player), few]

    def pad(self) -> ft.Control | None:
        if self.game.position.holdings[self._player].named and not self._by_value:
            pick = partial(self.app.go, ToTicketPicker(self.game.id, self._player))
            value = kit.button(t("tickets-by-value"), partial(setattr, self, "_by_value", True), "plain", ft.Icons.PIN)
            return kit.pair(kit.button(t("tickets-by-cities"), pick, "plain", ft.Icons.MAP), value)
        hint = kit.note(t("scoring-tickets.hint", points=self._pad.value), center=True)
        return kit.column([hint, self._pad.build()], 4)

    def instead_of_next(self) -> ft.Control | None:
        return self._pad.outcome()
