"""Measure a path or check a ticket on any board, with no game behind it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import flet as ft

from companion.codec import encode
from companion.rules.disputes.tracing import Tracing
from companion.rules.model import Board, Edition, Pair, Route
from companion.spelling import loose
from companion.ui import kit, theme
from companion.ui.disputes.measure.bars import bars_height, color_bar, foot, mode_tab
from companion.ui.disputes.measure.findings import path_finding, ticket_finding
from companion.ui.disputes.measure.marks import KeepsMarks, Marks, TracingDraft
from companion.ui.editions.picker import edition_card
from companion.ui.map.panel import map_panel, open_route_list
from companion.ui.map.scenes import board_of
from companion.ui.shell import App, Screen, read_draft, require, require_some_of
from companion.ui.shell.routes import ScreenRoute
from companion.wording import color_name, t

_SIDE_WIDTH = 280


@dataclass(frozen=True)
class MeasureDraft:
    marks: tuple[TracingDraft, ...]  # Empty over Settle a tie, whose own draft has them.
    colors: tuple[str, ...]
    color: str
    checking: bool
    ends: tuple[str, ...]


class MeasureScreen(Screen):
    def __init__(self, app: App, route: ScreenRoute) -> None:
        super().__init__(app, route)
        below = app.navigator.top
        self._for_tie = isinstance(below, KeepsMarks)
        self.marks = below.marks if isinstance(below, KeepsMarks) else Marks(app.settings)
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
        return encode(MeasureDraft(marks, tuple(self.colors), self.color, self.checking, self.ends))

    def resume(self, draft: Any) -> None:
        kept = read_draft(MeasureDraft, draft)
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
        app, display = self.app, self.app.display
        wide = display.width > display.height
        if self.checking:
            finding = ticket_finding(app, self.tracing, self.color, self.ends)
        else:
            finding = path_finding(app, self.tracing, self.color, self._clear)
        width = display.width - _SIDE_WIDTH if wide else display.width
        height = display.height - kit.TARGET - (0 if wide else bars_height())
        on_route, on_city = (None, self._city) if self._picking else (self._route, None)
        board = map_panel(finding.scene, width, height, on_route, on_city, self._status)
        colors = color_bar(self.tracing, self.colors, self.color, self._choose, wide)
        if wide:
            parts = [colors, self._tabs(), foot(finding, wide)]
            side = ft.Column(parts, width=_SIDE_WIDTH, height=height, spacing=0, scroll=ft.ScrollMode.AUTO)
            body: list[ft.Control] = [kit.row([board, side], 0, vertical_alignment=ft.CrossAxisAlignment.START)]
        else:
            body = [colors, board, foot(finding, wide), self._tabs()]
        actions = [self._undo_button(), kit.icon_button(ft.Icons.LIST, t("measure-list"), self._list, theme.ON_BAR)]
        return kit.column([kit.top_bar(self.edition.name, actions), *body], 0)

    def _start(self) -> ft.Control:
        body = [
            edition_card(self.app, lambda: self.edition, self._choose_box),
            kit.column([kit.heading(t("measure-whose")), kit.note(t("measure-whose.hint"))], 0),
            kit.color_grid(list(self.tracing.paths), self._choose),
        ]
        return kit.frame(t("measure-title"), body, actions=[self._undo_button()] if self.marks.can_undo else [])

    def _undo_button(self) -> ft.Control:
        undo = self._undo if self.marks.can_undo else None
        return kit.icon_button(ft.Icons.UNDO, t("undo"), undo, theme.ON_BAR)

    def _tabs(self) -> ft.Control:
        def check() -> None:
            if self.checking:
                self.ends = ()
            self.checking = True

        path = mode_tab(t("measure-path-tab"), not self.checking, partial(setattr, self, "checking", False))
        ticket = mode_tab(t("measure-ticket-tab", another=self.checking and bool(self.ends)), self.checking, check)
        return kit.pair(path, ticket, spacing=0)

    def _choose_box(self, edition: Edition) -> None:
        if not edition.board:
            self.app.say(t("measure-no-map", edition=edition))
            return
        before = self.tracing
        self.marks.change_box(edition)
        if edition.board != before.edition.board:
            self.ends = ()
            if before.routes:
                self.app.say(t("measure-cleared", edition=before.edition), (t("dispute-undo"), self._undo))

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
        if self._picking:
            self.app.open_dialog(self._place_list)
        else:
            open_route_list(self._board, self._route, self._status)

    def _place_list(self) -> ft.Control:
        chips = [kit.chip(place, partial(self._city, place), place in self.ends) for place in _places(self._board)]
        title = t("measure-to", city=self.ends[0]) if self.ends else t("measure-from")
        return kit.dialog(title, [kit.grid(chips, 3, 4)])

    def _status(self, link: Pair) -> str:
        holders = [color_name(route.player) for route in self.tracing.routes if route.cities == link]
        return t("measure-marked", players=holders) if holders else ""

    def _route(self, link: Pair, length: int) -> None:
        route, marked = Route(self.color, length, link), self.tracing.marked(self.color, link)
        if route == marked:
            self.marks.change(self.tracing.without(route))
            return
        tracing = self.tracing.without(marked) if marked else self.tracing
        self.marks.change(tracing.plus(route))
        if rival := tracing.rival(route):
            moved = t("measure-moved", route=tracing.position.labelled(route), color=rival.player)
            self.app.say(moved, (t("dispute-undo"), self._undo))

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
