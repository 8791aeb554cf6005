"""Recount: the markers and trains on the table against the app's figures, and what would explain a difference."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import flet as ft

from companion.errors import CompanionError
from companion.rules.disputes.recount import Cause, Reading, Recount, final_scores
from companion.rules.disputes.slips import Fix
from companion.rules.game.entries import Stage
from companion.rules.game.referee import finish
from companion.rules.model.position import Holding
from companion.ui import kit
from companion.ui.corrections.undo_bar import undo
from companion.ui.kit import theme
from companion.ui.kit.number_pad import keypad, typing_line
from companion.ui.shell.app import App
from companion.ui.shell.routes import ScreenRoute, ToGame, ToLog
from companion.ui.shell.screen import GameScreen
from companion.wording import listed

_FIELDS = ("marker", "trains_left")
_CELL, _DIGITS, _CAUSES_EACH, _FIXES_AT_ONCE = 78, 3, 3, 2
_NARROW_CELL = 58  # Beside the keypad of a small turned phone.
_LINE, _AROUND, _BASIS = 54, 252, 58  # What a player's cells and all around them take of an upright screen.


class RecountScreen(GameScreen):
    """`recount/<game>`"""

    def __init__(self, app: App, route: ScreenRoute) -> None:
        super().__init__(app, route)
        self.readings: dict[str, Reading] = {}
        self.comparing = False
        self._with_tickets: bool | None = None  # Until the table says, only a finished game's markers have them.
        self._cell = 0
        self._fresh = True  # The next digit starts the number again.

    def draft(self) -> Any:
        return {
            "readings": {player: [seen.marker, seen.trains_left] for player, seen in self.readings.items()},
            "cell": self._cell,
            "with_tickets": self._with_tickets,
            "comparing": self.comparing,
        }

    def resume(self, draft: Any) -> None:
        given = dict(draft["readings"])
        players = [player for player in self.game.position.holdings if player in given]
        self.readings = {player: Reading(*map(_kept_figure, given[player])) for player in players}
        self._cell = _kept_figure(draft["cell"]) or 0
        self._with_tickets = None if draft["with_tickets"] is None else bool(draft["with_tickets"])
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
        with_tickets = bool(game.verdict) if self._with_tickets is None else self._with_tickets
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
        pieces = self.game.edition.piece[1]
        basis = kit.choices({False: "Routes only", True: "Final totals"}, bool(recount.final), self._choose_basis)
        heads = [
            kit.note(head, width=self._cell_width, center=True) for head in ("Marker", f"{pieces.capitalize()} left")
        ]
        table = [
            kit.row([kit.note("Type what you see", expand=True), *heads], 4),
            *(self._player(recount, holding) for holding in recount.position.holdings.values()),
        ]
        onward = kit.chip("Next", partial(self._choose, self._cell + 1), name="Next figure", repeats=True, padding=0)
        room = self.app.display.height - _AROUND - (_BASIS if can_add_tickets else 0)
        all_in_sight = _LINE * len(self.game.players) * self.app.display.text_scale <= room and not kit.is_low()
        compare = partial(setattr, self, "comparing", True) if recount.checked else None
        hint = kit.note(f"One figure will do. A marker and the {pieces} left together point to the cause.")
        go = kit.button("Compare", compare, symbol=ft.Icons.CALCULATE)
        keys = kit.column([None if all_in_sight else self._typing(), keypad(self._digit, self._erase, onward), go], 6)
        body = [basis if can_add_tickets else None, kit.column(table, 4), hint]
        return kit.turned_frame("Recount", body, keys) if kit.is_turned() else kit.frame("Recount", body, keys)

    @property
    def _cell_width(self) -> int:
        return _NARROW_CELL if kit.is_turned() and self.app.display.width < 640 else _CELL

    def _typing(self) -> ft.Control:
        key, field = self._active
        player, pieces = self.game.position.holdings[key].player, self.game.edition.piece[1]
        what = f"{player.label}’s marker" if field == "marker" else f"{player.label}’s {pieces} left"
        return typing_line(player, what, self._typed() or "–")

    def _choose_basis(self, with_tickets: bool) -> None:
        self._with_tickets = with_tickets

    def _player(self, recount: Recount, holding: Holding) -> ft.Control:
        player = holding.player

        def cell(field: str, what: str, gap: int | None) -> ft.Control:
            if (player.id, field) not in self._cells:
                return kit.note("not known", width=self._cell_width, center=True)
            seen = getattr(self.readings.get(player.id, Reading()), field)
            app, active = getattr(recount.expected(player.id), field), (player.id, field) == self._active
            color = theme.MUTED if seen is None else theme.INK if active else theme.BAD if gap else theme.GOOD
            face = [
                kit.number("–" if seen is None else seen, 22, color=color),
                kit.note(f"app: {_shown(app)}", size=12),
            ]
            return kit.tappable(
                f"{what} of {player.label}, {'not given' if seen is None else seen}, the app has {app}",
                partial(self._choose, self._cells.index((player.id, field))),
                kit.column(face, 0, horizontal_alignment=ft.CrossAxisAlignment.CENTER),
                selected=active,
                width=self._cell_width,
                bgcolor=theme.TICKET if active else theme.CARD,
                border=ft.Border.all(2, theme.BRAND if active else theme.LINE),
                border_radius=10,
                padding=ft.Padding(0, 4, 0, 2),
            )

        names = "Marker", f"{holding.edition.piece[1].capitalize()} left"
        cells = map(cell, _FIELDS, names, recount.gap(player.id))
        return kit.row([ft.Container(kit.player_line(player), expand=True), *cells], 4)

    def _choose(self, cell: int) -> None:
        self._cell, self._fresh = cell, True

    def _typed(self) -> str:
        player, field = self._active
        value = getattr(self.readings.get(player, Reading()), field)
        return "" if value is None else str(value)

    def _type(self, typed: str) -> None:
        player, field = self._active
        value = int(typed) if typed.strip("-") else None
        self.readings[player], self._fresh = replace(self.readings.get(player, Reading()), **{field: value}), False

    def _digit(self, digit: int) -> None:
        self._type((("" if self._fresh else self._typed()) + str(digit))[:_DIGITS])

    def _erase(self) -> None:
        self._type(self._typed()[:-1])

    # What the comparison shows.

    def _findings(self, recount: Recount, other: Recount | None) -> ft.Control:
        game = self.game
        body: list[ft.Control | None]
        if not recount.differing:
            body = [self._agreed(recount)]
        else:
            body = [kit.card([self._difference(recount, player) for player in recount.differing])]
            if other and len(other.differing) < len(recount.differing):
                what = "the final totals" if other.final else "the routes alone"
                switch = f"Compare with {what}", partial(self._choose_basis, bool(other.final))
                body.append(kit.banner(f"These markers fit {what} better.", switch))
            body += [kit.heading("The likeliest causes") if recount.causes else None, *self._causes(recount)]
            body += [self._by_length(recount, player) for player in recount.differing]
        done = (
            kit.button("Show the verdict", self._judge_again) if game.amending else kit.button("Done", self.app.leave)
        )
        return kit.frame("Recount", body, kit.pair(kit.button("Change figures", self.step_back, "plain"), done))

    def _agreed(self, recount: Recount) -> ft.Control:
        everyone = len(recount.checked) == len(self.game.players)
        who = "everyone" if everyone else listed(map(recount.position.name, recount.checked))
        words = [
            kit.icon(ft.Icons.VERIFIED, theme.GOOD, 56),
            kit.heading("The board and the app agree", 21, center=True),
            kit.note(f"Checked for {who}.", center=True),
        ]
        return kit.card(words, padding=20)

    def _difference(self, recount: Recount, player: str) -> ft.Control:
        seen, app, (points, trains) = self.readings[player], recount.expected(player), recount.gap(player)
        pieces = self.game.edition.pieces
        parts = [
            f"Marker on {_shown(seen.marker)}; the app has {_shown(app.marker)}." if points else "",
            f"{pieces(seen.trains_left or 0)} left; the app has {_shown(app.trains_left)}." if trains else "",
        ]
        return kit.player_line(recount.position.holdings[player].player, "\n".join(filter(None, parts)))

    def _causes(self, recount: Recount) -> Iterator[ft.Control]:
        shown: Counter[str] = Counter()
        for cause in recount.causes:
            player = next(player for player in cause.slip.gaps if player in recount.differing)
            if shown[player] < _CAUSES_EACH:
                shown[player] += 1
                yield self._cause(recount, cause)

    def _cause(self, recount: Recount, cause: Cause) -> ft.Control:
        slip = cause.slip
        true, fixes = _shown(recount.expected(slip.player).marker), slip.fixes
        moved = partial(self._marker_moved, recount, slip.player)
        verdict, buttons = (
            "The marker is wrong, and the app is right",
            [kit.button(f"I moved it to {true}", moved, "plain")],
        )
        if slip.kind == "lap":
            verdict, buttons = (
                "A lap of the track, and the app is right",
                [kit.button(f"Read it as {true}", moved, "plain")],
            )
        elif slip.kind == "miscounted":
            verdict, buttons = (
                "No score changes",
                [kit.button("Count again", partial(self._count_again, slip.player), "plain")],
            )
        elif fixes:
            verdict = "The app needs a fix" + (", which amends this game" if self.game.stage == "finished" else "")
            buttons = [kit.button(fix.label, partial(self._fix, fix)) for fix in fixes]
            if len(buttons) > _FIXES_AT_ONCE:
                buttons = [kit.button("Choose the route", partial(self.app.open_dialog, partial(self._which, fixes)))]
        words = [
            kit.note(verdict, color=theme.BRAND if fixes else theme.GOOD, bold=True),
            kit.text(slip.text, 16),
            kit.text(f"And also: {cause.also.text}", 16) if cause.also else None,
        ]
        return kit.card([kit.column(words, 2), *buttons])

    def _which(self, fixes: tuple[Fix, ...]) -> ft.Control:
        return kit.dialog("Which route?", [kit.button(fix.label, partial(self._fix, fix), "plain") for fix in fixes])

    def _by_length(self, recount: Recount, player: str) -> ft.Control:
        holding = recount.position.holdings[player]
        name = holding.player.label
        counts = [
            f"{counted(len(keys), 'route')} of {n}" for n in holding.edition.pays if (keys := holding.of_length(n))
        ]
        lost = f"No one or two slips explain {name}’s figures. " if player in recount.unexplained else ""
        has = f"Count {name}’s routes on the board. The app has {listed(counts) or 'none'}."
        log = f"Open {name}’s log", partial(self.app.go, ToLog(self.game.id, player))
        return kit.banner((lost or "To be sure: ") + has, log, alert=bool(lost))

    def _count_again(self, player: str) -> None:
        self.step_back()
        self._choose(self._cells.index((player, "trains_left")))

    def _marker_moved(self, recount: Recount, player: str) -> None:
        self.readings[player] = replace(self.readings[player], marker=recount.expected(player).marker)

    async def _fix(self, fix: Fix) -> None:
        moves = [*([Stage("scoring")] if self.game.stage == "finished" else []), *fix.moves]
        await self.record_and_close(*moves)
        self.app.say("Fixed.", ("Undo", partial(undo, self)))

    async def _judge_again(self) -> None:
        # If the fix left something open, final scoring is where it gets asked.
        try:
            verdict = finish(self.session.game)
        except CompanionError:
            pass
        else:
            await self.record(verdict)
        route = ToGame(self.game.id)
        await (self.app.leave() if self.app.navigator.routes[-2] == route else self.app.go(route, replace=True))


def _kept_figure(value: object) -> int | None:
    """A marker that was read as a final total may be below zero."""
    return value if type(value) is int and abs(value) < 10 ** (_DIGITS + 2) else None


def _shown(number: int | None) -> str:
    return str(number).replace("-", "−")
