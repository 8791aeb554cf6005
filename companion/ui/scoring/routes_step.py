"""Final scoring's first step: recount the routes, or give each marker's number."""

from collections.abc import Callable
from functools import partial
from typing import Any

import flet as ft

from companion.rules.game.entries import Count, new_id
from companion.rules.model.marker import LAP
from companion.rules.model.position import MARKER, Holding
from companion.rules.scoring.faults import marker_trouble
from companion.ui import kit
from companion.ui.corrections.entry_dialogs import open_entry, routes_dialog, routes_summary
from companion.ui.kit import theme
from companion.ui.kit.number_pad import keypad, typing_line
from companion.ui.scoring.marker_keys import MarkerKeys
from companion.ui.scoring.step import Step
from companion.ui.shell.routes import ToMap, ToRecount
from companion.ui.shell.screen import GameScreen

# What the marker's lines and all around them take of an upright screen.
_LINE, _TROUBLE, _AROUND = 52, 52, 336


class RoutesStep(Step):
    def __init__(self, screen: GameScreen, marker_of: str | None = None) -> None:
        super().__init__(screen)
        holdings = self.game.position.holdings.values()
        self.by_marker = bool(marker_of) or not any(holding.routes for holding in holdings)
        wanting = (h.player.id for h in holdings if h.count(MARKER) is None or marker_trouble(h))
        self._chosen = marker_of or next(wanting, self.game.players[-1].id)
        self._keys: MarkerKeys | None = None
        self._begun = False  # A key of this number has been recorded, and one Undo takes back all of them.

    def draft(self) -> Any:
        return {"by_marker": self.by_marker, "player": self._chosen}

    def resume(self, draft: Any) -> None:
        self.by_marker, self._chosen = bool(draft["by_marker"]), str(draft["player"])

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
            kit.button("Markers differ?", partial(self.app.go, ToRecount(game.id)), "plain", ft.Icons.CALCULATE),
            kit.button("Map", partial(self.app.go, ToMap(game.id)), "plain", ft.Icons.MAP)
            if game.edition.board
            else None,
        ]
        return [
            ways if ask_how else kit.note("Check each total against the board. Tap a player to put it right."),
            kit.banner(flags[0].message, ("Fix it", partial(open_entry, self.screen, flags[0].fact or "")), True)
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
            partial(self.app.open_dialog, partial(routes_dialog, self.screen, player.id)),
            kit.player_line(
                player, detail, kit.number(holding.route_points), kit.icon(ft.Icons.CHEVRON_RIGHT, theme.MUTED)
            ),
            bgcolor=theme.CARD,
            border_radius=12,
            padding=ft.Padding(10, 8, 4, 8),
        )

    def _marker_clash(self, holding: Holding) -> ft.Control | None:
        trouble = marker_trouble(holding)
        drop = partial(self.screen.record, Count(holding.player.id, MARKER, None))
        return kit.banner(trouble, (f"Drop {holding.player.label}’s marker", drop), alert=True) if trouble else None

    def _marker_line(self, holding: Holding) -> ft.Control:
        player, active, shown = holding.player, holding is self._active, _shown(holding)
        trouble = marker_trouble(holding)
        line = kit.player_line(player, "", kit.number(shown, 26, color=theme.BAD if trouble else theme.INK), size=28)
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
        active = self._active
        lapped = (_marker(active) or 0) >= LAP
        lap = kit.chip(f"+{LAP}", partial(self._press, MarkerKeys.lap), lapped, f"Lapped {LAP}", padding=0)
        line = (
            None
            if self._all_in_sight
            else typing_line(active.player, f"{active.player.label}’s marker", _shown(active))
        )
        return kit.column([line, keypad(self._digit, partial(self._press, MarkerKeys.erase), lap)], 4)

    @property
    def _all_in_sight(self) -> bool:
        """With room for one line's trouble, which comes and goes as a number is typed."""
        holdings = self.game.position.holdings.values()
        troubles = max(1, sum(1 for holding in holdings if marker_trouble(holding)))
        lines = _LINE * len(holdings) + _TROUBLE * troubles
        return lines * self.app.display.text_scale <= self.app.display.height - _AROUND

    def instead_of_next(self) -> ft.Control | None:
        if not self.by_marker:
            return None
        missing = [h.player for h in self.game.position.holdings.values() if h.count(MARKER) is None and not h.routes]
        if self._active.player in missing:
            return kit.button(f"Type {self._active.player.label}’s marker", None)
        return kit.button(f"Next: {missing[0].label}", partial(self._choose, missing[0].id)) if missing else None

    def _choose(self, player: str) -> None:
        self._chosen, self._keys = player, None

    async def _press(self, key: Callable[[MarkerKeys], MarkerKeys]) -> None:
        holding = self._active
        marker = _marker(holding)
        # After an Undo, or an entry from another page, the number starts again.
        so_far = self._keys if self._keys and self._keys.marker == marker else None
        keys = key(so_far or MarkerKeys(marker))
        self._begun = self._begun and so_far is not None
        if keys.marker != marker:
            tap = NEXT_KEY + new_id() if self._begun else None
            await self.screen.record(Count(holding.player.id, MARKER, keys.marker), tap=tap)
            self._begun = True
        self._keys = keys

    async def _digit(self, digit: int) -> None:
        await self._press(lambda keys: keys.digit(digit))


def _marker(holding: Holding) -> int | None:
    """The number typed, moved on by any routes claimed since."""
    typed = holding.count(MARKER)
    return typed if typed is None or holding.marker_balance is None else holding.route_points


def _shown(holding: Holding) -> int | str:
    if (marker := _marker(holding)) is not None:
        return marker
    return holding.route_points if holding.routes else "–"
