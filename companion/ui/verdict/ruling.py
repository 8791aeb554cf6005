"""A ruling on screen: the ladder with its figures, and the sentences with their rules."""

from collections.abc import Mapping, Sequence
from functools import partial

import flet as ft

from companion.rules.model.edition import Edition
from companion.rules.model.facts import Player
from companion.rules.model.results import Line, Rung, Tie
from companion.rules.model.tie_break import POINTS, TieBreak
from companion.ui import kit
from companion.ui.kit import theme
from companion.ui.shell.routes import ToRules

_SYMBOLS = {"objection": ft.Icons.QUESTION_ANSWER, "rule": ft.Icons.MENU_BOOK, "note": ft.Icons.INFO_OUTLINE}


def ladder_card(edition: Edition, tie: Tie, players: Mapping[str, Player]) -> ft.Control:
    """The steps as stops along a line, with the one that decided lit."""
    level = [_figure(players[p], "level" if tie.points is None else str(tie.points), True) for p in tie.level]
    stops = [_stop(POINTS.name, "level", level)]
    for index, step in enumerate(edition.steps):
        name = f"{step.name} (house rule)" if step.house else step.name
        if index >= len(tie.rungs):
            stops.append(_stop(name, "not reached"))
            continue
        rung = tie.rungs[index]
        state = "decided" if len(rung.kept) == 1 else "narrowed" if rung.dropped else "level"
        stops.append(_stop(name, state, _figures(step, rung, players)))
    shared = [_figure(players[p], "", True) for p in tie.winners] if len(tie.winners) > 1 else []
    name = "Shared win" if tie.place == 1 else "Shared place"
    stops.append(_stop(name, "decided" if shared else "not reached", shared, last=True))
    return kit.card([kit.column(stops, 0)], "The tie-break" if tie.place == 1 else f"The tie for {ordinal(tie.place)}")


def _figures(step: TieBreak, rung: Rung, players: Mapping[str, Player]) -> list[ft.Control]:
    def shown(value: int) -> str:
        return {"card": "holds it" if value else "no", "seat": ordinal(value)}.get(step.form, str(value))

    return [_figure(players[player], shown(value), player in rung.kept) for player, value in rung.values]


def _figure(player: Player, value: str, kept: bool) -> ft.Control:
    color = theme.INK if kept else theme.MUTED
    name = kit.text(player.label, 15, color, bold=kept, lines=1, expand=True)
    return kit.row([kit.token(player.color, 22), name, kit.number(value, 18, color=color)])


def _stop(name: str, state: str, figures: Sequence[ft.Control] = (), last: bool = False) -> ft.Control:
    decided, reached = state == "decided", state != "not reached"
    color = theme.BRAND if reached else theme.LINE
    head = kit.row(
        [
            kit.text(name, 15.5, theme.INK if reached else theme.MUTED, bold=reached, expand=True),
            kit.text(state.upper() if decided else state, 12.5, theme.BRAND if decided else theme.MUTED, bold=decided),
        ]
    )
    body = ft.Container(
        ft.Semantics(content=kit.column([head, *figures], 5), container=True),
        bgcolor=theme.TICKET if decided else None,
        border_radius=10,
        padding=8,
        margin=ft.Margin(24, 0, 0, 0),
    )
    track = ft.Container(width=3, bgcolor=color if not decided else theme.LINE, left=7.5, top=18, bottom=-12)
    fill = theme.BRAND if decided else theme.CARD
    dot = ft.Container(width=18, height=18, top=9, bgcolor=fill, border=ft.Border.all(3, color), border_radius=9)
    return ft.Stack([body, *([] if last else [track]), dot], clip_behavior=ft.ClipBehavior.NONE)


def ruling_card(lines: Sequence[Line]) -> ft.Control:
    app = kit.current_app()

    def shown(line: Line) -> ft.Control:
        if line.role == "step":
            return kit.text(line.text, 16)
        parts = [
            kit.icon(_SYMBOLS[line.role], theme.BRASS, 20),
            kit.text(line.text, 14, expand=True),
            ft.Container(kit.icon(ft.Icons.CHEVRON_RIGHT, theme.MUTED, 20), height=32),
        ]
        rule = partial(app.go, ToRules(line.topic))
        return kit.tappable(line.text, rule, kit.row(parts), bgcolor=theme.PAGE, border_radius=10, padding=8)

    return kit.card(map(shown, lines), "The ruling")
