"""Final scoring's first step: recount the routes, or give each marker's number."""

from functools import partial

import flet as ft

from companion.rules.entries import Figure
from companion.rules.faults import marker_trouble
from companion.rules.marker import LAP
from companion.rules.position import MARKER, Holding
from companion.rules.words import counted
from companion.ui import kit, theme
from companion.ui.game.corrections import routes_sheet, routes_summary
from companion.ui.game.step import Step
from companion.ui.number_pad import keypad
from companion.ui.screen import GameScreen

_MARKER_DIGITS = 3


class RoutesStep(Step):
    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        holdings = self.game.position.holdings.values()
        self.by_marker = not any(holding.routes for holding in holdings)
        self._chosen = next((h.player.id for h in holdings if h.count(MARKER) is None), self.game.players[-1].id)
        self._fresh = True  # The next digit starts the number again.

    @property
    def _active(self) -> Holding:
        holdings = self.game.position.holdings
        return holdings.get(self._chosen) or holdings[self.game.players[0].id]

    def body(self) -> list[ft.Control | None]:
        game = self.game
        holdings = game.position.holdings.values()
        ask_how = self.by_marker or not game.setup.live or any(h.count(MARKER) is not None for h in holdings)
        ways = kit.choices({True: "Marker’s number", False: "Count routes"}, self.by_marker, self._count_by)
        if self.by_marker:
            return [ways, kit.column(map(self._marker_line, holdings), 4)]
        flags = [f for f in game.faults if f.fact and f.topic != "tickets"]
        tools = [
            kit.button("Markers differ?", partial(self.app.go, f"recount/{game.id}"), "plain", ft.Icons.CALCULATE),
            kit.button("Map", partial(self.app.go, f"map/{game.id}"), "plain", ft.Icons.MAP)
            if game.edition.board
            else None,
        ]
        return [
            ways if ask_how else kit.note("Check each total against the board. Tap a player to put it right."),
            kit.banner(flags[0].message, ("Fix it in the log", partial(self.app.go, f"log/{game.id}")), True)
            if flags
            else None,
            *map(self._marker_clash, holdings),
            kit.column(map(self._routes_line, holdings), 6),
            kit.pair(*tools),
        ]

    def _count_by(self, marker: bool) -> None:
        self.by_marker = marker

    def _routes_line(self, holding: Holding) -> ft.Control:
        player = holding.player
        counts = [f"{len(keys)} of {n}" for n in holding.edition.pays if (keys := holding.of_length(n))]
        detail = routes_summary(holding)
        return kit.tappable(
            f"Routes of {player.label}, {counted(holding.route_points, 'point')}, {', '.join([detail, *counts])}",
            partial(self.app.open_sheet, partial(routes_sheet, self.screen, player.id)),
            kit.player_line(
                player, detail, kit.figure(holding.route_points), kit.icon(ft.Icons.CHEVRON_RIGHT, theme.MUTED)
            ),
            bgcolor=theme.CARD,
            border_radius=12,
            padding=ft.Padding(10, 8, 4, 8),
        )

    def _marker_clash(self, holding: Holding) -> ft.Control | None:
        trouble = marker_trouble(holding)
        drop = partial(self.screen.record, Figure(holding.player.id, MARKER, None))
        return kit.banner(trouble, (f"Drop {holding.player.label}’s marker", drop), alert=True) if trouble else None

    def _marker_line(self, holding: Holding) -> ft.Control:
        player, marker = holding.player, holding.count(MARKER)
        active = holding is self._active
        shown = marker if marker is not None else holding.route_points if holding.routes else "–"
        trouble = marker_trouble(holding)
        line = kit.player_line(player, "", kit.figure(shown, 26, color=theme.BAD if trouble else theme.INK), size=28)
        return kit.tappable(
            f"Marker of {player.label}, {shown}{f'. {trouble}' if trouble else ''}",
            partial(self._choose, player.id),
            kit.column([line, kit.note(trouble, color=theme.BAD) if trouble else None], 0),
            selected=active,
            bgcolor=theme.TICKET if active else theme.CARD,
            border=ft.Border.all(2, theme.BRAND if active else theme.CARD),
            border_radius=12,
            padding=ft.Padding(8, 8, 12, 8),
        )

    def pad(self) -> ft.Control | None:
        if not self.by_marker:
            return None
        lapped = (self._active.count(MARKER) or 0) >= LAP
        lap = kit.chip(f"+{LAP}", self._lap, lapped, f"Lapped {LAP}", padding=0)
        return keypad(self._digit, self._erase, lap)

    def instead_of_next(self) -> ft.Control | None:
        if not self.by_marker:
            return None
        missing = [h.player for h in self.game.position.holdings.values() if h.count(MARKER) is None and not h.routes]
        if self._active.player in missing:
            return kit.button(f"Type {self._active.player.label}’s marker", None)
        return kit.button(f"Next: {missing[0].label}", partial(self._choose, missing[0].id)) if missing else None

    def _choose(self, player: str) -> None:
        self._chosen, self._fresh = player, True

    async def _set(self, marker: int | None) -> None:
        await self.screen.record(Figure(self._active.player.id, MARKER, marker))
        self._fresh = False

    async def _digit(self, digit: int) -> None:
        typed = "" if self._fresh else str(self._active.count(MARKER) or "")
        if len(typed) < _MARKER_DIGITS:
            await self._set(int(f"{typed}{digit}"))

    async def _erase(self) -> None:
        if (marker := self._active.count(MARKER)) is not None:
            await self._set(marker // 10 or None)

    async def _lap(self) -> None:
        marker = self._active.count(MARKER) or 0
        await self._set(marker - LAP if marker >= LAP else marker + LAP)
