"""Renaming a person, merging them with another, and undoing either."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import flet as ft

from companion.history.people import People, is_namesake, renamed, undone
from companion.history.statistics import Career, Statistics
from companion.rules.scoring.faults import LONGEST_NAME
from companion.storage.settings import Renaming
from companion.storage.summary import Summary
from companion.ui import kit
from companion.ui.shell.screen import Screen


@dataclass
class Naming:
    screen: Screen
    career: Career
    people: People
    games: list[Summary]
    statistics: Statistics
    draft: str = ""

    def items(self) -> Iterator[ft.Control]:
        name = self.career.name
        if is_namesake(self.career.key):
            other = self.people.name(name)
            yield kit.banner(f"Elsewhere {name} counts as {other}, but not in these games, where both had a seat.")
        else:
            yield kit.menu_item("Rename", self._ask_name, ft.Icons.BADGE)
            merge = partial(self.screen.app.open_dialog, self._merge_dialog)
            yield kit.menu_item("Merge with another player", merge, ft.Icons.MERGE, "When one friend has two names")
        for renaming in reversed(self.people.renamings_of(self.people.key(name))):
            yield kit.menu_item(f"Undo: {_told(renaming)}", partial(self._undo, renaming), ft.Icons.UNDO)

    def _ask_name(self) -> None:
        self.draft = self.career.name

        def typed(text: str) -> None:
            self.draft = text

        def dialog() -> ft.Control:
            key = self.people.key(self.draft)
            other = self.statistics.careers.get(key) if key != self.career.key else None
            act = partial(self._rename, self.draft) if key and self.draft.strip() != self.career.name else None
            return kit.dialog(
                f"Rename {self.career.name}",
                [
                    kit.field("Name", self.draft, typed, max_length=LONGEST_NAME, autofocus=True),
                    kit.button(f"Merge with {other.name}" if other else "Save", act),
                ],
            )

        self.screen.app.open_dialog(dialog)

    def _merge_dialog(self) -> ft.Control:
        career = self.career
        people = (other for other in self.statistics.careers.values() if not is_namesake(other.key))
        others = [other for other in people if other is not career and other.key not in career.against]
        words = f"{career.name}’s games go to the one you choose." if others else "There is nobody to choose."
        chips = [kit.chip(other.name, partial(self._rename, other.name)) for other in others]
        hint = kit.note(f"Those who have played against {career.name} are left out.")
        return kit.dialog(f"Who is {career.name}?", [kit.text(words), kit.grid(chips, 2), hint])

    async def _rename(self, name: str) -> None:
        app = self.screen.app
        renaming = self.people.renaming(self.career.name, name, self.games)
        await app.library.change_settings(lambda settings: renamed(settings, renaming))
        app.close_dialog()
        await self.screen.load()
        app.say(_told(renaming), ("Undo", partial(self._undo, renaming)))

    async def _undo(self, renaming: Renaming) -> None:
        screen = self.screen
        await screen.app.library.change_settings(lambda settings: undone(settings, renaming))
        if is_namesake(self.career.key):
            screen.args = (self.career.name,)
        elif not renaming.merge:
            screen.args = (renaming.old,)
        await screen.load()


def _told(renaming: Renaming) -> str:
    return f"{renaming.old} {'merged with' if renaming.merge else 'renamed to'} {renaming.new}"
