from functools import partial

import flet as ft

from companion.ui import kit
from companion.ui.shell import GameScreen
from companion.ui.shell.routes import ToTicketPicker, ToTickets
from companion.ui.tickets.ticket_list import ValuePad, ticket_list
from companion.wording import t


class TicketsScreen(GameScreen):
    route: ToTickets
    survives_reload = False  # Whoever picks the phone up next must not find them open.

    def build(self) -> ft.Control:
        game, player = self.game, self.route.player
        hide = kit.button(t("tickets-hand.hide"), self.app.leave, symbol=ft.Icons.VISIBILITY_OFF)
        if not (holding := game.position.holdings.get(player)):
            return kit.frame(t("tickets-title"), [kit.empty(t("entry.player-left"), "")], hide)
        pick = partial(self.app.go, ToTicketPicker(game.id, player))
        add = kit.button(t("tickets-hand.add"), pick if game.edition.board else self._by_value, "plain", ft.Icons.ADD)
        nothing = kit.empty(t("tickets-hand.none"), t("tickets-hand.none-hint"))
        body = ticket_list(self, player) if holding.tickets else nothing
        return kit.frame(t("tickets-hand", player=holding.player), [body], kit.pair(add, hide))

    def _by_value(self) -> None:
        pad = ValuePad(self, self.route.player)
        self.app.open_dialog(lambda: kit.dialog(t("tickets-value.title"), [pad.build(), pad.outcome()]))
