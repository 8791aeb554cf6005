"""Asks which of a game's diverged copies stands. The others are deleted, and so can be brought back."""

from collections.abc import Iterator
from functools import partial

import flet as ft

from companion.history.differences import differences
from companion.history.people import People
from companion.rules.game.replay import Game
from companion.storage.summary import Summary, copies
from companion.ui import kit
from companion.ui.history.deleting import set_deleted
from companion.ui.history.game_list import game_ticket, section
from companion.ui.kit.progress_overlay import ProgressOverlay
from companion.ui.shell.screen import Screen
from companion.wording.dates import day_and_time

_LINES_SHOWN = 6
_ALIKE = (
    "These copies show the same. They differ only in secret tickets, in what was taken back or in when it was entered."
)


class CopiesScreen(Screen):
    async def load(self) -> None:
        library = self.app.library
        with ProgressOverlay() as progress:
            self.contested = [same for same in copies(await library.summaries(progress)).values() if same[1:]]
        self.games = [(await self.app.access.open(copy.id)).game for same in self.contested[:1] for copy in same]
        self.differences = differences(self.games) if self.games else []

    def build(self) -> ft.Control:
        if not self.contested:
            body = [kit.empty("All settled", "Each game has one copy."), kit.button("Done", self.app.back)]
            return kit.frame("Which stands?", body)
        more = len(self.contested) - 1
        words = "This game was changed in two places. Choose a copy, and the rest go to Deleted games."
        each = zip(self.contested[0], self.games, self.differences, strict=True)
        return kit.frame(
            "Which stands?",
            [
                kit.text(words),
                None if any(self.differences) else kit.banner(_ALIKE),
                *(part for number, copy in enumerate(each, 1) for part in self._copy(number, *copy)),
                kit.note(f"{counted(more, 'more game')} to settle after this one.", center=True) if more else None,
            ],
        )

    def _copy(self, number: int, copy: Summary, game: Game, own: list[str]) -> Iterator[ft.Control]:
        changed = game.entries[-1].at if game.entries else game.setup.started_at
        yield section(f"Copy {number}" + ", counted for now" * (number == 1 and copy.finished))
        yield game_ticket(copy, People(self.app.settings.renamings))
        if any(self.differences):
            yield _own_lines(own)
        yield kit.note(f"Last changed {day_and_time(changed)} · {counted(len(game.entries), 'entry', 'entries')}")
        yield kit.button(f"Copy {number} stands", partial(self._choose, copy.id), "plain", ft.Icons.CHECK)

    async def _choose(self, game_id: str) -> None:
        others = [copy.id for copy in self.contested[0] if copy.id != game_id]
        await set_deleted(self.app, others, True)
        self.app.say("That copy stands", ("Undo", partial(set_deleted, self.app, others, False)))


def _own_lines(own: list[str]) -> ft.Control:
    lines = [kit.text(line, 14.5) for line in own[:_LINES_SHOWN]] or [kit.note("Nothing")]
    if rest := own[_LINES_SHOWN:]:
        lines.append(kit.note(f"And {len(rest)} more. Tap the game to see its log."))
    return kit.card(lines, "Only in this copy", 4)
