"""Measure a path or check a ticket on any board, with no game behind it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import flet as ft

from companion.codec import encode
from companion.rules.disputes.tracing import Tracing
from companion.rules.model.board import Board, Pair
from companion.rules.model.edition import Edition
from companion.rules.model.facts import Route
from companion.spelling import loose
from companion.ui import kit
from companion.ui.disputes.measure.bars import bars_height, color_bar, foot, mode_tab
from companion.ui.disputes.measure.findings import path_finding, ticket_finding
from companion.ui.disputes.measure.marks import Marks, TracingDraft
from companion.ui.editions.picker import edition_card
from companion.ui.kit import theme
from companion.ui.kit.colors import color_grid
from companion.ui.kit.layout import TARGET
from companion.ui.map.panel import map_panel, open_route_list
from companion.ui.map.scenes import board_of
from companion.ui.shell.app import App
from companion.ui.shell.drafts import read_draft, require, require_some_of
from companion.ui.shell.routes import ScreenRoute
from companion.ui.shell.screen import Screen
from companion.wording import listed

_SIDE = 280


@dataclass(frozen=True)
class _Draft:
    marks: tuple[TracingDraft, ...]  # Empty over Settle a tie, whose own draft has them.
    colors: tuple[str, ...]
    color: str
    checking: bool
    ends: tuple[str, ...]


class MeasureScreen(Screen):
    def __init__(self, app: App, route: ScreenRoute) -> None:
        super().__init__(app, route)
        below = app.navigator.top
        self._for_tie = isinstance(below, Settle)
        self.marks = below.marks if isinstance(below, Settle) else Marks(app.settings)
        self.colors: list[str] = []
        self.color = ""  # Empty while the board and the first colour are being chosen.
        self.checking = False  # A ticket, and not the path.
        self.ends: tuple[str, ...] = ()

    def for_dispute(self, edition: Edition, colors: Sequence[str], checking: bool) -> None:
        """Opens straight on the map, unless a board must be chosen first."""
        if edition.board and (edition.board != self.edition.board or not self.marks.can_undo):
            self.marks.change_box(edition)
        self.colors = list(dict.fromkeys([*colors, *self.tracing.paths]))
        self.color = colors[0] if edition.board or self.tracing.routes else ""
        self.checking = checking

    def draft(self) -> Any:
        marks = () if self._for_tie else self.marks.draft()
        return encode(_Draft(marks, tuple(self.colors), self.color, self.checking, self.ends))

    def resume(self, draft: Any) -> None:
        kept = read_draft(_Draft, draft)
        marks = self.marks if self._for_tie else Marks.from_draft(kept.marks, self.app.settings)
        require_some_of(kept.colors, theme.player_colors())
        require_some_of(kept.ends, _places(board_of(marks.tracing.position)))
        require(kept.color in ("", *kept.colors) and len(kept.ends) <= 2)
        self.marks, self.colors, self.color = marks, list(kept.colors), kept.color
        self.checking, self.ends = kept.checking, kept.ends

    @property
    def page_key(self) -> str:
        return f"map {self.edition.board}" if self.color else "start"

    @property
    def depth(self) -> int:
        return int(bool(self.color) and not self._for_tie)

    def step_back(self) -> None:
        self.color = ""

    @property
    def tracing(self) -> Tracing:
        return self.marks.tracing

    @property
    def edition(self) -> Edition:
        return self.tracing.edition

    @property
    def _board(self) -> Board:
        return board_of(self.tracing.position)

    @property
    def _picking(self) -> bool:
        return self.checking and len(self.ends) < 2

    def build(self) -> ft.Control:
        if not self.color:
            return self._start()
        app, wide = self.app, self.app.display.width > self.app.display.height
        if self.checking:
            finding = ticket_finding(self.tracing, self.color, self.ends)
        else:
            finding = path_finding(self.tracing, self.color, self._clear)
        width = app.display.width - _SIDE if wide else app.display.width
        height = app.display.height - TARGET - (0 if wide else bars_height())
        on_route, on_city = (None, self._city) if self._picking else (self._route, None)
        board = map_panel(finding.scene, width, height, on_route, on_city, self._status)
        colors = color_bar(self.tracing, self.colors, self.color, self._choose, wide)
        if wide:
            parts = [colors, self._tabs(), foot(finding, wide)]
            side = ft.Column(parts, width=_SIDE, height=height, spacing=0, scroll=ft.ScrollMode.AUTO)
            body: list[ft.Control] = [kit.row([board, side], 0, vertical_alignment=ft.CrossAxisAlignment.START)]
        else:
            body = [colors, board, foot(finding, wide), self._tabs()]
        actions = [self._undo_button(), kit.icon_button(ft.Icons.LIST, "List by city", self._list, theme.ON_BAR)]
        return kit.column([kit.top_bar(self.edition.name, actions), *body], 0)

    def _start(self) -> ft.Control:
        hint = kit.note("Next you tap their routes on the map. You can add more colours to compare.")
        return kit.frame(
            "Measure a path",
            [
                edition_card(lambda: self.edition, self._choose_box),
                kit.column([kit.heading("Whose trains?"), hint], 0),
                color_grid(list(self.tracing.paths), self._choose),
            ],
            actions=[self._undo_button()] if self.marks.can_undo else [],
        )

    def _undo_button(self) -> ft.Control:
        return kit.icon_button(ft.Icons.UNDO, "Undo", self._undo if self.marks.can_undo else None, theme.ON_BAR)

    def _tabs(self) -> ft.Control:
        def check() -> None:
            if self.checking:
                self.ends = ()
            self.checking = True

        path = mode_tab("Longest path", not self.checking, partial(setattr, self, "checking", False))
        ticket = mode_tab("Another ticket" if self.checking and self.ends else "Check a ticket", self.checking, check)
        return kit.pair(path, ticket, spacing=0)

    def _choose_box(self, edition: Edition) -> None:
        if not edition.board:
            self.app.say(f"{edition.name} has no map. Pick the printed box with the same board.")
            return
        before = self.tracing
        self.marks.change_box(edition)
        if edition.board != before.edition.board:
            self.ends = ()
            if before.routes:
                self.app.say(f"Cleared the marks on {before.edition.name}.", ("Undo", self._undo))

    def _choose(self, color: str) -> None:
        if not (self.color or self._for_tie):
            self.colors = list(self.tracing.paths)
        if color not in self.colors:
            self.colors.append(color)
        self.color, self.dialog = color, None

    def _city(self, city: str) -> None:
        place = self._board.label(city)
        self.ends, self.dialog = () if place in self.ends else (*self.ends, place), None

    def _list(self) -> None:
        if not self._picking:
            open_route_list(self._board, self._route, self._status)
            return

        def dialog() -> ft.Control:
            chips = [kit.chip(place, partial(self._city, place), place in self.ends) for place in _places(self._board)]
            return kit.dialog(f"From {self.ends[0]} to where?" if self.ends else "From where?", [kit.grid(chips, 3, 4)])

        self.app.open_dialog(dialog)

    def _status(self, link: Pair) -> str:
        holders = listed(route.player.capitalize() for route in self.tracing.routes if route.cities == link)
        return f"marked for {holders}" if holders else ""

    def _route(self, link: Pair, length: int) -> None:
        route, marked = Route(self.color, length, link), self.tracing.marked(self.color, link)
        if route == marked:
            self.marks.change(self.tracing.without(route))
            return
        tracing = self.tracing.without(marked) if marked else self.tracing
        self.marks.change(tracing.plus(route))
        if rival := tracing.rival(route):
            title = tracing.position.route_title(route)
            self.app.say(f"Moved {title} from {rival.player.capitalize()}.", ("Undo", self._undo))

    def _clear(self) -> None:
        self.marks.change(replace(self.tracing, routes=tuple(r for r in self.tracing.routes if r.player != self.color)))
        self.dialog = None

    def _undo(self) -> None:
        board = self.edition.board
        self.marks.undo()
        self.colors = list(dict.fromkeys([*self.colors, *self.tracing.paths]))
        if self.edition.board != board:
            self.ends = ()


def _places(board: Board) -> list[str]:
    """Unlike a route, a ticket may end in a country."""
    return sorted({city.label for city in board.cities.values()}, key=loose)
