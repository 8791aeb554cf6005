"""The host's view of a shared game: its code, and whose phone each seat is on."""

from __future__ import annotations

import io
from functools import partial
from typing import TYPE_CHECKING

import flet as ft
import segno

from companion.rules.model.position import Player
from companion.session.sharing.seated import Place
from companion.session.sharing.seats import Held
from companion.ui import kit
from companion.ui.kit import theme
from companion.ui.shell.screen import GameScreen

if TYPE_CHECKING:
    from companion.ui.shared_table.host import HostApp

_STATES = {
    Held.FREE: "Free. Tap if it is yours",
    Held.OWNERS_SEAT: "Your seat",
    Held.OWNERS_TICKETS: "Its tickets are on this phone",
    Held.BY_PHONE: "On their own phone",
    Held.TAKEN_BACK: "You took this seat back",
    Held.SEALED: "Its phone left. Tickets stay hidden",
}


def code_picture(link: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="png", scale=16, border=4)
    return picture.getvalue()


class Invite(GameScreen):
    """`invite/<game>`"""

    app: HostApp
    table: Place
    _address = ""

    async def load(self) -> None:
        await super().load()
        await self.app.lobby.invite(self.app.visitor, self.game.id)
        self._address = self.app.address()

    def build(self) -> ft.Control:
        app, game = self.app, self.game
        invitation = app.lobby.invitation(game.id)
        wide = app.width >= 600
        code = self._code(f"{self._address}?guest=1&key={invitation.key}", wide) if invitation else None
        scoreboard = partial(app.go, f"scoreboard/{game.id}")
        rest = [
            kit.card(map(self._seat, game.players), spacing=0, padding=ft.Padding(10, 4, 4, 4)),
            kit.menu_item("Scoreboard", scoreboard, ft.Icons.TV, "To read from across the room"),
            kit.menu_item("Replace the code", self._ask_replace, ft.Icons.KEY, "If it has reached the wrong people"),
        ]
        halves = kit.pair(code, kit.column(rest, 8), spacing=12)
        halves.vertical_alignment = ft.CrossAxisAlignment.START
        return kit.frame("Invite phones", [halves] if wide else [code, *rest], kit.button("To the game", app.leave))

    def _code(self, link: str, wide: bool) -> ft.Control:
        side = 276 if wide else min(self.app.width - 60, 216)

        def build() -> ft.Control:
            picture = ft.Image(
                code_picture(link), width=side, height=side, border_radius=10, semantics_label="The code to scan"
            )
            return kit.card(
                [
                    kit.heading("Scan to take a seat", center=True),
                    kit.row([picture], alignment=ft.MainAxisAlignment.CENTER),
                    kit.note("Phones must be on the same Wi-Fi.", center=True, color=theme.INK),
                    ft.SelectionArea(kit.note(link, size=11.5, center=True)),
                ],
                spacing=4,
                bgcolor=theme.TICKET,
                border=None,
                padding=10,
            )

        return self.app.keep(("code", link), build)

    def own_seat_dialog(self) -> ft.Control:
        seats = [
            kit.menu_item(f"I am {p.label}", partial(self._keep, p.id), kit.token(p.color), trailing=ft.Container())
            for p in self.game.players
        ]
        return kit.dialog(
            "Which seat is yours?",
            [
                kit.note("Guests choose from the others."),
                kit.column(seats, 6),
                kit.button("I am not playing", self.app.close_dialog, "plain"),
            ],
        )

    async def _keep(self, player: str, keep: bool = True) -> None:
        app = self.app
        await app.lobby.keep_seat(app.visitor, await app.library.table(self.game.id), player, keep)
        app.close_dialog()

    def _seat(self, player: Player) -> ft.Control:
        state = self.table.held(player.id)
        line = kit.player_line(player, _STATES[state], ft.Container(height=50, width=0))
        on_tap: kit.Handler
        if state in (Held.FREE, Held.OWNERS_SEAT):
            mine = state is Held.OWNERS_SEAT
            tick = kit.icon(ft.Icons.CHECK_CIRCLE, theme.GOOD) if mine else kit.icon(ft.Icons.EVENT_SEAT, theme.MUTED)
            marks, on_tap = [tick, ft.Container(width=22)], partial(self._keep, player.id, not mine)
        elif state in (Held.BY_PHONE, Held.SEALED):
            symbol = kit.icon(ft.Icons.SMARTPHONE, theme.GOOD) if state is Held.BY_PHONE else kit.icon(ft.Icons.LOCK)
            marks = [symbol, kit.icon(ft.Icons.CHEVRON_RIGHT, theme.MUTED)]
            on_tap = partial(self.app.open_dialog, partial(self._take_back_dialog, player))
        else:
            return ft.Semantics(content=line, container=True)
        face = kit.row([ft.Container(line, expand=True), *marks], 0)
        return kit.tappable(f"{player.label}: {_STATES[state]}", on_tap, face)

    def _take_back_dialog(self, player: Player) -> ft.Control:
        app, name = self.app, player.label

        async def take_back() -> None:
            await app.lobby.take_back(app.visitor, self.game.id, player.id)
            app.close_dialog()

        return kit.dialog(
            f"Take back {name}’s seat?",
            [
                kit.text(f"This phone will then have {name}’s secret tickets, and every player is told so.", 17),
                kit.note(f"If {name} has another phone, scan the code with it and ask for the seat instead."),
                kit.pair(
                    kit.button("Leave it", app.close_dialog, "plain"), kit.button("Take it back", take_back, "bad")
                ),
            ],
            kit.token(player.color),
        )

    def _ask_replace(self) -> None:
        app = self.app

        async def replace() -> None:
            await app.lobby.invite(app.visitor, self.game.id, anew=True)
            app.close_dialog()

        words = "Every guest is shut out at once. Players who scan the new code have their seats and tickets again."
        app.open_dialog(
            lambda: kit.dialog(
                "Replace the code?",
                [
                    kit.text(words, 17),
                    kit.pair(
                        kit.button("Keep it", app.close_dialog, "plain"), kit.button("Replace it", replace, "bad")
                    ),
                ],
            )
        )
