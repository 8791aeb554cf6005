"""A question from another phone. It lies over the top bar, so that it moves nothing and catches no claim."""

import flet as ft

from companion.ui import kit, theme


def notice(words: str, action: tuple[str, kit.Handler], dismiss: tuple[str, kit.Handler] | None = None) -> ft.Control:
    face = kit.text(action[0], 15, theme.BRAND, bold=True)
    line = [
        ft.Semantics(content=kit.text(words, 13.5, lines=3), live_region=True, container=True, expand=True),
        kit.tappable(*action, face, height=kit.TARGET, padding=ft.Padding(8, 0, 8, 0), alignment=ft.Alignment.CENTER),
        kit.icon_button(ft.Icons.CLOSE, *dismiss, theme.MUTED) if dismiss else None,
    ]
    side = kit.side_margin() - 12
    return kit.pinned_note(kit.row(line, 0), f"notice {words}", side + kit.TARGET - 2, 0, side, 10)
