"""A question from another phone. It lies over the top bar, so that it moves nothing and catches no claim."""

import flet as ft

from companion.ui import kit
from companion.ui.kit import theme
from companion.ui.kit.frames import side_margin
from companion.ui.kit.layout import TARGET


def notice(words: str, action: tuple[str, kit.Handler], dismiss: tuple[str, kit.Handler] | None = None) -> ft.Control:
    face = kit.text(action[0], 15, theme.BRAND, bold=True)
    line = [
        ft.Semantics(content=kit.text(words, 13.5, lines=3), live_region=True, container=True, expand=True),
        kit.tappable(*action, face, height=TARGET, padding=ft.Padding(8, 0, 8, 0), alignment=ft.Alignment.CENTER),
        kit.icon_button(ft.Icons.CLOSE, *dismiss, theme.MUTED) if dismiss else None,
    ]
    side = side_margin() - 12
    return ft.Container(
        kit.row(line, 0),
        key=f"notice {words}",
        left=side + TARGET - 2,
        right=side,
        top=0,
        bgcolor=theme.TICKET,
        border=ft.Border.all(1, theme.BRASS),
        border_radius=12,
        padding=ft.Padding(10, 0, 0, 0),
    )
