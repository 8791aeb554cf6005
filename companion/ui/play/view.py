"""The table during play: a claim is one tap, and nothing moves under a finger."""

from functools import partial
from typing import Any

import flet as ft

from companion.rules.game.entries import Stage
from companion.rules.model.facts import Route
from companion.rules.model.position import Holding
from companion.ui import kit
from companion.ui.corrections.entry_dialogs import claim, routes_dialog
from companion.ui.corrections.undo_bar import undo_bar
from companion.ui.kit import theme
from companion.ui.play import menu
from companion.ui.play.notice import DELETED, Notice, last_round, not_saved, notice_bar
from companion.ui.play.paths import live_paths
from companion.ui.play.train import CARS_IN_A_ROW, train
from companion.ui.shell.routes import ToLog, ToMap
from companion.ui.shell.screen import StageView

_BAR, _FOOT, _GAP = 48, 50, 4
_WIDE_FROM = 560
_TWO_LINE_HEAD, _LOWEST_HEAD = 40, 27  # A lower head than the first has its name and its detail on one line.


class Play(StageView):
    def build(self) -> ft.Control:
        app, game = self.app, self.game
        position = game.position
        wide = app.display.width >= _WIDE_FROM and app.display.width > app.display.height
        room = app.display.height - _BAR - _FOOT * (1 if wide else 2) - _GAP
        height = min(170, room / len(position.players) - _GAP)
        paths = live_paths(position) if app.settings.show_paths else {}
        flagged = {fault.player for fault in game.faults}
        leaders = position.leaders
        rows = [
            self._row(holding, key in leaders, key in flagged, paths.get(key, ""), height, wide)
            for key, holding in position.holdings.items()
        ]
        undo = undo_bar(self.screen, "Tap a car to claim that length.")
        links = app.keep(("links", len(game.faults), wide), self._links)

        def foot() -> ft.Control:
            last = ft.Container(undo, padding=ft.Padding(12, 0, 2, 0))
            return kit.pair(last, links, spacing=0) if wide else kit.column([last, links], 0)

        notice = self._notice()
        return kit.column(
            [
                app.keep(("bar", notice, self.title), partial(self._bar, notice)),
                ft.Column(rows, spacing=0, expand=True, scroll=ft.ScrollMode.HIDDEN),
                app.keep(("foot", id(undo), id(links)), foot),  # It holds both, so neither id can be used again.
            ],
            0,
        )

    @property
    def title(self) -> str:
        return self.game.edition.title

    def actions(self) -> list[ft.Control]:
        return [kit.icon_button(ft.Icons.MORE_VERT, "Menu", partial(menu.open_menu, self.screen), theme.ON_BAR)]

    async def open_tickets(self) -> None:
        menu.open_tickets(self.screen)

    def _notice(self) -> Notice | None:
        if warning := self.app.browser.status.storage_warning:
            return not_saved(warning)
        return DELETED if self.game.deleted else last_round(self.game.position)

    def _bar(self, notice: Notice | None) -> ft.Control:
        return notice_bar(notice, self.actions()) if notice else kit.top_bar(self.title, self.actions())

    def _row(self, holding: Holding, leads: bool, flagged: bool, path: str, height: float, wide: bool) -> ft.Control:
        app, player = self.app, holding.player
        lengths = list(holding.edition.pays)
        width = min(app.display.width, 900) - 12
        train_width = width * 0.56 if wide else width - 10
        train_height = max(48, min(72, height - 2 if wide else height * 0.5))
        head_height = max(48, height - 2) if wide else max(_LOWEST_HEAD, height - train_height - 4)
        low = head_height < _TWO_LINE_HEAD
        usable = min(holding.trains_left, lengths[-1])
        size = (player, train_width, train_height, app.display.dark, usable)

        def trains() -> ft.Control:
            on_claim = partial(self._claim, player.id)
            parts = [lengths[i : i + CARS_IN_A_ROW] for i in range(0, len(lengths), CARS_IN_A_ROW)]
            slot = train_width / len(parts[0])
            cars = [train(player, part, usable, (slot * len(part), train_height), on_claim) for part in parts]
            return kit.column(cars, 0, horizontal_alignment=ft.CrossAxisAlignment.START)

        cars = app.keep(("cars", *size), trains)
        unit = min(head_height, 38) if wide and app.display.width < 600 else head_height  # Leaves the words their room.
        token_size = 24 if low else min(44, unit - 8)
        name_size = 16 if low else min(22, unit * 0.4)
        detail_size = 12.5 if low else min(17, max(12.4, unit * 0.31))
        gold = theme.BRASS if leads else ft.Colors.TRANSPARENT
        token = app.keep(("token", player, head_height), lambda: kit.token(player.color, token_size))
        name = app.keep(
            ("name", player, name_size, low),
            lambda: kit.text(
                player.label, name_size, bold=True, lines=1, fixed=True, **_shrinks(low, min(len(player.label), 10))
            ),
        )
        crown = app.keep(("crown", player, leads), lambda: kit.icon(ft.Icons.EMOJI_EVENTS, gold, 20))
        detail = " · ".join(filter(None, [holding.trains_left_text, path, "check the log" if flagged else ""]))

        def whole() -> ft.Control:
            ink = theme.BAD if flagged else theme.MUTED
            lines = [name, kit.text(detail, detail_size, ink, lines=1, fixed=True, **_shrinks(low, 10))]
            words = kit.row(lines, 8, expand=True) if low else kit.column(lines, 0, expand=True)
            score = kit.number(holding.route_points, min(60, unit * (0.95 if low else 0.85)))
            face = kit.row([token, words, crown, score], 8)
            # The button lies over the face: around it, each new label would make Flutter build the whole face again.
            button = kit.tappable(
                f"{player.label}, {counted(holding.route_points, 'point')}, {detail}{', leads' if leads else ''}",
                partial(app.open_dialog, partial(routes_dialog, self.screen, player.id)),
                None,
            )
            shown = ft.Semantics(content=face, exclude_semantics=True)
            head = ft.Stack(
                [ft.Container(shown, padding=ft.Padding(3, 0, 6, 0)), button],
                fit=ft.StackFit.EXPAND,
                height=head_height,
                expand=wide or None,
            )
            return ft.Container(
                kit.row([head, cars], 4) if wide else kit.column([head, cars], 0),
                key=player.id,
                bgcolor=theme.CARD,
                border_radius=12,
                padding=ft.Padding(5, 0, 5, 0) if wide else ft.Padding(5, 1, 5, 3),
                margin=ft.Margin((app.display.width - width) / 2, _GAP, (app.display.width - width) / 2, 0),
            )

        return app.keep(("row", *size, head_height, app.display.width, holding.route_points, detail, leads), whole)

    async def _claim(self, player: str, length: int) -> None:
        await claim(self.screen, Route(player, length))

    def _links(self) -> ft.Control:
        app, game = self.app, self.game
        flags = len(game.faults)
        links = [
            _link("Map", ft.Icons.MAP, partial(app.go, ToMap(game.id))) if game.edition.board else None,
            _link("Tickets", ft.Icons.CONFIRMATION_NUMBER, self.open_tickets),
            _link(
                f"Log: {flags} to fix" if flags else "Log",
                ft.Icons.FLAG if flags else ft.Icons.RECEIPT_LONG,
                partial(app.go, ToLog(game.id)),
                theme.BAD if flags else theme.INK,
            ),
            _link("End game", ft.Icons.SPORTS_SCORE, partial(self.screen.record, Stage("scoring")))
            if app.access.hosts
            else None,
        ]
        return ft.Container(kit.pair(*links, spacing=0), bgcolor=theme.WELL)


def _shrinks(in_a_row: bool, share: int) -> dict[str, Any]:
    """Lets a text in a row take no more than its share of the width."""
    return {"expand": share, "expand_loose": True} if in_a_row else {}


def _link(label: str, symbol: ft.IconData, on_tap: kit.Handler, color: str = theme.INK) -> ft.Control:
    face = kit.column(
        [kit.icon(symbol, color), kit.text(label, 12, color, bold=True, lines=1, fixed=True, center=True)], 0
    )
    return kit.tappable(label, on_tap, face, height=_FOOT, alignment=ft.Alignment.CENTER)
