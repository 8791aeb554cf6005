"""Choosing players by colour alone, for the tools that need no game."""

from collections.abc import Callable, Collection
from functools import partial

import flet as ft

from companion.ui import kit
from companion.ui.kit import theme
from companion.wording.values import color_name


def color_grid(chosen: Collection[str], on_choose: Callable[[str], object], full: bool = False) -> ft.Control:
    """With `full`, only a chosen colour can be tapped."""

    def choice(color: str) -> ft.Control:
        on = color in chosen
        face = [kit.token(color, 40), kit.text(color_name(color), 14.5, bold=on)]
        return kit.tappable(
            color_name(color),
            partial(on_choose, color) if on or not full else None,
            kit.column(face, 3, horizontal_alignment=ft.CrossAxisAlignment.CENTER),
            selected=on,
            bgcolor=theme.TICKET if on else theme.CARD,
            border=ft.Border.all(2, theme.BRAND if on else theme.LINE),
            border_radius=12,
            padding=ft.Padding(2, 9, 2, 6),
        )

    return kit.grid([choice(color) for color in theme.player_colors()], 3)
