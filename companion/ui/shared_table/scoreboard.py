"""The game for those who only watch. On a wide screen it reads from across the room."""

from dataclasses import dataclass
from functools import partial

import flet as ft

from companion.rules.disputes.reveal import RevealStep, reveal_steps
from companion.rules.game.log import log, sentence
from companion.rules.model.position import Player
from companion.rules.scoring.verdict import Verdict
from companion.spelling import counted, signed
from companion.ui import kit
from companion.ui.kit import theme
from companion.ui.map.panel import map_panel
from companion.ui.map.scenes import scene_of
from companion.ui.shell.app import App
from companion.ui.shell.view import View

_BAR, _GAP, _SUPPLY_ROWS = 48, 8, 3
_IRON = "#8A7B66"  # Wheels and rims, which must show in both themes.


def is_wide(app: App) -> bool:
    return app.width >= 800 and app.width > app.height


@dataclass(frozen=True)
class _Line:
    player: Player
    points: int
    detail: str
    leads: bool
    lit: bool = False
    trains: tuple[int, int] | None = None  # How many are left, of how many.


class Scoreboard(View):
    _told: tuple[Verdict, list[RevealStep]] | None = None

    def build(self) -> ft.Control:
        app, game = self.app, self.game
        wide, beat = is_wide(app), self._beat()
        lines = self._final_lines(beat) if beat else self._lines()
        has_map = wide and not beat and any(holding.named for holding in game.position.holdings.values())
        foot = 0 if beat and wide else max(56, app.height * 0.1)
        height = app.height - _BAR - foot - _GAP
        width = app.width * (0.44 if has_map else 0.56 if beat and wide else 1)
        row_height = max(52, min(height / len(lines) - _GAP, width * 0.26))
        rows = [app.keep((line, width, row_height), partial(_row, line, width, row_height)) for line in lines]
        centred = ft.MainAxisAlignment.CENTER if wide else ft.MainAxisAlignment.START
        scroll = ft.ScrollMode.AUTO if row_height <= 52 else None
        board = ft.Column(rows, spacing=0, width=width, height=height, alignment=centred, scroll=scroll)
        beside = None
        if has_map:
            beside = map_panel(scene_of(game.position), app.width - width - _GAP, height - _GAP)
        elif beat and wide:
            beside = _stage(beat, lines, app.width - width - 2 * _GAP, height - 2 * _GAP)
        return kit.column(
            [
                app.keep("bar", self._bar),
                kit.row([board, beside], 0),
                self._foot(beat, foot) if foot else None,
            ],
            0,
        )

    def _bar(self) -> ft.Control:
        game = self.game

        def link(label: str, route: str, symbol: ft.IconData) -> ft.Control:
            return kit.icon_button(symbol, label, partial(self.app.go, f"{route}/{game.id}"), theme.ON_BAR)

        maps = [link("Map", "map", ft.Icons.MAP)] if game.edition.board else []
        return kit.top_bar(game.edition.title, [*maps, link("Log", "log", ft.Icons.RECEIPT_LONG)])

    def _beat(self) -> RevealStep | None:
        """Where the reveal has got to, and after it the last beat, which names the winner."""
        game, step = self.game, self.screen.table.reveal
        if game.stage != "finished" or not game.verdict:
            return None
        if not self._told or self._told[0] is not game.verdict:
            self._told = game.verdict, reveal_steps(game.edition, game.verdict)
        told = self._told[1]
        return told[-1 if step is None else min(max(step, 0), len(told) - 1)]

    def _lines(self) -> list[_Line]:
        position = self.game.position
        edition, leaders = position.edition, position.leaders
        return [
            _Line(
                holding.player,
                holding.route_points,
                holding.trains_left_text,
                key in leaders,
                trains=None if holding.marker else (holding.trains_left, edition.trains),
            )
            for key, holding in position.holdings.items()
        ]

    def _final_lines(self, beat: RevealStep) -> list[_Line]:
        _, verdict = self.game.verdicts[-1]
        ahead = beat.lit if beat.kind in ("tie", "winner") else beat.leaders

        def line(player: Player) -> _Line:
            gain = signed(beat.gains[player.id]) if player.id in beat.gains else ""
            detail = " · ".join(filter(None, [gain, beat.notes.get(player.id)]))
            return _Line(player, beat.totals[player.id], detail, player.id in ahead, player.id in beat.lit)

        return [line(score.player) for score in (verdict.standings if beat.kind == "winner" else verdict.scores)]

    def _foot(self, beat: RevealStep | None, height: float) -> ft.Control:
        game = self.game
        latest = next((logged for logged in reversed(log(game)) if logged.fact and logged.points), None)
        words = f"{sentence(game, latest)}  {latest.points}" if latest else "Waiting for the first route"
        notice = ""
        if beat:
            notice = f"{beat.title}. {beat.text}"
        elif game.stage == "scoring":
            notice = "Final scoring. The tickets are being counted."
        elif last := game.position.last_round_by:
            notice = f"Last round: {last.label} plays last"
        size = min(height * 0.48, max(16, self.app.width / 30))
        line = kit.heading(
            notice or words, size, color=theme.INK if notice or latest else theme.MUTED, lines=2, center=True
        )
        return ft.Container(
            ft.Semantics(content=line, live_region=True, container=True),
            height=height,
            margin=ft.Margin(0, _GAP, 0, 0),
            padding=ft.Padding(12, 0, 12, 0),
            alignment=ft.Alignment.CENTER,
            bgcolor=theme.TICKET if notice else theme.WELL,
        )


def _row(line: _Line, width: float, height: float) -> ft.Control:
    player = line.player
    unit = min(height, width * 0.2)
    name = kit.heading(player.label, max(17, unit * 0.36), lines=1)
    detail = kit.text(line.detail, max(13, unit * 0.2), theme.MUTED, lines=1) if line.detail else None
    parts = [kit.token(player.color, unit * 0.62)]
    roomy = width > unit * 7.5
    if line.trains and roomy:
        parts += [kit.column([name, detail], 0, width=width * 0.3), _supply(player, *line.trains, unit * 0.6)]
    else:
        parts.append(kit.column([name, detail], 0, expand=True))
    score = kit.number(line.points, unit * 0.74, color=theme.BRAND if line.leads else theme.INK)
    crown = kit.icon(ft.Icons.EMOJI_EVENTS, theme.BRASS, unit * 0.32) if line.leads else None
    # Beside the trains it has a fixed width, so that they line up from row to row.
    parts.append(kit.row([crown, score], 4, alignment=ft.MainAxisAlignment.END, width=unit * 1.9 if roomy else None))
    face = ft.Container(
        kit.row(parts, unit * 0.1),
        height=height,
        margin=ft.Margin(_GAP, _GAP, _GAP, 0),
        padding=ft.Padding(unit * 0.16, 0, unit * 0.2, 0),
        bgcolor=theme.TICKET if line.lit else theme.CARD,
        border_radius=14,
    )
    label = ", ".join(filter(None, [player.label, counted(line.points, "point"), line.detail, "leads" * line.leads]))
    return ft.Semantics(content=face, label=label, container=True, exclude_semantics=True, key=player.id)


def _supply(player: Player, left: int, trains: int, height: float) -> ft.Control:
    """The player's trains, with those already laid drawn faint."""
    fill, in_a_row = theme.paint(player.color)[0], -(-trains // _SUPPLY_ROWS)
    cars = "".join(
        f'<g transform="translate({n // _SUPPLY_ROWS * 30 + 1} {n % _SUPPLY_ROWS * 19 + 1})" '
        f'opacity="{1 if n < left else 0.16}"><circle cx="6" cy="13" r="2.6"/><circle cx="20" cy="13" r="2.6"/>'
        f'<rect width="26" height="12" rx="3" fill="{fill}" stroke="{_IRON}"/></g>'
        for n in range(trains)
    )
    box = f"0 0 {in_a_row * 30} {_SUPPLY_ROWS * 19}"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" fill="{_IRON}">{cars}</svg>'
    return ft.Container(ft.Image(svg, height=height, fit=ft.BoxFit.CONTAIN), expand=True)


def _stage(beat: RevealStep, lines: list[_Line], width: float, height: float) -> ft.Control:
    unit = min(width / 12, height / 12)
    crest: ft.Control
    if outcome := beat.outcome:
        color = theme.GOOD if outcome.completed else theme.BAD
        ticket = [
            kit.heading(outcome.ticket.title, unit * 0.9, center=True, lines=2),
            kit.number(signed(outcome.points), unit * 2.2, color=color, center=True),
            kit.text("Completed" if outcome.completed else "Failed", unit * 0.7, color, bold=True, center=True),
        ]
        crest = ft.Container(kit.column(ticket, 4), bgcolor=theme.TICKET, border_radius=14, padding=unit / 2)
    else:
        lit = [line.player for line in lines if line.lit]
        size = unit * min(3, 9 / max(1, len(lit)))
        crest = kit.row([kit.token(player.color, size) for player in lit], alignment=ft.MainAxisAlignment.CENTER)
    title = kit.heading(beat.title, unit * (0.85 if beat.outcome else 1.3), color=theme.BRAND, center=True, lines=3)
    parts = [title, crest] if beat.outcome else [crest, title]
    words = kit.column([*parts, kit.text(beat.text, unit * 0.66, center=True, lines=5)], unit / 2)
    return ft.Container(
        ft.Semantics(content=words, container=True, live_region=True),
        width=width,
        height=height,
        margin=ft.Margin(_GAP, _GAP, 0, 0),
        padding=unit * 0.6,
        alignment=ft.Alignment.CENTER,
        bgcolor=theme.CARD,
        border=ft.Border.all(3, theme.BRASS if beat.kind == "winner" else theme.LINE),
        border_radius=18,
    )
