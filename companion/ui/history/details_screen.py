"""One game's chart, note and date, and the ways out for it: as a sheet, or deleted."""

from datetime import date
from functools import partial
from typing import Any

import flet as ft

from companion.clock import local, moved_to
from companion.exchange.sheet_writer import write_sheet
from companion.history.course import courses
from companion.rules.game.entries import Dated, Note
from companion.spelling import tidy
from companion.storage.summary import LONGEST_NOTE
from companion.ui import kit
from companion.ui.history.charts import course_chart
from companion.ui.history.deleting import ask_to_delete, set_deleted
from companion.ui.kit.calendar import ask_day
from companion.ui.shell import files
from companion.ui.shell.drafts import require
from companion.ui.shell.screen import GameScreen
from companion.wording.dates import day_text


class DetailsScreen(GameScreen):
    _draft = ""
    _note_dialog: object = None

    def draft(self) -> Any:
        return self._draft if self.dialog and self.dialog is self._note_dialog else None

    def resume(self, draft: Any) -> None:
        require(isinstance(draft, str))
        self._write_note(draft[:LONGEST_NOTE])

    def build(self) -> ft.Control:
        app, game = self.app, self.game
        change_day = partial(ask_day, "When was it played?", local(game.played_at).date(), self._date)
        items = [
            kit.menu_item(
                "Note" if game.note else "Add a note", self._ask_note, ft.Icons.EDIT_NOTE, game.note[:LONGEST_NOTE]
            ),
            kit.menu_item("Change the date", change_day, ft.Icons.EVENT, day_text(game.played_at)),
            kit.menu_item("Export as a sheet", self._export, ft.Icons.SAVE_ALT, "A small file with this game alone")
            if game.verdict
            else None,
        ]
        delete = kit.button("Delete this game", partial(ask_to_delete, app, game.id), "danger", ft.Icons.DELETE_OUTLINE)
        back = ("Bring it back", partial(set_deleted, app, [game.id], False))
        return kit.frame(
            game.edition.name,
            [
                kit.banner("This game is deleted, and counts for nothing.", back, alert=True) if game.deleted else None,
                self._chart(),
                kit.column(items, 6),
                None if game.deleted else delete,
            ],
        )

    def _chart(self) -> ft.Control | None:
        found = courses(self.game)
        if not (found[0].stages or found[0].claims[1:]):
            return None
        legend = [
            kit.row(
                [
                    kit.token(c.player.color, 20),
                    kit.text(c.player.label, 14, lines=1, expand=True, expand_loose=True),
                    kit.number(c.last, 17),
                ],
                6,
            )
            for c in found
        ]
        return kit.card([course_chart(found), kit.grid(legend, 2)], "How it went")

    def _ask_note(self) -> None:
        self._write_note(self.game.note)

    def _write_note(self, so_far: str) -> None:
        self._draft = so_far

        def typed(text: str) -> None:
            self._draft = text

        async def save() -> None:
            await self.record_and_close(Note(tidy(self._draft)))

        def dialog() -> ft.Control:
            more = {"multiline": True, "min_lines": 2, "max_lines": 4, "max_length": LONGEST_NOTE, "autofocus": True}
            return kit.dialog(
                "A note on this game", [kit.field("Note", self._draft, typed, **more), kit.button("Save", save)]
            )

        self.dialog = self._note_dialog = dialog

    async def _date(self, day: date) -> None:
        await self.record_and_close(Dated(moved_to(self.game.played_at, day)))

    async def _export(self) -> None:
        game = self.game
        name = f"ticket-to-ride-{local(game.played_at).date()}-{game.id[-4:]}.json"
        await files.save(self.app, name, files.JSON, write_sheet(game))
