from functools import partial

import flet as ft

from companion.history.people import People
from companion.storage.summary import Summary
from companion.ui import kit, theme
from companion.ui.history.deleting import set_deleted
from companion.ui.history.game_list import game_ticket, nothing
from companion.ui.kit.progress_overlay import ProgressOverlay
from companion.ui.shell import Screen
from companion.ui.shell.routes import ToDetails
from companion.wording import t

_PAGE = 20


class DeletedScreen(Screen):
    shown = _PAGE

    async def load(self) -> None:
        with ProgressOverlay() as progress:
            self.games = (await self.app.library.repository.game_list(progress)).deleted()

    def build(self) -> ft.Control:
        body = [
            kit.note(t("history-deleted.detail")),
            *map(self._line, self.games[: self.shown]),
            kit.button(t("history-deleted.earlier"), self._more, "plain") if self.games[self.shown :] else None,
        ]
        return kit.frame(t("history-deleted"), body if self.games else [nothing("history-none-deleted")])

    def _line(self, game: Summary) -> ft.Control:
        ticket = game_ticket(self.app, game, People(self.app.settings.renamings), route=ToDetails)
        back = partial(set_deleted, self.app, [game.id], False, t("history-bring-back.done"))
        button = kit.icon_button(ft.Icons.RESTORE_FROM_TRASH, t("history-bring-back", game=game.id), back, theme.BRAND)
        return kit.row([ft.Container(ticket, expand=True), button], 0)

    def _more(self) -> None:
        self.shown += _PAGE
