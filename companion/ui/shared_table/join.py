"""A guest's first screen: take a seat, or watch."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

import flet as ft

from companion.codec import encode
from companion.rules.model.position import Player
from companion.session.sharing.lobby import Request
from companion.session.sharing.seats import Held
from companion.ui import kit
from companion.ui.kit import theme
from companion.ui.kit.frames import side_margin
from companion.ui.shared_table.lost_seat import LastSeat
from companion.ui.shell.screen import Screen

if TYPE_CHECKING:
    from companion.ui.shared_table.guest import GuestApp

_STATES = {
    Held.FREE: "Free",
    Held.OWNERS_SEAT: "The host’s seat",
    Held.OWNERS_TICKETS: "On the host’s phone",
    Held.BY_PHONE: "On another phone",
    Held.TAKEN_BACK: "Taken back by the host",
    Held.SEALED: "Kept for its player",
}


class Join(Screen):
    app: GuestApp

    def draft(self) -> Any:
        return encode(LastSeat(self.app.place.public.id, self.app.last_seat))

    def build(self) -> ft.Control:
        app, game = self.app, self.app.place.public
        request = app.lobby.requests.get(app.visitor)
        footer: ft.Control | None
        if game.deleted:
            body, footer = [kit.empty("The host deleted this game", "Scan the host’s code for the next one.")], None
        elif request:
            body, footer = [*self._news(), self._waiting(request)], kit.button("Stop asking", app.withdraw, "plain")
        else:
            hint = "Your tickets stay on this phone." if app.seated else "Which player are you?"
            body = [*self._news(), kit.note(hint, size=15, center=True), *map(self._seat, game.players)]
            footer = kit.button("Just watch", app.watch, "plain", ft.Icons.VISIBILITY)
            if app.seated:
                footer = kit.pair(
                    kit.button("Leave my seat", app.stand, "plain"), kit.button("To the game", app.show_game)
                )
        side = side_margin(460)
        content = ft.Container(kit.column(body, 8), padding=ft.Padding(side, 10, side, 12))
        return kit.column(
            [
                ft.Column([self._poster(), content], scroll=ft.ScrollMode.AUTO, expand=True, spacing=0),
                ft.Container(footer, padding=ft.Padding(side, 8, side, 8)),
            ],
            0,
        )

    def _poster(self) -> ft.Control:
        app, game = self.app, self.app.place.public
        spaced = ft.TextStyle(letter_spacing=3, height=1.2)
        titles = [
            kit.heading("All aboard!", 30, color=theme.BRAND, center=True),
            kit.text(game.edition.title.upper(), 13, theme.BRASS, bold=True, center=True, style=spaced),
        ]
        width = min(app.width, 460)
        art = f"art/hero-{'dark' if app.dark else 'light'}.svg"
        picture = ft.Image(art, width=width, height=width / 2.4, fit=ft.BoxFit.COVER, exclude_from_semantics=True)
        roomy = app.height > 175 + 62 * len(game.players) + width / 2.4  # The seats come first.
        words = ft.Container(kit.column(titles, 0), padding=ft.Padding(12, 14, 12, 0))
        return kit.column(
            [words, picture if roomy else None], 0, horizontal_alignment=ft.CrossAxisAlignment.CENTER, width=app.width
        )

    def _news(self) -> list[ft.Control]:
        refusal = "The host did not give you that seat." if self.app.refused else ""
        return [kit.banner(words) for words in (self.app.why_unseated, refusal) if words]

    def _seat(self, player: Player) -> ft.Control:
        mine, state = player.id in self.app.place.seats, self.app.place.held(player.id)
        words, free = "Your seat" if mine else _STATES[state], state is Held.FREE
        symbol = ft.Icons.CHECK_CIRCLE if mine else ft.Icons.EVENT_SEAT if free else ft.Icons.LOCK_OUTLINE
        stub = kit.icon(symbol, theme.GOOD if mine else theme.BRAND if free else theme.MUTED, 28)
        ticket = kit.ticket_shape(kit.player_line(player, words, size=36), stub)
        return kit.tappable(f"Sit as {player.label}, {words}", partial(self._sit, player.id), ticket, selected=mine)

    async def _sit(self, player: str) -> None:
        self.app.refused = False
        if await self.app.place.sit(player):
            self.app.show_game()

    def _waiting(self, request: Request) -> ft.Control:
        return kit.card(
            [
                kit.heading(f"Asking the host for {request.name}’s seat", center=True),
                kit.number(request.number, 64, color=theme.BRAND, center=True),
                kit.note("That seat is occupied. Show this number to the host, who has the same one.", center=True),
            ],
            padding=16,
        )
