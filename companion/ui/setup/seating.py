"""Who sits at the table, in playing order. Set-up and a game in progress both edit it here."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import flet as ft

from companion.codec import encode
from companion.rules.game.entries import new_id
from companion.rules.model import Player
from companion.rules.scoring.faults import LONGEST_NAME
from companion.spelling import name_key, tidy
from companion.ui import kit, theme
from companion.ui.shell import App, read_draft, require, require_some_of
from companion.wording import color_name, t

_USUAL_COLORS, _NAMES_OFFERED = 5, 9
_NEW_ID = re.compile("[0-9a-f]{1,16}")


@dataclass(frozen=True)
class SeatingDraft:
    seats: tuple[Player, ...]
    left: tuple[Player, ...]
    all_colors: bool


class Seating:
    def __init__(self, app: App, players: Sequence[Player] = ()) -> None:
        self._app, self._seats = app, list(players)
        self._left: dict[str, Player] = {}  # By colour, so that a slip of the finger loses nobody's routes.
        self._all_colors = False

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(replace(player, name=tidy(player.name)) for player in self._seats)

    def draft(self) -> Any:
        return encode(SeatingDraft(tuple(self._seats), tuple(self._left.values()), self._all_colors))

    def resume(self, draft: object) -> None:
        """A bad draft changes nothing. The players seated so far may have a sheet's own ids and colours."""
        kept = read_draft(SeatingDraft, draft)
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
        colors, usual = theme.player_colors(), theme.player_colors()[:_USUAL_COLORS]
        used = [*(player.color for player in self._seats), *(color for color, _ in self._app.settings.color_names)]
        everything = self._all_colors or any(color not in usual for color in used)
        swatches = [self._swatch(color, most) for color in (colors if everything else usual)]
        if not everything:
            show_all = partial(setattr, self, "_all_colors", True)
            swatches.append(kit.icon_button(ft.Icons.MORE_HORIZ, t("seating-more-colors"), show_all, theme.MUTED))
        seats = kit.column([self._seat(seat, player) for seat, player in enumerate(self._seats, 1)], 8)
        return [kit.grid(swatches, _USUAL_COLORS if everything else len(swatches), 2), seats]

    def _swatch(self, color: str, most: int) -> ft.Control:
        seat = next((n for n, player in enumerate(self._seats, 1) if player.color == color), None)
        face = ft.Stack([ft.Container(kit.token(color, 46), left=3, top=5)], width=54, height=54)
        if seat:
            disc = ft.Container(width=24, height=24, right=0, top=0, bgcolor=theme.BRAND, shape=ft.BoxShape.CIRCLE)
            disc.content, disc.alignment = kit.number(seat, 13, color=theme.ON_BRAND), ft.Alignment.CENTER
            disc.border = ft.Border.all(2, theme.PAGE)
            face.controls.append(disc)
        toggle = partial(self._toggle, color) if seat or len(self._seats) < most else None
        return kit.tappable(color_name(color), toggle, face, selected=bool(seat), alignment=ft.Alignment.CENTER)

    def _toggle(self, color: str) -> None:
        if seated := next((player for player in self._seats if player.color == color), None):
            self._seats.remove(seated)
            self._left[color] = seated
        else:
            self.add(color)

    def add(self, color: str) -> None:
        """Seats whoever last played that colour."""
        name = dict(self._app.settings.color_names).get(color, "")
        taken = any(name_key(player.name) == name_key(name) for player in self._seats)
        self._seats.append(self._left.pop(color, Player(new_id(4), color, "" if taken else name)))

    def _seat(self, seat: int, player: Player) -> ft.Control:
        color, more = player.color, partial(self._app.open_dialog, partial(self._dialog, player.id))
        line = [
            ft.Container(kit.note(t("ordinal", place=seat), bold=True, no_wrap=True, fixed=True), width=26),
            kit.token(color, 34),
            # No `capitalization`: Flet forces it on the text, so "de Vries" could not be typed.
            kit.field(t("seating-name", color=color), player.name, partial(self._rename, player.id), expand=True),
            kit.icon_button(ft.Icons.MORE_VERT, t("seating-change", color=color), more, theme.MUTED),
        ]
        return kit.row(line, 6, key=player.id)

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
        app, seat = self._app, self._index(player_id)
        player = self._seats[seat]
        here = {name_key(other.name) for other in self._seats}
        names = [name for name in app.settings.names if name_key(name) not in here][:_NAMES_OFFERED]

        def leave() -> None:
            self._toggle(player.color)
            app.close_dialog()

        def color(name: str) -> ft.Control:
            on, choose = name == player.color, partial(self._recolor, player_id, name)
            face = ft.Container(kit.token(name, 36), alignment=ft.Alignment.CENTER)
            rim = ft.Border.all(2, theme.BRAND) if on else None
            label = t("seating-play-as", color=name)
            return kit.tappable(label, choose, face, selected=on, height=52, border=rim, border_radius=12)

        up = partial(self._move, player_id, -1) if seat else None
        down = partial(self._move, player_id, 1) if seat < len(self._seats) - 1 else None
        earlier = kit.button(t("seating-earlier"), up, "plain", ft.Icons.ARROW_UPWARD)
        body = [
            kit.grid([kit.chip(name, partial(self._rename, player_id, name)) for name in names], 3),
            kit.grid([color(name) for name in theme.player_colors()], 5, 2),
            kit.pair(earlier, kit.button(t("seating-later"), down, "plain", ft.Icons.ARROW_DOWNWARD)),
            kit.pair(kit.button(t("seating-leave"), leave, "danger"), kit.button(t("done"), app.close_dialog)),
        ]
        return kit.dialog(t("seating-place", player=player, seat=seat + 1), body, kit.token(player.color))
