"""A ruling on screen: the ladder with its values, and the sentences with their rules."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import starmap

import flet as ft

from companion.drawing.ladder import DECIDED, UNREACHED, LadderStop, stops
from companion.rules.model import Edition, Line, Player, Tie
from companion.ui import kit, theme
from companion.ui.shell import App
from companion.ui.shell.routes import ToRules
from companion.wording import say, t

_LOOKS = {  # The symbol, its colour and the fill.
    "doubt": (ft.Icons.FLAG, theme.BAD, theme.ALERT),
    "check": (ft.Icons.SEARCH, theme.BRASS, theme.TICKET),
    "objection": (ft.Icons.QUESTION_ANSWER, theme.BRASS, theme.PAGE),
    "rule": (ft.Icons.MENU_BOOK, theme.BRASS, theme.PAGE),
    "note": (ft.Icons.INFO_OUTLINE, theme.BRASS, theme.PAGE),
}


def ladder_card(edition: Edition, tie: Tie, players: Mapping[str, Player]) -> ft.Control:
    """The steps as stops along a line, with the one that decided lit."""
    *steps, last = stops(edition, tie, players, t("verdict-ladder.shared", place=tie.place), t("verdict-state.level"))
    line = kit.column([*map(_stop, steps), _stop(last, last=True)], 0)
    return kit.card([line], t("verdict-ladder", place=tie.place))


def _row(player: Player, value: str, kept: bool) -> ft.Control:
    color = theme.INK if kept else theme.MUTED
    name = kit.text(say(player), 15, color, bold=kept, lines=1, expand=True)
    return kit.row([kit.token(player.color, 22), name, kit.number(value, 18, color=color)])


def _stop(stop: LadderStop, last: bool = False) -> ft.Control:
    decided, reached = stop.state == DECIDED, stop.state != UNREACHED
    color = theme.BRAND if reached else theme.LINE
    name = kit.text(stop.name, 15.5, theme.INK if reached else theme.MUTED, bold=reached, expand=True)
    state = kit.text(t(f"verdict-state.{stop.state}"), 12.5, theme.BRAND if decided else theme.MUTED, bold=decided)
    words = ft.Semantics(content=kit.column([kit.row([name, state]), *starmap(_row, stop.rows)], 5), container=True)
    light, fill = (theme.TICKET, theme.BRAND) if decided else (None, theme.CARD)
    body = ft.Container(words, bgcolor=light, border_radius=10, padding=8, margin=ft.Margin(24, 0, 0, 0))
    track = ft.Container(width=3, bgcolor=color if not decided else theme.LINE, left=7.5, top=18, bottom=-12)
    dot = ft.Container(width=18, height=18, top=9, bgcolor=fill, border=ft.Border.all(3, color), border_radius=9)
    return ft.Stack([body, dot] if last else [body, track, dot], clip_behavior=ft.ClipBehavior.NONE)


def ruling_card(app: App, lines: Sequence[Line], checks: Mapping[Line, kit.Handler] | None = None) -> ft.Control:
    """A line leads to its check, if it has one, and else to its rule."""

    def shown(line: Line) -> ft.Control:
        words, rule = say(line.reason), (checks or {}).get(line) or partial(app.go, ToRules(line.topic))
        if line.role == "step":
            return kit.text(words, 16)
        symbol, ink, fill = _LOOKS[line.role]
        arrow = ft.Container(kit.icon(ft.Icons.CHEVRON_RIGHT, theme.MUTED, 20), height=32)
        face = kit.row([kit.icon(symbol, ink, 20), kit.text(words, 14, expand=True), arrow])
        return kit.tappable(words, rule, face, bgcolor=fill, border_radius=10, padding=8)

    return kit.card(map(shown, lines), t("verdict-ruling"))
