"""Final scoring: one player's tickets."""

from functools import partial
from typing import Any

import flet as ft

from companion.rules.scoring.score import tally
from companion.ui import kit, theme
from companion.ui.scoring.step import Step
from companion.ui.shell import GameScreen
from companion.ui.shell.routes import ToMap, ToTicketPicker
from companion.ui.tickets.deck_list import deck_list
from companion.ui.tickets.ticket_list import ValuePad, ticket_list
from companion.wording import signed, t


class TicketsStep(Step):
    def __init__(self, screen: GameScreen, player: str) -> None:
        super().__init__(screen)
        self._player, self._pad, self._by_value = player, ValuePad(screen, player), False
        self._in_deck = self._routes_known and not self.game.position.holdings[player].tickets

    @property
    def _routes_known(self) -> bool:
        holding = self.game.position.holdings.get(self._player)
        return bool(holding and holding.named and holding.all_named)

    def draft(self) -> Any:
        return {"deck": self._in_deck}

    def resume(self, draft: Any) -> None:
        self._in_deck = bool(draft["deck"]) and self._routes_known

    @property
    def page_key(self) -> str:
        return "deck" if self._in_deck else "hand"

    def body(self) -> list[ft.Control | None]:
        if self._in_deck:
            return [deck_list(self.screen, self._player, self.game.edition.tickets, beside_keys=kit.is_turned())]
        held, keep = len(self.game.position.holdings[self._player].tickets), self.game.edition.printing.keep
        few = kit.banner(t("scoring-tickets.few", keep=keep)) if 0 < held < keep else None
        return [self._head(), self._no_routes(), ticket_list(self.screen, self._player), few]

    def _no_routes(self) -> ft.Control | None:
        """For a player who was passed over while the others' routes went in."""
        position = self.game.position
        player, lacking = position.player(self._player), position.without_routes
        passed_over = player in lacking and any(holding.named for holding in position.holdings.values())
        to_map = t("map"), partial(self.app.go, ToMap(self.game.id))
        return kit.banner(t("scoring-tickets.no-routes", player=player), to_map, alert=True) if passed_over else None

    def _head(self, hint: str = "") -> ft.Control:
        counted = tally(self.game.position, self._player)
        held = len(counted.outcomes)
        detail = t("scoring-tickets", completed=counted.tickets_completed, held=held) if held or not hint else hint
        return kit.player_line(counted.player, detail, kit.number(signed(counted.ticket_points)))

    def _tally_line(self) -> ft.Control:
        """Under the deck, so that the count stays in sight and nothing moves as tickets are ticked."""
        counted, hand = tally(self.game.position, self._player), partial(setattr, self, "_in_deck", False)
        head = ft.Container(self._head(t("scoring-tickets.tick")), expand=True)
        face = kit.row([ft.Container(height=kit.TARGET), head, kit.icon(ft.Icons.CHEVRON_RIGHT, theme.MUTED)], 0)
        heard = t("scoring-tickets", completed=counted.tickets_completed, held=len(counted.outcomes))
        return kit.tappable(t("scoring-tickets.hand", player=counted.player), hand, face, detail=heard, expand=True)

    def pad(self) -> ft.Control | None:
        pick = partial(self.app.go, ToTicketPicker(self.game.id, self._player))
        if self._in_deck:
            search = kit.icon_button(
                ft.Icons.SEARCH, t("tickets-by-cities"), pick, bgcolor=theme.WELL, border_radius=10
            )
            return kit.row([self._tally_line(), search], 4)
        if self.game.position.holdings[self._player].named and not self._by_value:
            value = kit.button(t("tickets-by-value"), partial(setattr, self, "_by_value", True), "plain", ft.Icons.PIN)
            return kit.pair(kit.button(t("tickets-by-cities"), pick, "plain", ft.Icons.MAP), value)
        hint = kit.note(t("scoring-tickets.hint", points=self._pad.value), center=True)
        return kit.column([hint, self._pad.build()], 4)

    def instead_of_next(self) -> ft.Control | None:
        return self._pad.outcome()
