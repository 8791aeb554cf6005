"""The owner's page: the whole app, the invitations, and the questions that only the owner can answer."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import flet as ft

from companion.errors import CompanionError
from companion.rules.game.replay import Game
from companion.session.library import Library
from companion.session.local import Table
from companion.session.sharing.lobby import Lobby, Request
from companion.session.sharing.seated import Place, WouldReveal
from companion.session.sharing.seats import Visitor
from companion.spelling import listed
from companion.ui import kit
from companion.ui.kit import Handler, theme
from companion.ui.shared_table.game_screens import HostGame, ScoreboardScreen
from companion.ui.shared_table.invite import Invite
from companion.ui.shared_table.notice import notice
from companion.ui.shared_table.shared_app import SharedApp
from companion.ui.shell.navigation import screen_class
from companion.ui.shell.screen import GameScreen, Screen

_SCREENS: dict[str, type[Screen]] = {"game": HostGame, "invite": Invite, "scoreboard": ScoreboardScreen}


class HostApp(SharedApp):
    def __init__(
        self, page: ft.Page, library: Library, lobby: Lobby, visitor: Visitor, address: Callable[[], str]
    ) -> None:
        super().__init__(page, library, lobby, visitor)
        self.address = address

    def screen_for(self, name: str, args: list[str]) -> type[Screen]:
        return _SCREENS.get(name) or screen_class(name)

    async def table(self, game_id: str) -> Table:
        return Place(await self.library.table(game_id), self.lobby, self.visitor)

    async def go_home(self, then: str | None = None) -> None:
        await super().go_home(then)
        top = self.trail.top
        if isinstance(top, GameScreen) and not top.game.entries and not self.lobby.invitation(top.game.id):
            await self.go(f"invite/{top.game.id}")
            if isinstance(invite := self.trail.top, Invite):
                self.open_dialog(invite.own_seat_dialog)

    async def rematch(self, game: Game) -> Table:
        table = await super().rematch(game)
        await self.lobby.carry_over(
            self.visitor, await self._with_guests(game), await self.library.table(table.game.id)
        )
        return table

    async def _with_guests(self, game: Game) -> Game:
        """After a stray tap on Rematch, the guests are in that game and no longer in the one that ended."""
        if not self.lobby.invitation(game.id) and self.lobby.keys.invitations:
            with suppress(CompanionError):
                latest = (await self.library.table(self.lobby.keys.invitations[0].game)).game
                if latest.players == game.players and (latest.deleted or not latest.position.facts):
                    return latest
        return (await self.library.table(game.id)).game

    async def handle(self, handler: Handler, *args: object) -> None:
        async def asking_first() -> None:
            try:
                if inspect.isawaitable(result := handler(*args)):
                    await result
            except WouldReveal as wanted:
                self.open_dialog(partial(self._reveal_dialog, wanted))

        await super().handle(asking_first)

    def _reveal_dialog(self, wanted: WouldReveal) -> ft.Control:
        async def reveal() -> None:
            await wanted.confirm()
            self.close_dialog()

        # It names the seats that are elsewhere, and says nothing of what they have entered.
        away = listed(player.label for player in wanted.place.game.players if player.id not in wanted.place.seats)
        return kit.dialog(
            "End the game for everyone?",
            [
                kit.text("This turns every player’s tickets face up. They cannot be made secret again.", 17),
                kit.note(f"{away} can still add tickets afterwards.") if away else None,
                kit.pair(kit.button("Play on", self.close_dialog, "plain"), kit.button("Reveal tickets", reveal)),
            ],
        )

    def news(self) -> ft.Control | None:
        if request := next(iter(self.lobby.requests.values()), None):
            ask = partial(self.open_dialog, partial(self._request_dialog, request))
            return notice(f"A phone asks for {request.name}’s seat.", ("Answer", ask))
        return super().news()

    def _request_dialog(self, request: Request) -> ft.Control:
        async def answer(allow: bool) -> None:
            await self.lobby.answer(self.visitor, request, allow)
            self.close_dialog()

        if self.lobby.requests.get(request.guest) != request:
            return kit.dialog("That phone is not asking any more", [kit.button("OK", self.close_dialog)])
        return kit.dialog(
            f"Is this {request.name}’s phone?",
            [
                kit.note("The phone that asks shows this number.", center=True),
                kit.number(request.number, 56, color=theme.BRAND, center=True),
                kit.text(
                    f"It will see {request.name}’s tickets, and any phone that has the seat now will lose it.", 16
                ),
                kit.pair(
                    kit.button("Refuse", partial(answer, False), "plain"),
                    kit.button("Give the seat", partial(answer, True)),
                ),
            ],
        )
