"""Who won and why, from the verdict as it was stored."""

from collections.abc import Iterator
from functools import partial

import flet as ft

from companion.rules.game.amendments import amendments
from companion.rules.game.entries import Stage
from companion.rules.model.results import Verdict
from companion.rules.model.tie_break import POINTS, SHARED
from companion.ui import kit
from companion.ui.kit import theme
from companion.ui.kit.crest import crest
from companion.ui.shell.routes import ToGame
from companion.ui.shell.screen import StageView
from companion.ui.verdict.bg_stats import bg_stats_button
from companion.ui.verdict.ruling import ladder_card, ruling_card
from companion.ui.verdict.standings import standing
from companion.wording import listed
from companion.wording.dates import day_and_time


class VerdictView(StageView):
    _opened: str | None = None

    def build(self) -> ft.Control:
        app, game = self.app, self.game
        _, verdict = game.verdicts[-1]
        players = {score.player.id: score.player for score in verdict.scores}
        ties = [ladder_card(game.edition, tie, players) for tie in verdict.ties]
        standings = [
            standing(game.position, score, score.player.id == self._opened, partial(self._open, score.player.id))
            for score in verdict.standings
        ]
        return kit.frame(
            f"{game.edition.name}: verdict",
            [
                self._winners(verdict),
                kit.column(standings, 6),
                *ties,
                ruling_card(verdict.ruling),
                *self._amendments(),
                kit.banner(game.note) if game.note else None,
                kit.heading("Any doubts?"),
                kit.column(self._tools(), 6),
            ],
            kit.pair(
                kit.button("Share", self._share, "plain", ft.Icons.SHARE),
                kit.button("Rematch", self._rematch, symbol=ft.Icons.REPLAY) if app.access.hosts else None,
            ),
        )

    def _winners(self, verdict: Verdict) -> ft.Control:
        winners = verdict.winners
        names = listed(score.player.label for score in winners)
        points = counted(winners[0].total, "point").replace("-", "−")
        steps = {step.key: step for step in self.game.edition.steps}
        if verdict.decided_by in (POINTS.key, SHARED):
            how = f"{points} each, and level on every tie-break" if winners[1:] else f"with {points}"
        else:
            step = steps[verdict.decided_by]
            how = f"Level on {points}.\nDecided by {'house rule' if step.house else 'tie-break'}: {step.name}"
        words = [
            crest([score.player.color for score in winners]),
            kit.heading(f"{names} {'share the win' if winners[1:] else 'wins'}", 27, center=True, color=theme.BRAND),
            kit.text(how, 15, theme.MUTED, center=True),
        ]
        centered = kit.column(words, 2, horizontal_alignment=ft.CrossAxisAlignment.CENTER)
        return ft.Semantics(content=centered, container=True)

    def _open(self, player: str) -> None:
        self._opened = None if player == self._opened else player

    def _amendments(self) -> Iterator[ft.Control]:
        for amendment in amendments(self.game):
            lines = [kit.text(change, 14.5) for change in amendment.changes]
            when, before = kit.note(day_and_time(amendment.at)), kit.note(amendment.result_before)
            yield kit.card([when, *lines, before], "Amended", 4)

    def _tools(self) -> list[ft.Control | None]:
        app, game = self.app, self.game

        def link(label: str, route: str, symbol: ft.IconData, detail: str = "") -> ft.Control:
            return kit.menu_item(label, partial(app.go, f"{route}/{game.id}"), symbol, detail)

        named = any(holding.named for holding in game.position.holdings.values())
        amend = partial(self.screen.record, Stage("scoring"))
        hosts_only = [
            link("Recount", "recount", ft.Icons.CALCULATE, "When a marker shows something else"),
            kit.menu_item("Amend", amend, ft.Icons.EDIT, "Correct it. This verdict stays on record"),
            kit.menu_item("Replay the reveal", partial(self.screen.session.show_reveal, 0), ft.Icons.THEATER_COMEDY),
        ]
        return [
            link("Does it matter?", "what_if", ft.Icons.BALANCE, "See whether a call changes the winner"),
            *(hosts_only if app.access.hosts else ()),
            link("Map", "map", ft.Icons.MAP) if named else None,
            link("Log", "log", ft.Icons.RECEIPT_LONG),
            link("Chart, note and export", "details", ft.Icons.SHOW_CHART) if app.access.hosts else None,
            bg_stats_button(app, game),
        ]

    async def _share(self) -> None:
        from companion.ui.verdict.share import share_verdict  # It brings the drawing code with it.

        await share_verdict(self.app, self.game)

    async def _rematch(self) -> None:
        table = await self.app.rematch(self.game)
        await self.app.go_home(then=ToGame(table.game.id))
