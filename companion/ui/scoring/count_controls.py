"""Entering what a bonus or a tie-break asks of one player."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import flet as ft

from companion.rules.game.entries import Count, Remove
from companion.rules.mechanics.base import Ask
from companion.rules.mechanics.stations import Station
from companion.rules.model.position import Holding
from companion.ui import kit
from companion.ui.kit import theme
from companion.ui.kit.number_pad import ask_number
from companion.ui.shell.screen import GameScreen
from companion.wording import listed


def count_control(
    screen: GameScreen, holding: Holding, ask: Ask, caption: str = "", found: int | str | None = None, **box: Any
) -> ft.Control:
    """`found` is what the app worked out, shown until the table gives its own figure."""
    player, value = holding.player, holding.counts.get(ask.key)
    name = f"{ask.label}: {player.label}"
    if ask.form == "mark":
        toggle = partial(screen.record, Count(player.id, ask.key, None if value else 1))
        ink = theme.ON_BRAND if value else theme.INK
        tick = kit.icon(
            ft.Icons.CHECK_BOX if value else ft.Icons.CHECK if found else ft.Icons.CHECK_BOX_OUTLINE_BLANK, ink, 20
        )
        fill = theme.BRAND if value else theme.WELL
        return _cell(
            name, toggle, [kit.text("card", 11, ink, fixed=True), tick], bgcolor=fill, selected=bool(value), **box
        )
    if ask.form == "stations":
        built = holding.stations
        last = max(reversed(built), key=lambda key: not built[key].city, default=None)
        fewer = partial(screen.record, Remove(last)) if last else None
        more = partial(screen.record, Station(player.id)) if len(built) < ask.most else None
        return kit.stepper(f"stations for {player.label}", len(built), fewer, more)
    given = (listed(value, "&") or "0") if isinstance(value, tuple) else str(value).replace("-", "−")
    shown = given if value is not None else "0" if not ask.optional else "Enter" if found is None else str(found)
    face = [
        kit.note(caption, size=11, lines=1, fixed=True) if caption else None,
        kit.text(shown, 16, bold=True, lines=1, fixed=True),
    ]
    label = f"{name}, {given}" if value is not None else name
    return _cell(label, partial(open_count, screen, player.id, ask), face, bgcolor=theme.WELL, **box)


def _cell(label: str, on_tap: kit.Handler, face: Sequence[ft.Control | None], **box: Any) -> ft.Control:
    content = kit.column(face, 0, horizontal_alignment=ft.CrossAxisAlignment.CENTER)
    return kit.tappable(label, on_tap, content, height=48, border_radius=10, alignment=ft.Alignment.CENTER, **box)


def open_count(screen: GameScreen, player: str, ask: Ask) -> None:
    holding = screen.game.position.holdings[player]
    title = f"{holding.player.label}: {ask.label.lower()}"
    give = partial(Count, player, ask.key)
    clear = ("Leave it to the app", partial(screen.record_and_close, give(None)))
    if ask.form == "numbers":
        screen.app.open_dialog(partial(_numbers_dialog, screen, player, ask, title, clear))
        return
    can_clear = ask.optional and ask.key in holding.counts
    most = min(ask.most, holding.trains) if ask.within_trains else ask.most
    ask_number(
        title,
        holding.count(ask.key),
        ask.least,
        most,
        lambda n: screen.record_and_close(give(n)),
        clear if can_clear else None,
    )


def open_everyones_count(screen: GameScreen, ask: Ask) -> None:
    """For a figure that is wrong or missing at the table as a whole."""

    def dialog() -> ft.Control:
        game = screen.game
        flags = [kit.banner(fault.message, alert=True) for fault in game.faults if fault.count == ask.key]
        lines = [
            kit.player_line(holding.player, "", count_control(screen, holding, ask, width=60))
            for holding in game.position.holdings.values()
        ]
        return kit.dialog(ask.label, [*flags, kit.column(lines, 4), kit.button("Done", screen.app.close_dialog)])

    screen.app.open_dialog(dialog)


def _numbers_dialog(
    screen: GameScreen, player: str, ask: Ask, title: str, clear: tuple[str, kit.Handler]
) -> ft.Control:
    value = screen.game.position.counts.get((player, ask.key))
    chosen = set(value) if isinstance(value, tuple) else set()

    def toggled(number: int) -> Count:
        return Count(player, ask.key, tuple(sorted(chosen ^ {number})))

    numbers = range(ask.least, ask.most + 1)
    chips = [kit.chip(str(n), partial(screen.record, toggled(n)), n in chosen, big=True) for n in numbers]
    done = partial(screen.record_and_close, Count(player, ask.key, tuple(sorted(chosen))))
    return kit.dialog(
        title,
        [
            kit.note("Tap each one that counts."),
            kit.grid(chips, min(6, len(chips))),
            kit.pair(kit.button(*clear, "plain") if value is not None else None, kit.button("Done", done)),
        ],
    )
