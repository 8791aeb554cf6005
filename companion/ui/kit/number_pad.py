"""Numbers without the keyboard."""

from collections.abc import Awaitable, Callable
from functools import partial

import flet as ft

from companion.rules.model import Player
from companion.ui import kit, theme
from companion.ui.kit.layout import TARGET
from companion.wording import t

_ONE_TAP_UP_TO = 48


def keypad(on_digit: Callable[[int], object], on_erase: kit.Handler, extra: ft.Control | None = None) -> ft.Control:
    """Two rows, so that what is being typed stays in sight on a small phone."""
    digits = [kit.chip(str(d), partial(on_digit, d), big=True, repeats=True) for d in (*range(1, 10), 0)]
    symbol = kit.icon(ft.Icons.BACKSPACE_OUTLINED)
    erase = kit.tappable(
        t("erase"), on_erase, symbol, repeats=True, height=TARGET, bgcolor=theme.WELL, border_radius=10
    )
    return kit.grid([*digits[:5], erase, *digits[5:], extra or ft.Container()], 6, 4)


def typing_line(player: Player, what: str, shown: object) -> ft.Control:
    """Goes above a keypad whose cell may have scrolled out of sight."""
    words = kit.text(what, 14.5, bold=True, lines=1, fixed=True, expand=True)
    return kit.row([kit.token(player.color, 22), words, kit.number(shown, 24)], 6, height=26)


def ask_number(
    title: str,
    value: int | None,
    least: int,
    most: int,
    on_done: Callable[[int], Awaitable[object] | object],
    clear: tuple[str, kit.Handler] | None = None,
) -> None:
    """Opens a dialog: one tap for a small range, a keypad for a large one. `on_done` closes it."""
    typed = ""

    def number() -> int | None:
        return int(typed) if typed.strip("-") else None if typed else value

    def press(key: object) -> None:
        nonlocal typed
        if key == "sign":
            typed = typed[1:] if typed.startswith("-") else f"-{typed}"
        elif key == "erase":
            typed = typed[:-1]
        elif len(typed.strip("-")) < len(str(max(most, -least))):
            typed += str(key)

    def pad() -> list[ft.Control | None]:
        if most - least < _ONE_TAP_UP_TO:
            numbers = [kit.chip(str(n), partial(on_done, n), n == value, big=True) for n in range(least, most + 1)]
            return [kit.grid(numbers, 6, 4)]
        now = number()
        fits = now is not None and least <= now <= most
        sign = kit.chip("±", partial(press, "sign"), name=t("minus"), big=True) if least < 0 else None
        shown = typed or ("–" if now is None else now)
        return [
            kit.number(shown, 40, center=True, color=theme.INK if typed else theme.MUTED),
            kit.note(t("number-range", least=least, most=most), center=True),
            keypad(press, partial(press, "erase"), sign),
            kit.button(t("done"), partial(on_done, now) if fits and now is not None else None),
        ]

    kit.display().open_dialog(lambda: kit.dialog(title, [*pad(), kit.button(*clear, "plain") if clear else None]))
