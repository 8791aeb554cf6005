"""A day without the keyboard."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

import flet as ft

from companion.ui import kit
from companion.ui.kit.layout import TARGET
from companion.wording import month_text, t

_FIRST_YEAR = 2004  # The game was published in it.


def ask_day(title: str, chosen: date, on_done: Callable[[date], object]) -> None:
    """Opens a dialog, which `on_done` closes."""
    today = date.today()
    earliest, latest = _FIRST_YEAR * 12, today.year * 12 + today.month - 1
    month = max(earliest, min(latest, chosen.year * 12 + chosen.month - 1))

    def turn(to: int) -> None:
        nonlocal month
        month = to

    def arrow(symbol: ft.IconData, label: str, by: int) -> ft.Control:
        to = max(earliest, min(latest, month + by))
        return kit.icon_button(symbol, label, partial(turn, to) if to != month else None, repeats=True)

    def cell(day: date) -> ft.Control:
        on_tap = partial(on_done, day) if day <= today else None
        return kit.chip(
            str(day.day), on_tap, day == chosen, t("calendar-day", year=day.year, month=day.month, day=day.day)
        )

    def dialog() -> ft.Control:
        first = date(month // 12, month % 12 + 1, 1)
        # Always six weeks, so that the arrows stay under the finger.
        days = [first + timedelta(number - first.weekday()) for number in range(6 * 7)]
        head = [
            arrow(ft.Icons.KEYBOARD_DOUBLE_ARROW_LEFT, t("year-before"), -12),
            arrow(ft.Icons.CHEVRON_LEFT, t("month-before"), -1),
            kit.heading(month_text(first), 16, center=True, expand=True),
            arrow(ft.Icons.CHEVRON_RIGHT, t("month-after"), 1),
            arrow(ft.Icons.KEYBOARD_DOUBLE_ARROW_RIGHT, t("year-after"), 12),
        ]
        names = [kit.note(t("weekday-short", weekday=day.weekday()), center=True) for day in days[:7]]
        cells = [cell(day) if day.month == first.month else ft.Container(height=TARGET) for day in days]
        return kit.dialog(title, [kit.row(head, 0), kit.grid([*names, *cells], 7, 0)])

    kit.display().open_dialog(dialog)
