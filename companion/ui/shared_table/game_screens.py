"""A shared game's own screen, for the host, a seated guest and a watcher."""

from functools import partial

import flet as ft

from companion.rules.game.entries import Confirm
from companion.rules.game.replay import Game, tickets_step
from companion.session.sharing.seated import Place
from companion.ui import kit
from companion.ui.game_screen import Game as GameStages
from companion.ui.kit import theme
from companion.ui.play.view import Play
from companion.ui.scoring.tickets_step import TicketsStep
from companion.ui.shared_table.scoreboard import Scoreboard, is_wide
from companion.ui.shell.screen import GameScreen
from companion.ui.shell.view import View


class HostPlay(Play):
    def actions(self) -> list[ft.Control]:
        invite = partial(self.app.go, f"invite/{self.game.id}")
        return [kit.icon_button(ft.Icons.QR_CODE_2, "Invite phones", invite, theme.ON_BAR), *super().actions()]


class GuestPlay(Play):
    @property
    def title(self) -> str:
        return f"{self.game.position.name(self.app.author)}’s seat"

    def actions(self) -> list[ft.Control]:
        return []

    async def open_tickets(self) -> None:
        await self.app.go(f"tickets/{self.game.id}/{self.app.author}")


class GuestScoring(View):
    """The host goes through final scoring, while each guest checks their own tickets."""

    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        self._tickets = TicketsStep(screen, self.app.author)

    def build(self) -> ft.Control:
        app, game, tickets = self.app, self.game, self._tickets
        step = tickets_step(app.author)
        main = kit.button("My tickets are right", partial(self.screen.record, Confirm(step)))
        if step not in game.unconfirmed:
            main = kit.button("Confirmed. The host is counting", None, "plain", ft.Icons.CHECK)
        pad, low = tickets.pad(), app.height < 520
        return kit.frame(
            "Final scoring",
            [*tickets.body(), pad if low else None],
            kit.column([None if low else pad, tickets.instead_of_next() or main], 6),
            [kit.icon_button(ft.Icons.RECEIPT_LONG, "Log", partial(app.go, f"log/{game.id}"), theme.ON_BAR)],
        )


class _SharedGame(GameStages):
    table: Place

    @property
    def game(self) -> Game:
        return self.table.public  # Secret tickets have screens of their own.


class HostGame(_SharedGame):
    def view_class(self, showing: str) -> type[View]:
        return HostPlay if showing == "play" else super().view_class(showing)


class GuestGame(_SharedGame):
    @property
    def showing(self) -> str:
        stage = super().showing
        if not self.app.seated and (is_wide(self.app) or stage in ("play", "scoring")):
            return "scoreboard"
        return f"{stage} {self.app.author}"

    def view_class(self, showing: str) -> type[View]:
        stage = showing.partition(" ")[0]
        views: dict[str, type[View]] = {"scoreboard": Scoreboard, "play": GuestPlay, "scoring": GuestScoring}
        return views.get(stage) or super().view_class(stage)


class ScoreboardScreen(GameScreen):
    """`scoreboard/<game>`: for the host's own laptop."""

    async def load(self) -> None:
        await super().load()
        self._board = Scoreboard(self)

    def build(self) -> ft.Control:
        return self._board.build()
