"""Does it matter? Nothing here changes the game."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

import flet as ft

from companion.rules.disputes.what_if import MOST_SHOWN, Flip, WhatIf, WhatIfResult
from companion.rules.mechanics.longest_path import has_card
from companion.rules.model import Position, Score, Unsettled
from companion.rules.scoring.ruling import tie_steps
from companion.ui import kit, theme
from companion.ui.disputes.sentences import flip_text, outcome_text
from companion.ui.shell import GameScreen
from companion.wording import signed, t


class WhatIfScreen(GameScreen):
    flips: dict[str, Flip]  # Those turned, for the analysis in hand.
    player = ""
    _position: Position | None = None
    _what_if: WhatIf | None = None

    def _analysis(self) -> WhatIf | None:
        """Trying every call takes a while, so it is done once for each state of the game."""
        game = self.game
        if not game.revealed or game.unconfirmed:
            return None
        if game.position != self._position:
            self._position, self.flips = game.position, {}
            try:
                self._what_if = None if game.faults else WhatIf(game.position)
            except Unsettled:
                self._what_if = None
        return self._what_if

    def build(self) -> ft.Control:
        if not (what_if := self._analysis()):
            return kit.frame(t("what-if-title"), [kit.empty(t("what-if-wait"), t("what-if-wait.hint"))])
        board, side = self._board(what_if, what_if.result(list(self.flips.values()))), kit.side_margin()
        pinned = None if kit.is_low() else ft.Container(board, padding=ft.Padding(side, 8, side, 0), key="board")
        body = [
            None if pinned else board,
            *self._hinges(what_if),
            kit.column([kit.heading(t("what-if-try")), kit.note(t("what-if-try.hint"))], 0),
            kit.player_choices(self.game.players, [self.player], partial(setattr, self, "player"), "what-if-player"),
            *self._calls(what_if),
        ]
        reset = kit.button(t("what-if-reset"), self.flips.clear, "plain", ft.Icons.UNDO) if self.flips else None
        return kit.frame(t("what-if-title"), body, reset, header=pinned)

    def _board(self, what_if: WhatIf, result: WhatIfResult) -> ft.Control:
        changed, players = result.winners != what_if.actual.winners, {player.id: player for player in self.game.players}
        state, title = t("what-if-as-scored"), t("dispute-winners", winners=[players[key] for key in result.winners])
        if self.flips:
            state = t("what-if-matters", changed=changed, known=bool(result.winners))
            title = outcome_text(what_if, result)
        words = [
            kit.note(state, color=theme.BAD if changed else theme.GOOD if self.flips else theme.MUTED, bold=True),
            kit.heading(title, 19, lines=2),
        ]
        if tie := next((tie for tie in result.ties if tie.place == 1), None):
            last = list(tie_steps(self.game.edition, tie, players))[len(tie.rungs) + (len(tie.winners) > 1)]
            words.append(kit.note(t("what-if-level", step=last), lines=3))
        moved = result.moved(what_if.actual)
        totals = [self._total(score, moved[score.player.id]) for score in result.scores]
        body = [
            ft.Semantics(content=kit.column(words, 0), live_region=True, container=True),
            kit.pair(*totals, spacing=2) if totals else kit.note(t("what-if-no-totals")),
        ]
        return kit.card(body, spacing=6, padding=10, border=ft.Border.all(2, theme.BAD if changed else theme.LINE))

    def _total(self, score: Score, moved: int) -> ft.Control:
        parts = [
            kit.token(score.player.color, 22),
            kit.number(score.total, 21, color=theme.BRAND if score.rank == 1 else theme.INK),
            kit.text(signed(moved) if moved else " ", 12, theme.GOOD if moved > 0 else theme.BAD, bold=True),
        ]
        face = kit.centered(parts, 1)
        label = str(t("what-if-total", player=score.player, total=score.total, moved=moved))
        return ft.Semantics(content=face, label=label, container=True, exclude_semantics=True)

    def _hinges(self, what_if: WhatIf) -> list[ft.Control | None]:
        hinges, caveat = what_if.hinges, kit.note(t("what-if-unnamed")) if what_if.has_unnamed_routes else None
        if not hinges:
            safe = kit.text(t("what-if-safe", has_card=has_card(self.game.edition)), 16, expand=True)
            return [kit.card([kit.row([kit.icon(ft.Icons.VERIFIED, theme.GOOD, 32), safe], 10), caveat])]
        return [
            kit.heading(t("what-if-hinges")),
            kit.column([self._switch(what_if, flip, "hinge") for flip in hinges[:MOST_SHOWN]], 6),
            kit.note(t("what-if-hinges.more", count=len(more))) if (more := hinges[MOST_SHOWN:]) else None,
            caveat,
        ]

    def _switch(self, what_if: WhatIf, flip: Flip, section: str) -> ft.Control:
        """A call can show in two sections, and two can read alike, so its key has the section and the entry."""
        on, result = self.flips.get(flip.key) == flip, what_if.decisive.get(flip)
        call, outcome = flip_text(what_if.position, flip), outcome_text(what_if, result) if result else None
        box = kit.icon(ft.Icons.TOGGLE_ON if on else ft.Icons.TOGGLE_OFF, theme.BRAND if on else theme.MUTED, 36)
        detail = kit.note(t("what-if-call.outcome", outcome=outcome), color=theme.BAD) if outcome else None
        words = kit.column([kit.text(call, 15, bold=True), detail], 0, expand=True)
        label = t("what-if-call", section=section, flip=call, entry=flip.key, outcome=outcome)
        turn = partial(self.flips.pop, flip.key) if on else partial(self.flips.update, {flip.key: flip})
        face = kit.row([kit.token(what_if.position.player(flip.player).color, 26), words, box])
        return kit.tile(label, turn, face, on, 1, padding=ft.Padding(10, 7, 8, 7))

    def _calls(self, what_if: WhatIf) -> Iterator[ft.Control]:
        for kind, flips in groupby((flip for flip in what_if.flips if flip.player == self.player), lambda f: f.kind):
            lines = [self._switch(what_if, flip, "any") for flip in flips]
            yield kit.column([kit.note(t("what-if-group", kind=kind), bold=True), *lines], 4)
