"""Asks which of a game's diverged copies stands. The others are deleted, and so can be brought back."""

from collections.abc import Iterator
from functools import partial

import flet as ft

from companion.history.differences import differences
from companion.history.people import People
from companion.rules.game.replay import Game
from companion.storage.summary import Summary
from companion.ui import kit
from companion.ui.history.deleting import set_deleted
from companion.ui.history.game_list import game_ticket, nothing, section
from companion.ui.kit.progress_overlay import ProgressOverlay
from companion.ui.shell import Screen
from companion.wording import day_and_time, t

_LINES_SHOWN = 6


class CopiesScreen(Screen):
    async def load(self) -> None:
        with ProgressOverlay() as progress:
            self.contested = (await self.app.library.repository.game_list(progress)).contested()
        self.games = [(await self.app.access.open(copy.id)).game for same in self.contested[:1] for copy in same]
        self.differences = differences(self.games) if self.games else []

    def build(self) -> ft.Control:
        if not self.contested:
            return kit.frame(t("history-copies"), [nothing("history-settled"), kit.button(t("done"), self.app.back)])
        more = len(self.contested) - 1
        each = zip(self.contested[0], self.games, self.differences, strict=True)
        body = [
            kit.text(t("history-copies.detail")),
            None if any(self.differences) else kit.banner(t("history-copies.alike")),
            *(part for number, copy in enumerate(each, 1) for part in self._copy(number, *copy)),
            kit.note(t("history-copies.more", count=more), center=True) if more else None,
        ]
        return kit.frame(t("history-copies"), body)

    def _copy(self, number: int, copy: Summary, game: Game, own: list[str]) -> Iterator[ft.Control]:
        changed = game.entries[-1].at if game.entries else game.setup.started_at
        yield section(t("history-copy", number=number, counted=number == 1 and copy.finished))
        yield game_ticket(self.app, copy, People(self.app.settings.renamings))
        if any(self.differences):
            yield _own_lines(own)
        yield kit.note(t("history-copy.changed", when=day_and_time(changed), entries=len(game.entries)))
        others = [other.id for other in self.contested[0] if other.id != copy.id]
        choose = partial(set_deleted, self.app, others, True, t("history-copy.chosen"))
        yield kit.button(t("history-copy.choose", number=number), choose, "plain", ft.Icons.CHECK)


def _own_lines(own: list[str]) -> ft.Control:
    lines = [kit.text(line, 14.5) for line in own[:_LINES_SHOWN]] or [kit.note(t("history-only-here.nothing"))]
    if rest := own[_LINES_SHOWN:]:
        lines.append(kit.note(t("history-only-here.more", count=len(rest))))
    return kit.card(lines, t("history-only-here"), 4)
