"""What the app shows when something is refused or goes wrong."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.errors import CompanionError
from companion.rules.model import Fault, Refused
from companion.ui import kit
from companion.ui.shell.navigation import Navigator
from companion.ui.shell.routes import ToRules
from companion.wording import say, t


def about(navigator: Navigator, error: Exception) -> ft.Control:
    return refusal(navigator, error.fault) if isinstance(error, Refused) else failure(_words(error))


def refusal(navigator: Navigator, fault: Fault, fixes: Sequence[ft.Control] = ()) -> ft.Control:
    rule = kit.button(t("see-rule"), partial(navigator.go, ToRules(fault.topic)), "plain", ft.Icons.MENU_BOOK)
    leave = kit.button(t("leave-it"), navigator.close_dialog, "plain")
    return kit.dialog(t("refusal-title"), [kit.text(say(fault.reason), size=17), *fixes, kit.pair(rule, leave)])


def failure(*lines: str) -> ft.Control:
    done = kit.button(t("ok"), kit.display().close_dialog)
    return kit.dialog(t("failure-title"), [*(kit.text(line, size=17) for line in lines), done])


def broken_screen(navigator: Navigator, error: Exception) -> ft.Control:
    again = kit.button(t("try-again"), navigator.close_dialog, "plain")
    footer = kit.pair(again, kit.button(t("home"), navigator.go_home))
    return kit.frame(t("broken-title"), [kit.text(_words(error), size=17)], footer)


def _words(error: Exception) -> str:
    return say(error) if isinstance(error, CompanionError) else t("unexpected", error=type(error).__name__)
