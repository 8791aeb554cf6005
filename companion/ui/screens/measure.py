"""Measure a path or check a ticket on any board, with no game behind it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias

import flet as ft

from companion.drawing import Line, Scene
from companion.rules.board import Board, Pair
from companion.rules.edition import Edition
from companion.rules.position import Holding, Player, Route, Ticket
from companion.rules.tickets import trace
from companion.rules.tracing import Tracing
from companion.rules.words import counted, listed, loose
from companion.ui import kit, theme
from companion.ui.app import App
from companion.ui.colors import color_grid
from companion.ui.edition_picker import boxes, edition_card
from companion.ui.kit.layout import TARGET
from companion.ui.map_panel import map_panel, open_route_list
from companion.ui.scenes import board_of, path_scene, scene_of, ticket_evidence
from companion.ui.screen import Screen

Sheet: TypeAlias = Callable[[], ft.Control]

_COLORS, _FOOT, _SIDE = 56, 68, 280


class Measure(Screen):
    def __init__(self, app: App, *args: str) -> None:
        super().__init__(app, *args)
        self.tracing = Tracing(next(edition for edition in boxes(app.club.settings) if edition.board))
        self.colors: list[str] = []
        self.color = ""  # Empty while the board and the first colour are being chosen.
        self.checking = False  # A ticket, and not the path.
        self.ends: tuple[str, ...] = ()
        self._before: list[Tracing] = []
        self._on_change: Callable[[Tracing], object] | None = None

    def for_dispute(
        self,
        edition: Edition,
        colors: Sequence[str],
        checking: bool,
        earlier: Tracing | None,
        on_change: Callable[[Tracing], object],
    ) -> None:
        """Opens straight on the map where the edition has one, and reports whatever is marked."""
        if earlier and edition.board in (None, earlier.edition.board):
            self.tracing = earlier
        elif edition.board:
            self.tracing = Tracing(edition)
        self.colors = list(dict.fromkeys([*colors, *self.tracing.paths]))
        self.color = colors[0] if edition.board or earlier else ""
        self.checking, self._on_change = checking, on_change

    @property
    def page_key(self) -> str:
        return "map" if self.color else "start"

    @property
    def depth(self) -> int:
        return int(bool(self.color) and not self._on_change)

    def step_back(self) -> None:
        self.color = ""

    @property
    def edition(self) -> Edition:
        return self.tracing.edition

    @property
    def _board(self) -> Board:
        return board_of(self.tracing.position)

    @property
    def _holding(self) -> Holding:
        nothing = Holding(Player(self.color, self.color), self.tracing.edition)
        return self.tracing.position.holdings.get(self.color, nothing)

    @property
    def _picking(self) -> bool:
        return self.checking and len(self.ends) < 2

    def build(self) -> ft.Control:
        if not self.color:
            return self._start()
        app, wide = self.app, self.app.width > self.app.height
        scene, title, detail, on_tap = self._ticket() if self.checking else self._path()
        width = app.width - _SIDE * wide
        height = app.height - TARGET - (0 if wide else _COLORS + TARGET + _FOOT)
        on_route, on_city = (None, self._city) if self._picking else (self._route, None)
        board = map_panel(scene, width, height, on_route, on_city, self._status)
        actions = [
            kit.icon_button(ft.Icons.UNDO, "Undo", self._undo if self._before else None, theme.ON_BAR),
            kit.icon_button(ft.Icons.LIST, "List by city", self._list, theme.ON_BAR),
        ]
        colors, tabs, foot = self._colors(wide), self._tabs(), self._foot(title, detail, on_tap, wide)
        if wide:
            side = ft.Column([colors, tabs, foot], width=_SIDE, spacing=0, scroll=ft.ScrollMode.AUTO)
            body: list[ft.Control] = [kit.row([board, side], 0, vertical_alignment=ft.CrossAxisAlignment.START)]
        else:
            body = [colors, board, foot, tabs]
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
        )

    def _choose_box(self, edition: Edition) -> None:
        if not edition.board:
            self.app.say(f"{edition.name} has no map. Pick the printed box with the same board.")
        elif edition.board == self.edition.board:
            self.tracing = replace(self.tracing, edition=edition)
        else:
            self._change(Tracing(edition))
            self._before, self.ends = [], ()

    def _choose(self, color: str) -> None:
        if not (self.color or self._on_change):
            self.colors = list(self.tracing.paths)
        if color not in self.colors:
            self.colors.append(color)
        self.color, self.sheet = color, None

    def _colors(self, wide: bool) -> ft.Control:
        def tab(color: str) -> ft.Control:
            on, path = color == self.color, self.tracing.paths.get(color)
            best = self.tracing.comparison and color in self.tracing.longest
            length = kit.figure(path.length if path else 0, 19, color=theme.BRAND if best else theme.INK)
            return kit.tappable(
                f"{color.capitalize()}, path of {path.length if path else 0}",
                partial(self._choose, color),
                kit.row([kit.token(color, 24), length], 3, tight=True),
                selected=on,
                height=TARGET,
                alignment=ft.Alignment.CENTER,
                bgcolor=theme.TICKET if on else theme.CARD,
                border=ft.Border.all(2.5, theme.BRAND) if on else ft.Border.all(1, theme.LINE),
                border_radius=10,
            )

        tabs = [tab(color) for color in self.colors]
        if len(tabs) < self.edition.most_players:
            more = partial(
                self.app.open_sheet, lambda: kit.sheet("Compare with", [color_grid(self.colors, self._choose)])
            )
            tabs.append(kit.chip("+ Colour" if len(tabs) < 4 else "+", more, name="Add a colour"))
        return ft.Container(kit.grid(tabs, min(len(tabs), 3 if wide else 6), 4), padding=4)

    def _tabs(self) -> ft.Control:
        def tab(label: str, checking: bool) -> ft.Control:
            on = checking == self.checking
            return kit.tappable(
                label,
                self._another if on and checking else partial(setattr, self, "checking", checking),
                kit.text(label, 14.5, theme.BRAND if on else theme.MUTED, bold=True, lines=1),
                selected=on,
                height=TARGET,
                alignment=ft.Alignment.CENTER,
                border=ft.Border.only(bottom=ft.BorderSide(3, theme.BRAND) if on else ft.BorderSide(1, theme.LINE)),
            )

        ticket = "Another ticket" if self.checking and self.ends else "Check a ticket"
        return kit.pair(tab("Longest path", False), tab(ticket, True), spacing=0)

    def _foot(self, title: str, detail: str, on_tap: Sheet | None, wide: bool) -> ft.Control:
        lines = [kit.text(title, 15.5, bold=True, lines=3 if wide else 1), kit.note(detail, lines=6 if wide else 2)]
        more = kit.icon(ft.Icons.CHEVRON_RIGHT, theme.MUTED) if on_tap else None
        face = kit.row([kit.column(lines, 0, expand=True), more], 0)
        box = ft.Container(face, height=None if wide else _FOOT, padding=ft.Padding(12, 8 * wide, 6, 8 * wide))
        box.bgcolor = theme.CARD
        if on_tap:
            return kit.tappable(f"{title}. {detail} Details", partial(self.app.open_sheet, on_tap), box)
        return ft.Semantics(content=box, container=True)

    def _path(self) -> tuple[Scene, str, str, Sheet | None]:
        tracing, name = self.tracing, self.color.capitalize()
        scene = path_scene(tracing.position, self._holding)
        if self.color not in tracing.paths:
            return (
                scene,
                f"Tap each of {name}’s routes",
                "In any order. Tap again to take one off. Pinch to zoom.",
                None,
            )
        # A dimmed route would look like a tap that was missed.
        spare = [Line(route.cities, "second", self.color) for route in tracing.left_out(self.color) if route.cities]
        total = f"{name}’s longest path: {tracing.edition.pieces(tracing.paths[self.color].length)}"
        off = f" Off the line, in teal: {counted(len(spare), 'route')}." if spare else ""
        detail = f"{name}: {tracing.sum_text(self.color)}.{off}"
        return replace(scene, lines=(*spare, *scene.lines)), tracing.comparison or total, detail, self._path_sheet

    def _path_sheet(self) -> ft.Control:
        tracing, color, label = self.tracing, self.color, self._board.label
        cities = tracing.paths[color].cities
        legs = [
            kit.row(
                [
                    ft.Container(kit.figure(number + 1, 16, color=theme.BRASS), width=24),
                    kit.text(f"{label(cities[number])} – {label(cities[number + 1])}", expand=True),
                    kit.figure(route.length, 18),
                ]
            )
            for number, route in enumerate(tracing.legs(color))
        ]
        total = [kit.text("In all", bold=True, expand=True), kit.figure(tracing.paths[color].length, 24)]
        spare = listed(tracing.position.route_title(route) for route in tracing.left_out(color))
        why = f"Not counted: {spare}. A path is one line, which may loop but uses no route twice."
        return kit.sheet(
            f"{color.capitalize()}’s longest path",
            [
                kit.banner(tracing.comparison) if tracing.comparison else None,
                kit.card([*legs, kit.rails(), kit.row(total)], spacing=4),
                kit.note(why) if spare else None,
                kit.pair(
                    kit.button("See the rule", partial(self.app.go, "rules/longest-path"), "plain", ft.Icons.MENU_BOOK),
                    kit.button(f"Clear {color.capitalize()}", self._clear, "danger"),
                ),
            ],
            kit.token(color),
        )

    def _ticket(self) -> tuple[Scene, str, str, Sheet | None]:
        position, holding, ends = self.tracing.position, self._holding, self.ends
        if self._picking:
            title = f"From {ends[0]} to where?" if ends else "Tap the ticket’s first city"
            return replace(scene_of(position), pins=ends), title, "Tap its name, or use the list at the top.", None
        ticket = Ticket(self.color, 0, ends)
        scene, words = ticket_evidence(position, holding, ticket)
        missing = trace(self._board, holding, ticket).missing
        title = f"{'Not joined' if missing else 'Completed'}: {ticket.title}"
        if not holding.routes:
            scene, title, words = replace(scene, lines=()), ticket.title, f"Now tap {holding.player.label}’s routes."

        def sheet() -> ft.Control:
            loan = "A station at either end of a missing route can borrow it from an opponent: one route a station."
            return kit.sheet(
                title,
                [
                    kit.text(words, 16),
                    kit.banner(loan) if missing and position.edition.bonus("stations") else None,
                    kit.button("See the rule", partial(self.app.go, "rules/tickets"), "plain", ft.Icons.MENU_BOOK),
                ],
                kit.token(self.color),
            )

        return scene, title, words, sheet

    def _another(self) -> None:
        self.ends = ()

    def _city(self, city: str) -> None:
        place = self._board.label(city)
        self.ends, self.sheet = () if place in self.ends else (*self.ends, place), None

    def _list(self) -> None:
        if not self._picking:
            open_route_list(self._board, self._route, self._status)
            return
        # Unlike a route, a ticket may end in a country.
        places = sorted({city.label for city in self._board.cities.values()}, key=loose)

        def sheet() -> ft.Control:
            chips = [kit.chip(place, partial(self._city, place), place in self.ends) for place in places]
            return kit.sheet(f"From {self.ends[0]} to where?" if self.ends else "From where?", [kit.grid(chips, 3, 4)])

        self.app.open_sheet(sheet)

    def _status(self, link: Pair) -> str:
        holders = listed(route.player.capitalize() for route in self.tracing.routes if route.cities == link)
        return f"marked for {holders}" if holders else ""

    def _route(self, link: Pair, length: int) -> None:
        route, marked = Route(self.color, length, link), self.tracing.marked(self.color, link)
        if route == marked:
            self._change(self.tracing.without(route))
            return
        tracing = self.tracing.without(marked) if marked else self.tracing
        self._change(tracing.plus(route))
        if rival := tracing.rival(route):
            title = tracing.position.route_title(route)
            self.app.say(f"Moved {title} from {rival.player.capitalize()}.", ("Undo", self._undo))

    def _clear(self) -> None:
        self._change(replace(self.tracing, routes=tuple(r for r in self.tracing.routes if r.player != self.color)))
        self.sheet = None

    def _change(self, tracing: Tracing) -> None:
        self._before.append(self.tracing)
        self._set(tracing)

    def _undo(self) -> None:
        self._set(self._before.pop())

    def _set(self, tracing: Tracing) -> None:
        self.tracing = tracing
        if self._on_change:
            self._on_change(tracing)


SCREEN = Measure
