"""What the app shows when something is refused or goes wrong."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from companion.rules.model.problems import Fault
from companion.ui import kit
from companion.ui.kit import theme

if TYPE_CHECKING:
    from companion.ui.shell.app import App


def refusal(app: App, fault: Fault, fixes: Sequence[ft.Control] = ()) -> ft.Control:
    return kit.dialog(
        "That can’t be right",
        [
            kit.text(fault.message, size=17),
            *fixes,
            kit.pair(
                kit.button("See the rule", partial(app.go, f"rules/{fault.topic}"), "plain", ft.Icons.MENU_BOOK),
                kit.button("Leave it", app.close_dialog, "plain"),
            ),
        ],
    )


def message(app: App, words: str) -> ft.Control:
    return kit.dialog("That didn’t go through", [kit.text(words, size=17), kit.button("OK", app.close_dialog)])


def unexpected(error: Exception) -> str:
    return f"Something went wrong in the app ({type(error).__name__}). All that was entered before is saved."


def broken_screen(app: App, error: Exception) -> ft.Control:
    return kit.frame(
        "Signal failure",
        [kit.text(unexpected(error), size=17, color=theme.INK)],
        footer=kit.pair(kit.button("Try again", app.close_dialog, "plain"), kit.button("Home", app.go_home)),
    )
