"""The table during play: a claim is one tap, and nothing moves under a finger."""

from functools import partial

import flet as ft

from companion.rules.entries import Stage
from companion.rules.position import Holding, Route
from companion.rules.words import counted
from companion.ui import kit, theme
from companion.ui.game import menu
from companion.ui.game.corrections import claim, routes_sheet
from companion.ui.game.paths import live_paths
from companion.ui.game.train import CARS_IN_A_ROW, train
from companion.ui.game.undo_bar import undo_bar
from companion.ui.game.view import View

_BAR, _FOOT, _GAP = 48, 50, 4


class Play(View):
    def build(self) -> ft.Control:
        app, game = self.app, self.game
        position = game.position
        wide = app.width >= 600 and app.width > app.height
        room = app.height - _BAR - _FOOT * (1 if wide else 2) - _GAP
        height = min(170, room / len(position.players) - _GAP)
        paths = live_paths(position) if app.club.settings.show_paths else {}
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

    def _notice(self) -> tuple[str, str]:
        if warning := self.app.browser.status.storage_warning:
            return "Not being saved", warning
        if player := self.game.position.last_round_by:
            return "Last round", f"Everyone plays once more, {player.label} last."
        return "", ""

    def _bar(self, notice: tuple[str, str]) -> ft.Control:
        """A notice takes the title's place, so that it blocks and moves nothing."""
        title, detail = notice
        if not title:
            return kit.top_bar(self.title, self.actions())
        words = kit.column(
            [kit.heading(title, 15, lines=1, fixed=True), kit.text(detail, 11.5, lines=1, fixed=True)], 0
        )
        explain = partial(
            self.app.open_sheet, lambda: kit.sheet(title, [kit.text(detail, 17), self._last_round_rule()])
        )
        box = {"bgcolor": theme.TICKET, "border_radius": 8, "padding": ft.Padding(8, 3, 4, 3)}
        return kit.top_bar(kit.tappable(f"{title}. {detail}", explain, words, **box), self.actions())  # type: ignore[arg-type]

    def _last_round_rule(self) -> ft.Control | None:
        if self.app.browser.status.storage_warning:
            return None
        return kit.button("See the rule", partial(self.app.go, "rules/last-round"), "plain", ft.Icons.MENU_BOOK)

    def _row(self, holding: Holding, leads: bool, flagged: bool, path: str, height: float, wide: bool) -> ft.Control:
        app, player = self.app, holding.player
        lengths = list(holding.edition.pays)
        width = min(app.width, 900) - 12
        train_width = width * 0.56 if wide else width - 10
        train_height = max(48, min(72, height - 2 if wide else height * 0.5))
        head_height = max(48, height - 2) if wide else max(40, height - train_height - 4)
        usable = min(holding.trains_left, lengths[-1])
        size = (player, train_width, train_height, app.dark, usable)

        def trains() -> ft.Control:
            on_claim = partial(self._claim, player.id)
            parts = [lengths[i : i + CARS_IN_A_ROW] for i in range(0, len(lengths), CARS_IN_A_ROW)]
            slot = train_width / len(parts[0])
            cars = [train(player, part, usable, (slot * len(part), train_height), on_claim) for part in parts]
            return kit.column(cars, 0, horizontal_alignment=ft.CrossAxisAlignment.START)

        cars = app.keep(("cars", *size), trains)
        token = app.keep(("token", player, head_height), lambda: kit.token(player.color, min(44, head_height - 8)))
        name_size, gold = min(22, head_height * 0.4), theme.BRASS if leads else ft.Colors.TRANSPARENT
        name = app.keep(
            ("name", player, name_size), lambda: kit.text(player.label, name_size, bold=True, lines=1, fixed=True)
        )
        crown = app.keep(("crown", player, leads), lambda: kit.icon(ft.Icons.EMOJI_EVENTS, gold, 20))
        left = f"{holding.edition.pieces(holding.trains_left)} left"
        detail = " · ".join(filter(None, [left, path, "check the log" if flagged else ""]))

        def whole() -> ft.Control:
            words = [
                name,
                kit.text(
                    detail, min(17, head_height * 0.31), theme.BAD if flagged else theme.MUTED, lines=1, fixed=True
                ),
            ]
            score = kit.figure(holding.route_points, min(60, head_height * 0.85))
            face = kit.row([token, kit.column(words, 0, expand=True), crown, score], 8)
            # The button lies over the face: around it, each new label would make Flutter build the whole face again.
            button = kit.tappable(
                f"{player.label}, {counted(holding.route_points, 'point')}, {detail}{', leads' if leads else ''}",
                partial(app.open_sheet, partial(routes_sheet, self.screen, player.id)),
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
                margin=ft.Margin((app.width - width) / 2, _GAP, (app.width - width) / 2, 0),
            )

        return app.keep(("row", *size, head_height, app.width, holding.route_points, detail, leads), whole)

    async def _claim(self, player: str, length: int) -> None:
        await claim(self.screen, Route(player, length))

    def _links(self) -> ft.Control:
        app, game = self.app, self.game
        flags = len(game.faults)
        links = [
            _link("Map", ft.Icons.MAP, partial(app.go, f"map/{game.id}")) if game.edition.board else None,
            _link("Tickets", ft.Icons.CONFIRMATION_NUMBER, self.open_tickets),
            _link(
                f"Log: {flags} to fix" if flags else "Log",
                ft.Icons.FLAG if flags else ft.Icons.RECEIPT_LONG,
                partial(app.go, f"log/{game.id}"),
                theme.BAD if flags else theme.INK,
            ),
            _link("End game", ft.Icons.SPORTS_SCORE, partial(self.screen.record, Stage("scoring")))
            if app.hosts
            else None,
        ]
        return ft.Container(kit.pair(*links, spacing=0), bgcolor=theme.WELL)


def _link(label: str, symbol: ft.IconData, on_tap: kit.Handler, color: str = theme.INK) -> ft.Control:
    face = kit.column(
        [kit.icon(symbol, color), kit.text(label, 12, color, bold=True, lines=1, fixed=True, center=True)], 0
    )
    return kit.tappable(label, on_tap, face, height=_FOOT, alignment=ft.Alignment.CENTER)
