from functools import partial

import flet as ft

from companion.history.people import People
from companion.storage.summary import Summary
from companion.ui import kit
from companion.ui.history.deleting import set_deleted
from companion.ui.history.game_list import game_ticket
from companion.ui.kit import theme
from companion.ui.kit.progress_overlay import ProgressOverlay
from companion.ui.shell.routes import ToDetails
from companion.ui.shell.screen import Screen

_PAGE = 20


class DeletedScreen(Screen):
    shown = _PAGE

    async def load(self) -> None:
        with ProgressOverlay() as progress:
            self.games = [game for game in await self.app.library.summaries(progress) if game.deleted]

    def build(self) -> ft.Control:
        if not self.games:
            return kit.frame("Deleted games", [kit.empty("Nothing is deleted", "A deleted game waits here, in case.")])
        return kit.frame(
            "Deleted games",
            [
                kit.note("They count for nothing until you bring them back."),
                *map(self._line, self.games[: self.shown]),
                kit.button("Earlier games", self._more, "plain") if self.games[self.shown :] else None,
            ],
        )

    def _line(self, game: Summary) -> ft.Control:
        people = People(self.app.settings.renamings)
        ticket = game_ticket(game, people, partial(self.app.go, ToDetails(game.id)))
        back = partial(self._bring_back, game.id)
        button = kit.icon_button(ft.Icons.RESTORE_FROM_TRASH, "Bring it back", back, theme.BRAND)
        return kit.row([ft.Container(ticket, expand=True), button], 0)

    async def _bring_back(self, game_id: str) -> None:
        await set_deleted(self.app, [game_id], False)
        self.app.say("It is back in History", ("Undo", partial(set_deleted, self.app, [game_id], True)))

    def _more(self) -> None:
        self.shown += _PAGE
