"""A notice in the top bar. It takes the title's place, so that it blocks and moves nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import flet as ft

from companion.rules.model.position import Position
from companion.ui import kit
from companion.ui.kit import theme
from companion.ui.kit.layout import TARGET
from companion.ui.shell.routes import ToRules

_DETAIL_SIZE = 11.5
_LETTER_WIDTH = 6  # Of an average letter at that size, with a little to spare.
_PADDING = 6


@dataclass(frozen=True)
class Notice:
    title: str
    detail: str
    shorter: tuple[str, ...]  # For a bar that has no room for the detail, the longest first.
    topic: str | None = None  # Its page in the rules reference.


def last_round(position: Position) -> Notice | None:
    if not (player := position.last_round_by):
        return None
    shorter = f"{player.label} plays last.", "One turn each."
    return Notice("Last round", f"Everyone plays once more, {player.label} last.", shorter, "last-round")


DELETED = Notice("This game is deleted", "It counts once it is brought back in History.", ("Tap to see more.",))


def not_saved(warning: str) -> Notice:
    return Notice("Not being saved", warning, ("Tap to see why.",))


def notice_bar(notice: Notice, actions: Sequence[ft.Control]) -> ft.Control:
    app = kit.current_app()
    room = app.display.width - TARGET * (len(actions) + 2) - 2 * _PADDING  # Back and Rules are in every bar.
    wordings = notice.detail, *notice.shorter
    detail = next((words for words in wordings if len(words) * _LETTER_WIDTH <= room), wordings[-1])
    title_size = min(15, room / len(notice.title) / 0.58)
    words = [
        kit.heading(notice.title, title_size, lines=1, fixed=True),
        kit.text(detail, _DETAIL_SIZE, lines=1, fixed=True),
    ]
    face = kit.tappable(
        f"{notice.title}. {notice.detail}",
        partial(app.open_dialog, partial(_dialog, notice)),
        kit.column(words, 0),
        bgcolor=theme.TICKET,
        border_radius=8,
        padding=ft.Padding(_PADDING, 3, _PADDING, 3),
    )
    return kit.top_bar(face, actions)


def _dialog(notice: Notice) -> ft.Control:
    see_rule = partial(kit.current_app().go, ToRules(notice.topic))
    rule = kit.button("See the rule", see_rule, "plain", ft.Icons.MENU_BOOK) if notice.topic else None
    return kit.dialog(notice.title, [kit.text(notice.detail, 17), rule])
