import re
from dataclasses import replace
from functools import partial
from typing import Any

import flet as ft

from companion.codec import encode
from companion.rules.editions.printed import editions
from companion.rules.model.edition import Edition
from companion.storage.settings import Settings
from companion.ui import kit
from companion.ui.editions.own_draft import Draft, lost_in_copy
from companion.ui.editions.own_form import FormDraft, OwnEditionForm
from companion.ui.kit import theme
from companion.ui.shell.drafts import read_draft, require
from companion.ui.shell.screen import Screen


class OwnEditionsScreen(Screen):
    """The list of the table's own editions, and one step deeper the one being written."""

    form: OwnEditionForm | None = None

    @property
    def saved(self) -> tuple[Edition, ...]:
        return self.app.settings.own_editions

    def draft(self) -> Any:
        return encode(self.form.kept()) if self.form else None

    def resume(self, draft: Any) -> None:
        kept = read_draft(FormDraft, draft)
        # Under a printed box's key, it would take that box's place.
        require(re.fullmatch("own-[0-9a-f]+", kept.now.key) or any(own.key == kept.now.key for own in self.saved))
        require(kept.now.editable)
        self.form = OwnEditionForm.resumed(kept)

    @property
    def page_key(self) -> str:
        return self.form.draft.key if self.form else ""

    @property
    def depth(self) -> int:
        return int(self.form is not None)

    def step_back(self) -> None:
        if self.form and self.form.changed:
            self.app.open_dialog(partial(self._unsaved, self.form))
        else:
            self._open(None)

    def build(self) -> ft.Control:
        if self.form:
            return self._editor(self.form)
        about = "Give its trains, points, bonuses and tie-breaks. It is scored by length, with no map."
        new = [
            kit.button("New edition", lambda: self._open(OwnEditionForm(Draft.blank())), symbol=ft.Icons.ADD),
            kit.button("Start from a printed box", partial(self.app.open_dialog, self._printed), "plain"),
        ]
        body = [*map(self._ticket, self.saved)] or [kit.empty("Any other box or house rule", about)]
        return kit.frame("Your own editions", body, kit.column(new))

    def _ticket(self, edition: Edition) -> ft.Control:
        summary = (
            f"The table's own · {edition.pieces(edition.trains)} · {counted(len(edition.bonuses), 'bonus', 'bonuses')}"
        )
        words = kit.column([kit.heading(edition.name, 19, lines=2), kit.note(summary)], 0)
        ticket = kit.ticket_shape(words, kit.icon(ft.Icons.EDIT, theme.BRAND))
        return kit.tappable(f"Edit {edition.name}", lambda: self._open(OwnEditionForm(Draft.of(edition))), ticket)

    def _printed(self) -> ft.Control:
        items = (kit.menu_item(edition.name, partial(self._copy, edition)) for edition in editions().values())
        return kit.dialog("Start from which box?", [kit.column(items, 6)])

    def _copy(self, edition: Edition) -> None:
        self._open(OwnEditionForm(Draft.copy_of(edition), lost_in_copy(edition)))

    def _open(self, form: OwnEditionForm | None) -> None:
        self.form = form
        self.app.close_dialog()

    def _editor(self, form: OwnEditionForm) -> ft.Control:
        stored = next((edition for edition in self.saved if edition.key == form.draft.key), None)
        body = list(form.build())
        if stored:
            confirm = partial(self.app.open_dialog, partial(self._confirm_delete, stored))
            body += [
                kit.note("Changes apply to new games. Games already begun keep their rules.", center=True),
                kit.button("Delete this edition", confirm, "danger", ft.Icons.DELETE_OUTLINE),
            ]
        save = kit.button("Save", partial(self._save, form), symbol=ft.Icons.CHECK)
        return kit.frame("Edit your edition" if stored else "New edition", body, save)

    async def _save(self, form: OwnEditionForm) -> None:
        def change(settings: Settings) -> Settings:
            stored = next((own for own in settings.own_editions if own.key == form.draft.key), None)
            draft = form.draft.onto(Draft.of(stored), form.kept().opened) if stored else form.draft
            edition = draft.finished(settings.own_editions)
            own = {own.key: own for own in settings.own_editions} | {edition.key: edition}
            return replace(settings, own_editions=tuple(own.values()))

        await self.app.library.change_settings(change)
        await self.app.leave()

    def _unsaved(self, form: OwnEditionForm) -> ft.Control:
        discard = kit.button("Discard", partial(self._open, None), "danger")
        return kit.dialog("Save your changes?", [kit.pair(discard, kit.button("Save", partial(self._save, form)))])

    def _confirm_delete(self, edition: Edition) -> ft.Control:
        keep = kit.button("Keep it", self.app.close_dialog, "plain")
        return kit.dialog(
            f"Delete {edition.name}?",
            [
                kit.text("It will no longer be offered. Games played in it keep their rules and results.", 16),
                kit.pair(keep, kit.button("Delete", partial(self._delete, edition.key), "bad")),
            ],
        )

    async def _delete(self, key: str) -> None:
        def change(settings: Settings) -> Settings:
            return replace(
                settings,
                own_editions=tuple(edition for edition in settings.own_editions if edition.key != key),
                boxes=tuple(box for box in settings.boxes if box.key != key),
            )

        await self.app.library.change_settings(change)
        self._open(None)
