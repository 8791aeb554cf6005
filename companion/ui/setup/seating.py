"""Who sits at the table, in playing order. Set-up and a game in progress both edit it here."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import flet as ft

from companion.codec import encode
from companion.rules.game.entries import new_id
from companion.rules.model.facts import Player
from companion.rules.scoring.faults import LONGEST_NAME
from companion.spelling import name_key, tidy
from companion.ui import kit
from companion.ui.kit import theme
from companion.ui.shell.drafts import read_draft, require, require_some_of

_USUAL_COLORS = 5
_NEW_ID = re.compile("[0-9a-f]{1,16}")


@dataclass(frozen=True)
class _Draft:
    seats: tuple[Player, ...]
    left: tuple[Player, ...]
    all_colors: bool


class Seating:
    def __init__(self, players: Sequence[Player] = ()) -> None:
        self._seats = list(players)
        self._left: dict[str, Player] = {}  # By colour, so that a slip of the finger loses nobody's routes.
        self._all_colors = False

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(replace(player, name=tidy(player.name)) for player in self._seats)

    def draft(self) -> Any:
        return encode(_Draft(tuple(self._seats), tuple(self._left.values()), self._all_colors))

    def resume(self, draft: object) -> None:
        """A bad draft changes nothing. The players seated so far may have a sheet's own ids and colours."""
        kept = read_draft(_Draft, draft)
        colors = {*theme.player_colors(), *(player.color for player in self._seats)}
        everyone = (*kept.seats, *kept.left)
        ids = {*(player.id for player in self._seats), *(p.id for p in everyone if _NEW_ID.fullmatch(p.id))}
        require_some_of([player.id for player in everyone], ids)
        for players in (kept.seats, kept.left):
            require_some_of([player.color for player in players], colors)
        require(all(len(player.name) <= LONGEST_NAME for player in everyone))
        self._seats, self._all_colors = list(kept.seats), kept.all_colors
        self._left = {player.color: player for player in kept.left}

    def build(self, most: int) -> list[ft.Control]:
        app = kit.current_app()
        colors, usual = theme.player_colors(), theme.player_colors()[:_USUAL_COLORS]
        used = [*(player.color for player in self._seats), *(color for color, _ in app.settings.color_names)]
        everything = self._all_colors or any(color not in usual for color in used)
        swatches = [self._swatch(color, most) for color in (colors if everything else usual)]
        if not everything:
            swatches.append(kit.icon_button(ft.Icons.MORE_HORIZ, "More colours", self._show_all, theme.MUTED))
        return [
            kit.grid(swatches, _USUAL_COLORS + (not everything), 2),
            kit.column([self._seat(seat, player) for seat, player in enumerate(self._seats)], 8),
        ]

    def _show_all(self) -> None:
        self._all_colors = True

    def _swatch(self, color: str, most: int) -> ft.Control:
        seat = next((n for n, player in enumerate(self._seats, 1) if player.color == color), None)
        layers = [ft.Container(kit.token(color, 46), left=3, top=5)]
        if seat:
            number = kit.number(seat, 13, color=theme.ON_BRAND)
            rim = ft.Border.all(2, theme.PAGE)
            place = {"width": 24, "height": 24, "right": 0, "top": 0, "alignment": ft.Alignment.CENTER}
            layers.append(ft.Container(number, bgcolor=theme.BRAND, border=rim, shape=ft.BoxShape.CIRCLE, **place))  # type: ignore[arg-type]
        return kit.tappable(
            color.capitalize(),
            partial(self._toggle, color) if seat or len(self._seats) < most else None,
            ft.Stack([*layers], width=54, height=54),
            selected=bool(seat),
            alignment=ft.Alignment.CENTER,
        )

    def _toggle(self, color: str) -> None:
        if seated := next((player for player in self._seats if player.color == color), None):
            self._seats.remove(seated)
            self._left[color] = seated
        else:
            self.add(color)

    def add(self, color: str) -> None:
        """Seats whoever last played that colour."""
        name = dict(kit.current_app().library.settings.color_names).get(color, "")
        taken = any(name_key(player.name) == name_key(name) for player in self._seats)
        self._seats.append(self._left.pop(color, Player(new_id(4), color, "" if taken else name)))

    def _seat(self, seat: int, player: Player) -> ft.Control:
        color = player.color.capitalize()
        # No `capitalization`: Flet forces it on the text, so "de Vries" could not be typed.
        name = kit.field(f"{color}’s name", player.name, partial(self._rename, player.id), expand=True)
        more = partial(kit.current_app().open_dialog, partial(self._dialog, player.id))
        return kit.row(
            [
                ft.Container(kit.note(ordinal(seat + 1), bold=True, no_wrap=True, fixed=True), width=26),
                kit.token(player.color, 34),
                name,
                kit.icon_button(ft.Icons.MORE_VERT, f"Change {color}’s seat", more, theme.MUTED),
            ],
            6,
            key=player.id,
        )

    def _index(self, player_id: str) -> int:
        return [player.id for player in self._seats].index(player_id)

    def _rename(self, player_id: str, name: str) -> None:
        seat = self._index(player_id)
        self._seats[seat] = replace(self._seats[seat], name=name[:LONGEST_NAME])

    def _recolor(self, player_id: str, color: str) -> None:
        """Two players never get one colour: they swap."""
        old = self._seats[self._index(player_id)].color
        swap = {old: color, color: old}
        self._seats = [replace(player, color=swap.get(player.color, player.color)) for player in self._seats]

    def _move(self, player_id: str, by: int) -> None:
        seat = self._index(player_id)
        self._seats.insert(seat + by, self._seats.pop(seat))

    def _dialog(self, player_id: str) -> ft.Control:
        app, seat = kit.current_app(), self._index(player_id)
        player = self._seats[seat]
        here = {name_key(other.name) for other in self._seats}
        names = [name for name in app.settings.names if name_key(name) not in here][:9]

        def leave() -> None:
            self._toggle(player.color)
            app.close_dialog()

        def color(name: str) -> ft.Control:
            return kit.tappable(
                f"Play as {name}",
                partial(self._recolor, player_id, name),
                kit.token(name, 36),
                selected=name == player.color,
                height=52,
                alignment=ft.Alignment.CENTER,
                border=ft.Border.all(2, theme.BRAND) if name == player.color else None,
                border_radius=12,
            )

        earlier = partial(self._move, player_id, -1) if seat else None
        later = partial(self._move, player_id, 1) if seat < len(self._seats) - 1 else None
        return kit.dialog(
            f"{player.label} plays {ordinal(seat + 1)}",
            [
                kit.grid([kit.chip(name, partial(self._rename, player_id, name)) for name in names], 3),
                kit.grid([color(name) for name in theme.player_colors()], 5, 2),
                kit.pair(
                    kit.button("Earlier", earlier, "plain", ft.Icons.ARROW_UPWARD),
                    kit.button("Later", later, "plain", ft.Icons.ARROW_DOWNWARD),
                ),
                kit.pair(kit.button("Not playing", leave, "danger"), kit.button("Done", app.close_dialog)),
            ],
            kit.token(player.color),
        )
