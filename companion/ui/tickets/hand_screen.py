from functools import partial

import flet as ft

from companion.ui import kit
from companion.ui.shell.routes import ToTicketPicker, ToTickets
from companion.ui.shell.screen import GameScreen
from companion.ui.tickets.ticket_list import ValuePad, ticket_list


class TicketsScreen(GameScreen):
    route: ToTickets
    survives_reload = False  # Whoever picks the phone up next must not find them open.

    def build(self) -> ft.Control:
        game, player = self.game, self.args[1]
        holding = game.position.holdings.get(player)
        hide = kit.button("Hide tickets", self.app.leave, symbol=ft.Icons.VISIBILITY_OFF)
        if not holding:
            return kit.frame("Tickets", [kit.empty("This player has left", "")], hide)
        pick = partial(self.app.go, ToTicketPicker(game.id, player))
        add = kit.button("Add a ticket", pick if game.edition.board else self._by_value, "plain", ft.Icons.ADD)
        nothing = kit.empty("No tickets yet", "Add them now, and see here which ones your routes on the map complete.")
        return kit.frame(
            f"{holding.player.label}’s tickets",
            [ticket_list(self, player) if holding.tickets else nothing],
            kit.pair(add, hide),
        )

    def _by_value(self) -> None:
        pad = ValuePad(self, self.args[1])
        self.app.open_dialog(lambda: kit.dialog("The ticket’s value", [pad.build(), pad.outcome()]))
