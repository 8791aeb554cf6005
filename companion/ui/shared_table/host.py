"""The owner's page: the invitation to each new game, and the questions that only the owner can answer."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.session.sharing import Request, WouldReveal
from companion.ui import kit, theme
from companion.ui.shared_table.invite import InviteScreen
from companion.ui.shared_table.notice import notice
from companion.ui.shared_table.table_news import TableNews
from companion.ui.shell.routes import ToInvite
from companion.wording import t


class Host(TableNews):
    async def game_started(self, game_id: str) -> None:
        if not self.lobby.invitation(game_id):
            await self.app.go(ToInvite(game_id))
            if isinstance(invite := self.app.navigator.top, InviteScreen):
                self.app.open_dialog(invite.own_seat_dialog)

    def dialog_for(self, error: Exception) -> Callable[[], ft.Control] | None:
        return partial(self._reveal_dialog, error) if isinstance(error, WouldReveal) else None

    def _reveal_dialog(self, wanted: WouldReveal) -> ft.Control:
        async def reveal() -> None:
            await wanted.confirm()
            self.app.close_dialog()

        # It names the seats that are elsewhere, and says nothing of what they have entered.
        away = [player for player in wanted.session.game.players if not wanted.session.holds(player.id)]
        play_on = kit.button(t("end-for-all.play-on"), self.app.close_dialog, "plain")
        later = kit.note(t("end-for-all.away", players=away)) if away else None
        answers = kit.pair(play_on, kit.button(t("end-for-all.reveal"), reveal))
        return kit.dialog(t("end-for-all"), [kit.text(t("end-for-all.warning"), 17), later, answers])

    def notice(self) -> ft.Control | None:
        if request := next(iter(self.lobby.requests.values()), None):
            ask = partial(self.app.open_dialog, partial(self._request_dialog, request))
            return notice(t("seat-request", player=request.player), (t("seat-request.answer"), ask))
        return super().notice()

    def _request_dialog(self, request: Request) -> ft.Control:
        async def answer(allow: bool) -> None:
            await self.lobby.answer(self._access.visitor, request, allow)
            self.app.close_dialog()

        if self.lobby.requests.get(request.guest) != request:
            return kit.dialog(t("seat-request.gone"), [kit.button(t("ok"), self.app.close_dialog)])
        refuse = kit.button(t("seat-request.refuse"), partial(answer, False), "plain")
        body = [
            kit.note(t("seat-request.number"), center=True),
            kit.number(request.number, 56, color=theme.BRAND, center=True),
            kit.text(t("seat-request.warning", player=request.player), 16),
            kit.pair(refuse, kit.button(t("seat-request.give"), partial(answer, True))),
        ]
        return kit.dialog(t("seat-request.title", player=request.player), body)
