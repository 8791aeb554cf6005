"""A game in play: a claim is one tap, and nothing moves under a finger."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import flet as ft

from companion.rules.game.entries import Stage
from companion.rules.model import Building, Holding
from companion.ui import kit, theme
from companion.ui.corrections.entry_dialogs import claim, routes_dialog
from companion.ui.corrections.entry_parts import asks_in, next_claim
from companion.ui.corrections.undo_bar import undo_bar
from companion.ui.map.scenes import live_paths
from companion.ui.play.menu import menu_button, tickets_dialog
from companion.ui.play.notice import Notice, game_bar, last_round
from companion.ui.play.train import CARS_IN_A_ROW, train
from companion.ui.shell import StageView
from companion.ui.shell.routes import ToLog, ToMap
from companion.wording import fact_words, listed, say, t, trains_left

_BAR, _FOOT, _GAP, _EDGES = 48, 50, 4, 12
_WIDE_FROM, _ROOMY_FROM, _WIDEST_ROW, _TALLEST_ROW, _TALLEST_TRAIN = 560, 600, 900, 170, 72
_TWO_LINE_HEAD, _LOWEST_HEAD = 40, 27  # A lower head than the first has its name and its detail on one line.


class Stock(NamedTuple):
    """A player's buildings of one kind."""

    left: int
    built: int
    words: str


class Play(StageView):
    def build(self) -> ft.Control:
        app, game, position = self.app, self.game, self.game.position
        wide = app.display.width >= _WIDE_FROM and app.display.width > app.display.height
        room = app.display.height - _BAR - _FOOT * (1 if wide else 2) - _GAP
        height = min(_TALLEST_ROW, room / len(position.players) - _GAP)
        paths = live_paths(position) if app.settings.show_paths else {}
        kinds = [(ask.fact, ask.most) for ask in asks_in(game.edition) if ask.fact and issubclass(ask.fact, Building)]
        rows = [
            self._row(holding, paths.get(key, ""), tuple(_stocks(holding, kinds)), height, wide)
            for key, holding in position.holdings.items()
        ]
        undo, notice, title = undo_bar(self.screen, t("play-hint")), self._notice(), self.title
        links = app.keep(("links", len(game.faults), wide), self._links)

        def foot() -> ft.Control:
            last = ft.Container(undo, padding=ft.Padding(12, 0, 2, 0))
            return kit.pair(last, links, spacing=0) if wide else kit.column([last, links], 0)

        top = app.keep(("bar", notice, title), lambda: game_bar(app, notice, title, self.actions()))
        bottom = app.keep(("foot", id(undo), id(links)), foot)  # It holds both, so neither id can be used again.
        return kit.column([top, ft.Column(rows, spacing=0, expand=True, scroll=ft.ScrollMode.HIDDEN), bottom], 0)

    @property
    def title(self) -> str:
        return say(self.game.edition)

    def actions(self) -> list[ft.Control]:
        return [menu_button(self.screen)]

    async def open_tickets(self) -> None:
        self.app.open_dialog(partial(tickets_dialog, self.screen))

    def _notice(self) -> Notice | None:
        if warning := self.app.browser.status.storage_warning:
            return Notice(t("play-not-saved"), warning, (t("play-not-saved.shorter"),))
        if self.game.deleted:
            return Notice(t("play-deleted"), t("play-deleted.detail"), (t("play-deleted.shorter"),))
        return last_round(self.game.position)

    def _row(self, holding: Holding, path: str, stocks: tuple[Stock, ...], height: float, wide: bool) -> ft.Control:
        """Each part is kept by itself, since a claim changes few of them."""
        app, player, position, left = self.app, holding.player, self.game.position, holding.trains_left
        leads, flagged = player.id in position.leaders, any(fault.player == player.id for fault in self.game.faults)
        width = min(app.display.width, _WIDEST_ROW) - _EDGES
        train_width = width * 0.56 if wide else width - 10
        train_height = max(kit.TARGET, min(_TALLEST_TRAIN, height - 2 if wide else height / 2))
        head_height = max(kit.TARGET, height - 2) if wide else max(_LOWEST_HEAD, height - train_height - _GAP)
        low = head_height < _TWO_LINE_HEAD
        usable = tuple((n, next_claim(position, player.id, n).trains <= left) for n in holding.edition.pays)
        size = (player, train_width, train_height, app.display.dark, usable)

        def trains() -> ft.Control:
            parts = [dict(usable[i : i + CARS_IN_A_ROW]) for i in range(0, len(usable), CARS_IN_A_ROW)]
            slot, on_claim = train_width / len(parts[0]), partial(claim, self.screen)
            cars = [train(player, part, slot * len(part), train_height, on_claim) for part in parts]
            return kit.column(cars, 0, horizontal_alignment=ft.CrossAxisAlignment.START)

        def name_text() -> ft.Control:
            share = _shrinks(low or bool(stocks), min(len(say(player)), 10))
            return kit.text(say(player), name_size, bold=True, lines=1, fixed=True, **share)

        cramped = wide and app.display.width < _ROOMY_FROM
        unit = min(head_height, 38) if cramped else head_height  # Leaves the words their room.
        token_size, name_size = (24, 16) if low else (min(44, unit - 8), min(22, unit * 0.4))
        gold = theme.BRASS if leads else ft.Colors.TRANSPARENT
        cars, name = app.keep(("cars", *size), trains), app.keep(("name", player, name_size, low, stocks), name_text)
        token = app.keep(("token", player, head_height), lambda: kit.token(player.color, token_size))
        crown = app.keep(("crown", player, leads), lambda: kit.icon(ft.Icons.EMOJI_EVENTS, gold, 20))

        def whole() -> ft.Control:
            flag = t("play-row.flagged") if flagged else ""
            detail = listed(filter(None, [trains_left(holding), path, flag]), "dot")
            detail_size = 12.5 if low else min(17, max(12.4, unit * 0.31))
            ink = theme.BAD if flagged else theme.MUTED
            houses = [_houses(stock, 14 if low else 18) for stock in stocks]
            named = [name, *houses] if low or not houses else [kit.row([name, *houses], 6)]
            lines = [*named, kit.text(detail, detail_size, ink, lines=1, fixed=True, **_shrinks(low, 10))]
            words = kit.row(lines, 8, expand=True) if low else kit.column(lines, 0, expand=True)
            score = kit.number(holding.route_points, min(60, unit * (0.95 if low else 0.85)))
            face = ft.Semantics(content=kit.row([token, words, crown, score], 8), exclude_semantics=True)
            told = listed([detail, *(stock.words for stock in stocks)], "dot")
            heard = t("play-row.heard", points=holding.route_points, detail=str(told), leads=leads)
            show = partial(app.open_dialog, partial(routes_dialog, self.screen, player.id))
            # The button lies over the face: around it, each new label would make Flutter build the whole face again.
            button = kit.tappable(t("play-row", player=player), show, None, detail=heard)
            layers = [ft.Container(face, padding=ft.Padding(3, 0, 6, 0)), button]
            head = ft.Stack(layers, fit=ft.StackFit.EXPAND, height=head_height, expand=wide or None)
            both = kit.row([head, cars], 4) if wide else kit.column([head, cars], 0)
            side = (app.display.width - width) / 2
            row = ft.Container(both, key=player.id, bgcolor=theme.CARD, border_radius=12)
            row.padding = ft.Padding(5, 0, 5, 0) if wide else ft.Padding(5, 1, 5, 3)
            row.margin = ft.Margin(side, _GAP, side, 0)
            return row

        shown = holding.route_points, left, holding.marker, path, stocks, flagged, leads
        return app.keep(("row", *size, head_height, app.display.width, *shown), whole)

    def _links(self) -> ft.Control:
        app, game = self.app, self.game
        log, end = partial(app.go, ToLog(game.id)), partial(self.screen.record, Stage("scoring"))
        flagged = link(t("play-flags", flags=len(game.faults)), ft.Icons.FLAG, log, theme.BAD)
        links = [
            link(t("map"), ft.Icons.MAP, partial(app.go, ToMap(game.id))) if game.edition.board else None,
            link(t("tickets-title"), ft.Icons.CONFIRMATION_NUMBER, self.open_tickets),
            flagged if game.faults else link(t("log"), ft.Icons.RECEIPT_LONG, log),
            link(t("play-end"), ft.Icons.SPORTS_SCORE, end) if app.access.hosts else None,
        ]
        return ft.Container(kit.pair(*links, spacing=0), bgcolor=theme.WELL)


def _stocks(holding: Holding, kinds: Sequence[tuple[type[Building], int]]) -> Iterator[Stock]:
    """`kinds` tells how many of each a player starts with."""
    for kind, most in kinds:
        left = max(0, most - len(holding.facts_of(kind)))
        yield Stock(left, most - left, fact_words("play-buildings", kind(""), left=left))


def _houses(stock: Stock, size: int) -> ft.Control:
    """Those still in hand are solid."""
    in_hand = [kit.icon(ft.Icons.HOME, theme.BRASS, size) for _ in range(stock.left)]
    built = [kit.icon(ft.Icons.HOME_OUTLINED, theme.LINE, size) for _ in range(stock.built)]
    return kit.row([*in_hand, *built], 0, tight=True)


def _shrinks(in_a_row: bool, share: int) -> dict[str, Any]:
    """Lets a text in a row take no more than its share of the width."""
    return {"expand": share, "expand_loose": True} if in_a_row else {}


def link(label: str, symbol: ft.IconData, on_tap: kit.Handler, color: str = theme.INK) -> ft.Control:
    face = [kit.icon(symbol, color), kit.text(label, 12, color, bold=True, lines=1, fixed=True, center=True)]
    return kit.tappable(label, on_tap, kit.column(face, 0), height=_FOOT, alignment=ft.Alignment.CENTER)
