"""What stands around Measure's map: the colours, the finding and the two tabs."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from companion.rules.disputes.tracing import Tracing
from companion.ui import kit
from companion.ui.disputes.measure.findings import Finding
from companion.ui.kit import theme
from companion.ui.kit.colors import color_grid
from companion.ui.kit.layout import TARGET

_COLORS, _FOOT = 56, 84


def _foot_height() -> float:
    """Fixed, so that the map keeps its size from tap to tap. It holds two lines of each of its texts."""
    return _FOOT * kit.current_app().browser.text_scale


def bars_height() -> float:
    return _COLORS + _foot_height() + TARGET


def color_bar(
    tracing: Tracing, colors: Sequence[str], chosen: str, on_choose: Callable[[str], object], wide: bool
) -> ft.Control:
    def tab(color: str) -> ft.Control:
        on, path = color == chosen, tracing.paths.get(color)
        best = tracing.comparison and color in tracing.longest
        length = kit.number(path.length if path else 0, 19, color=theme.BRAND if best else theme.INK)
        return kit.tappable(
            f"{color.capitalize()}, path of {path.length if path else 0}",
            partial(on_choose, color),
            kit.row([kit.token(color, 24), length], 3, tight=True),
            selected=on,
            height=TARGET,
            alignment=ft.Alignment.CENTER,
            bgcolor=theme.TICKET if on else theme.CARD,
            border=ft.Border.all(2.5, theme.BRAND) if on else ft.Border.all(1, theme.LINE),
            border_radius=10,
        )

    tabs = [tab(color) for color in colors]
    if len(tabs) < tracing.edition.most_players:
        more = partial(
            kit.current_app().open_dialog, lambda: kit.dialog("Compare with", [color_grid(colors, on_choose)])
        )
        tabs.append(kit.chip("+ Colour" if len(tabs) < 4 else "+", more, name="Add a colour"))
    return ft.Container(kit.grid(tabs, min(len(tabs), 3 if wide else 6), 4), padding=4)


def mode_tab(label: str, on: bool, on_tap: kit.Handler) -> ft.Control:
    return kit.tappable(
        label,
        on_tap,
        kit.text(label, 14.5, theme.BRAND if on else theme.MUTED, bold=True, lines=1),
        selected=on,
        height=TARGET,
        alignment=ft.Alignment.CENTER,
        border=ft.Border.only(bottom=ft.BorderSide(3, theme.BRAND) if on else ft.BorderSide(1, theme.LINE)),
    )


def foot(finding: Finding, wide: bool) -> ft.Control:
    title = kit.text(finding.title, 15.5, bold=True, lines=None if wide else 2)
    words = kit.column([title, kit.note(finding.detail, lines=None if wide else 2)], 0, expand=True)
    more = kit.icon(ft.Icons.CHEVRON_RIGHT, theme.MUTED) if finding.dialog else None
    box = ft.Container(
        kit.row([words, more], 0),
        height=None if wide else _foot_height(),
        padding=ft.Padding(12, 8, 6, 8) if wide else ft.Padding(12, 0, 6, 0),
        bgcolor=theme.CARD,
    )
    if finding.dialog:
        details = partial(kit.current_app().open_dialog, finding.dialog)
        return kit.tappable(f"{finding.title}. {finding.detail} Details", details, box)
    return ft.Semantics(content=box, container=True)
