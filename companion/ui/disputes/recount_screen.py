"""Recount: the markers and trains on the table against the app's count, and what would explain a difference."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import flet as ft

from companion.errors import CompanionError
from companion.rules.disputes.recount import Cause, Reading, Recount, final_scores
from companion.rules.disputes.slips import Fix, Slip
from companion.rules.game.entries import Stage
from companion.rules.game.referee import finish
from companion.rules.model import Player, Position
from companion.ui import kit, theme
from companion.ui.corrections.undo_bar import undo
from companion.ui.disputes.sentences import fix_label, slip_text
from companion.ui.kit.number_pad import keypad, typing_line
from companion.ui.shell import GameScreen
from companion.ui.shell.routes import ToGame, ToLog
from companion.wording import Text, form, t

_FIELDS = ("marker", "trains_left")
_LAPS = ("lap", "lap_backwards", "lap_too_far")
_CELL_WIDTH, _DIGITS, _CAUSES_EACH, _FIXES_AT_ONCE = 78, 3, 3, 2
_NARROW_CELL, _SMALL_PHONE = 58, 640  # Beside the keypad of a turned phone that is narrower than this.
_LINE, _AROUND, _BASIS = 54, 252, 58  # What a player's cells and all around them take of an upright screen.


class RecountScreen(GameScreen):
    readings: Mapping[str, Reading] = {}
    comparing = False
    _final: bool | None = None  # The markers include tickets. Until the table says, only a finished game's do.
    _cell = 0
    _fresh = True  # The next digit starts the number again.

    def draft(self) -> Any:
        readings = {player: [seen.marker, seen.trains_left] for player, seen in self.readings.items()}
        return {"readings": readings, "cell": self._cell, "with_tickets": self._final, "comparing": self.comparing}

    def resume(self, draft: Any) -> None:
        given = dict(draft["readings"])
        players = [player for player in self.game.position.holdings if player in given]
        self.readings = {player: Reading(*map(_kept_number, given[player])) for player in players}
        self._cell = _kept_number(draft["cell"]) or 0
        self._final = None if draft["with_tickets"] is None else bool(draft["with_tickets"])
        self.comparing = bool(draft["comparing"] and Recount(self.game.position, self.readings).checked)

    @property
    def depth(self) -> int:
        return int(self.comparing)

    @property
    def page_key(self) -> str:
        return str(self.comparing)

    def step_back(self) -> None:
        self.comparing, self._fresh = False, True

    def build(self) -> ft.Control:
        game = self.game
        final = final_scores(game.position) if game.revealed and not game.unconfirmed else None
        with_tickets = bool(game.verdict) if self._final is None else self._final
        recount = Recount(game.position, self.readings, final if with_tickets else None)
        other = replace(recount, final=None if recount.final else final) if final else None
        return self._findings(recount, other) if self.comparing else self._entry(recount, bool(final))

    # Entering what the table sees.

    @property
    def _cells(self) -> list[tuple[str, str]]:
        holdings = self.game.position.holdings
        return [(key, field) for key, h in holdings.items() for field in _FIELDS if field == "marker" or not h.marker]

    @property
    def _active(self) -> tuple[str, str]:
        return self._cells[self._cell % len(self._cells)]

    def _entry(self, recount: Recount, can_add_tickets: bool) -> ft.Control:
        bases = {False: t("recount-routes-only"), True: t("recount-final-totals")}
        basis = kit.choices(bases, bool(recount.final), partial(setattr, self, "_final")) if can_add_tickets else None
        heads = [kit.note(self._name(field), width=self._cell_width, center=True) for field in _FIELDS]
        lines = [self._player(recount, holding.player) for holding in recount.position.holdings.values()]
        table = kit.column([kit.row([kit.note(t("recount-type"), expand=True), *heads], 4), *lines], 4)
        to_next = partial(self._choose, self._cell + 1)
        onward = kit.chip(t("recount-next.short"), to_next, name=t("recount-next"), repeats=True, padding=0)
        room = self.app.display.height - _AROUND - (_BASIS if can_add_tickets else 0)
        all_in_sight = _LINE * len(self.game.players) * self.app.display.text_scale <= room and not kit.is_low()
        compare = partial(setattr, self, "comparing", True) if recount.checked else None
        go = kit.button(t("recount-compare"), compare, symbol=ft.Icons.CALCULATE)
        keys = kit.column([None if all_in_sight else self._typing(), keypad(self._digit, self._erase, onward), go], 6)
        body = [basis, table, kit.note(t("recount-hint", piece=self.game.edition.piece))]
        return (kit.turned_frame if kit.is_turned() else kit.frame)(t("recount-title"), body, keys)

    def _name(self, field: str, **values: object) -> Text:
        return t(f"recount-{field}", **values, piece=self.game.edition.piece)

    @property
    def _cell_width(self) -> int:
        return _NARROW_CELL if kit.is_turned() and self.app.display.width < _SMALL_PHONE else _CELL_WIDTH

    def _typing(self) -> ft.Control:
        key, field = self._active
        player = self.game.position.player(key)
        return typing_line(player, form(self._name(field, player=player), "typing"), self._typed() or "–")

    def _player(self, recount: Recount, player: Player) -> ft.Control:
        def cell(field: str, gap: int | None) -> ft.Control:
            if (player.id, field) not in self._cells:
                return kit.note(t("recount-not-known"), width=self._cell_width, center=True)
            seen = getattr(self.readings.get(player.id, Reading()), field)
            app, active = getattr(recount.expected(player.id), field), (player.id, field) == self._active
            color = theme.MUTED if seen is None else theme.INK if active else theme.BAD if gap else theme.GOOD
            typed = kit.number("–" if seen is None else seen, 22, color=color)
            face = [typed, kit.note(t("recount-expected", expected=app), size=12)]
            label = form(self._name(field, player=player, seen=seen, expected=app), "cell")
            choose = partial(self._choose, self._cells.index((player.id, field)))
            box: dict[str, Any] = {"width": self._cell_width, "border_radius": 10, "padding": ft.Padding(0, 4, 0, 2)}
            return kit.tile(label, choose, kit.centered(face, 0), active, **box)

        cells = map(cell, _FIELDS, recount.gap(player.id))
        return kit.row([ft.Container(kit.player_line(player), expand=True), *cells], 4)

    def _choose(self, cell: int) -> None:
        self._cell, self._fresh = cell, True

    def _typed(self) -> str:
        player, field = self._active
        value = getattr(self.readings.get(player, Reading()), field)
        return "" if value is None else str(value)

    def _read(self, player: str, **seen: int | None) -> None:
        self.readings = {**self.readings, player: replace(self.readings.get(player, Reading()), **seen)}

    def _type(self, typed: str) -> None:
        (player, field), self._fresh = self._active, False
        self._read(player, **{field: int(typed) if typed.strip("-") else None})

    def _digit(self, digit: int) -> None:
        self._type((("" if self._fresh else self._typed()) + str(digit))[:_DIGITS])

    def _erase(self) -> None:
        self._type(self._typed()[:-1])

    # What the comparison shows.

    def _findings(self, recount: Recount, other: Recount | None) -> ft.Control:
        body = list(self._differences(recount, other)) if recount.differing else [self._agreed(recount)]
        label, on_tap = ("recount-verdict", self._judge_again) if self.game.amending else ("done", self.app.leave)
        change = kit.button(t("recount-change"), self.step_back, "plain")
        return kit.frame(t("recount-title"), body, kit.pair(change, kit.button(t(label), on_tap)))

    def _agreed(self, recount: Recount) -> ft.Control:
        players = [recount.position.player(key) for key in recount.checked]
        agreed = t("recount-agreed", players=players, everyone=len(players) == len(self.game.players))
        tick, title = kit.icon(ft.Icons.VERIFIED, theme.GOOD, 56), kit.heading(agreed, 21, center=True)
        return kit.card([tick, title, kit.note(form(agreed, "checked"), center=True)], padding=20)

    def _differences(self, recount: Recount, other: Recount | None) -> Iterator[ft.Control]:
        yield kit.card([self._difference(recount, player) for player in recount.differing])
        if other and len(other.differing) < len(recount.differing):
            switch = t("recount-other-basis", final=bool(other.final))
            yield kit.banner(form(switch, "why"), (switch, partial(setattr, self, "_final", bool(other.final))))
        if recount.causes:
            yield kit.heading(t("recount-causes"))
        shown: Counter[str] = Counter()
        for cause in recount.causes:
            player = next(player for player in cause.slip.gaps if player in recount.differing)
            if shown[player] < _CAUSES_EACH:
                shown[player] += 1
                yield self._cause(recount, cause, shown.total())
        yield from (self._by_length(recount, player) for player in recount.differing)

    def _difference(self, recount: Recount, player: str) -> ft.Control:
        seen, app = self.readings[player], recount.expected(player)
        lines = [
            form(self._name(field, seen=getattr(seen, field), expected=getattr(app, field)), "differs")
            for field, gap in zip(_FIELDS, recount.gap(player), strict=True)
            if gap
        ]
        return kit.player_line(recount.position.player(player), "\n".join(lines))

    def _cause(self, recount: Recount, cause: Cause, number: int) -> ft.Control:
        """Two causes can have the same button, so its key ends in the cause's `number`."""
        slip, position = cause.slip, recount.position
        player, total = position.player(slip.player), recount.expected(slip.player).marker
        if slip.fixes:
            finding = t("recount-needs-fix", amends=self.game.stage == "finished")
            buttons = self._fixes(position, slip, number, "main")
            if len(buttons) > _FIXES_AT_ONCE:
                which = partial(self.app.open_dialog, partial(self._which, position, slip, number))
                buttons = [kit.button(t("recount-choose-route", player=player, cause=number), which)]
        else:
            key = "recount-lap" if slip.kind in _LAPS else "recount-moved"
            on_tap = partial(self._read, player.id, marker=total)
            if slip.kind == "miscounted":
                key, on_tap = "recount-again", partial(self._count_again, player.id)
            finding = t(f"{key}.finding")
            buttons = [kit.button(t(key, player=player, total=total, cause=number), on_tap, "plain")]
        words = [
            kit.note(finding, color=theme.BRAND if slip.fixes else theme.GOOD, bold=True),
            kit.text(slip_text(position, slip), 16),
            kit.text(t("recount-also", slip=slip_text(position, cause.also)), 16) if cause.also else None,
        ]
        return kit.card([kit.column(words, 2), *buttons])

    def _fixes(self, position: Position, slip: Slip, number: int, look: str) -> list[ft.Control]:
        return [kit.button(fix_label(position, slip, fix, number), partial(self._fix, fix), look) for fix in slip.fixes]

    def _which(self, position: Position, slip: Slip, number: int) -> ft.Control:
        return kit.dialog(t("recount-choose-route.title"), self._fixes(position, slip, number, "plain"))

    def _by_length(self, recount: Recount, player: str) -> ft.Control:
        held, lost = recount.position.holdings[player], player in recount.unexplained
        routes = [t("recount-routes", count=len(of), length=n) for n in held.edition.pays if (of := held.of_length(n))]
        words = t("recount-by-length.unexplained" if lost else "recount-by-length", player=held.player, routes=routes)
        log = t("recount-open-log", player=held.player), partial(self.app.go, ToLog(self.game.id, player))
        return kit.banner(words, log, alert=lost)

    def _count_again(self, player: str) -> None:
        self.step_back()
        self._choose(self._cells.index((player, "trains_left")))

    async def _fix(self, fix: Fix) -> None:
        moves = [*([Stage("scoring")] if self.game.stage == "finished" else []), *fix.moves]
        await self.record_and_close(*moves)
        self.app.say(t("recount-fixed"), (t("dispute-undo"), partial(undo, self)))

    async def _judge_again(self) -> None:
        # If the fix left something open, final scoring is where it gets asked.
        try:
            verdict = finish(self.game)
        except CompanionError:
            pass
        else:
            await self.record(verdict)
        route = ToGame(self.game.id)
        await (self.app.leave() if self.app.navigator.routes[-2] == route else self.app.go(route, replace=True))


def _kept_number(value: object) -> int | None:
    """A marker that was read as a final total may be below zero."""
    return value if type(value) is int and abs(value) < 10 ** (_DIGITS + 2) else None
