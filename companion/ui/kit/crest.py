"""The winners' tokens: one in a wreath, or several side by side."""

from collections.abc import Sequence

import flet as ft

from companion.ui import kit


def crest(colors: Sequence[str]) -> ft.Control:
    parts = [kit.token(color, 44) for color in colors]
    if len(colors) == 1:
        wreath = ft.Image("art/laurel.svg", width=150, height=94, exclude_from_semantics=True)
        parts = [ft.Stack([wreath, ft.Container(kit.token(colors[0], 58), left=46, top=14)], width=150, height=94)]
    return kit.row(parts, 4, alignment=ft.MainAxisAlignment.CENTER)
