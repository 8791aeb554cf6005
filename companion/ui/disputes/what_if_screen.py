"""Does it matter? Nothing here changes the game."""

from functools import partial

import flet as ft

from companion.rules.disputes.what_if import MOST_SHOWN, Flip, WhatIf, WhatIfResult
from companion.rules.model.position import Position
from companion.rules.model.problems import Unsettled
from companion.rules.model.results import Score
from companion.rules.scoring.ruling import tie_steps
from companion.ui import kit
from companion.ui.kit import theme
from companion.ui.kit.frames import side_margin
from companion.ui.shell.app import App
from companion.ui.shell.routes import ScreenRoute
from companion.ui.shell.screen import GameScreen
from companion.wording import signed

_GROUPS = {"ticket": "Tickets", "card": "The card", "route": "Routes"}


class WhatIfScreen(GameScreen):
    """`what_if/<game>`"""

    def __init__(self, app: App, route: ScreenRoute) -> None:
        super().__init__(app, route)
        self.flips: dict[str, Flip] = {}
        self.player: str | None = None
        self._position: Position | None = None
        self._what_if: WhatIf | None = None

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
            wait = kit.empty("No result yet", "Finish final scoring, and then see which calls the winner hangs on.")
            return kit.frame("Does it matter?", [wait])
        result = what_if.result(list(self.flips.values()))
        board, pinned = self._board(what_if, result), self.app.display.height >= 520
        side = side_margin()
        return kit.frame(
            "Does it matter?",
            [
                None if pinned else board,
                *self._hinges(what_if),
                kit.column([kit.heading("Try any call"), kit.note("Whose? The game itself does not change.")], 0),
                kit.player_choices(
                    self.game.players, [self.player or ""], partial(setattr, self, "player"), "Calls of"
                ),
                *self._calls(what_if),
            ],
            kit.button("Back to the game as scored", self.flips.clear, "plain", ft.Icons.UNDO) if self.flips else None,
            header=ft.Container(board, padding=ft.Padding(side, 8, side, 0), key="board") if pinned else None,
        )

    def _board(self, what_if: WhatIf, result: WhatIfResult) -> ft.Control:
        changed = result.winners != what_if.actual.winners
        title = what_if.outcome_text(result)
        if self.flips:
            state = "It matters" if changed and result.winners else "It may matter" if changed else "It does not matter"
        else:
            state, title = "As scored", what_if.actual_text
        names = {player.id: player.label for player in self.game.players}
        tie = next((tie for tie in result.ties if tie.place == 1), None)
        steps = list(tie_steps(self.game.edition, tie, names)) if tie else []
        why = steps[len(tie.rungs) + (len(tie.winners) > 1)] if tie else ""
        moved = result.moved(what_if.actual)
        totals = [self._total(score, moved[score.player.id]) for score in result.scores]
        words = [
            kit.note(state, color=theme.BAD if changed else theme.GOOD if self.flips else theme.MUTED, bold=True),
            kit.heading(title, 19, lines=2),
            kit.note(f"Level on points. {why}", lines=3) if why else None,
        ]
        return kit.card(
            [
                ft.Semantics(content=kit.column(words, 0), live_region=True, container=True),
                kit.pair(*totals, spacing=2) if totals else kit.note("The totals depend on routes that are not named."),
            ],
            spacing=6,
            padding=10,
            border=ft.Border.all(2, theme.BAD if changed else theme.LINE),
        )

    def _total(self, score: Score, moved: int) -> ft.Control:
        parts = [
            kit.token(score.player.color, 22),
            kit.number(score.total, 21, color=theme.BRAND if score.rank == 1 else theme.INK),
            kit.text(signed(moved) if moved else " ", 12, theme.GOOD if moved > 0 else theme.BAD, bold=True),
        ]
        face = kit.column(parts, 1, horizontal_alignment=ft.CrossAxisAlignment.CENTER)
        label = f"{score.player.label} {score.total}{f', {signed(moved)}' if moved else ''}"
        return ft.Semantics(content=face, label=label, container=True, exclude_semantics=True)

    def _hinges(self, what_if: WhatIf) -> list[ft.Control | None]:
        hinges = what_if.hinges
        unnamed = (
            "Taking away an unnamed route takes only its points. The app cannot see a ticket or path that needs it."
        )
        caveat = kit.note(unnamed) if what_if.has_unnamed_routes else None
        if not hinges:
            has_card = what_if.position.edition.bonus("longest_path")
            calls = "a ticket, a route or the card" if has_card else "a ticket or a route"
            safe = [
                kit.icon(ft.Icons.VERIFIED, theme.GOOD, 32),
                kit.text(f"No single call changes the winner: not {calls}.", 16, expand=True),
            ]
            return [kit.card([kit.row(safe, 10), caveat])]
        more = len(hinges) - MOST_SHOWN
        return [
            kit.heading("The result hangs on"),
            kit.column([self._switch(what_if, flip) for flip in hinges[:MOST_SHOWN]], 6),
            kit.note(f"And on {counted(more, 'more call')}, marked below.") if more > 0 else None,
            caveat,
        ]

    def _switch(self, what_if: WhatIf, flip: Flip) -> ft.Control:
        def turn(on: bool) -> None:
            if on:
                self.flips[flip.key] = flip
            else:
                del self.flips[flip.key]

        on, result = self.flips.get(flip.key) == flip, what_if.decisive.get(flip)
        detail = f"{what_if.outcome_text(result)}." if result else ""
        box = kit.icon(ft.Icons.TOGGLE_ON if on else ft.Icons.TOGGLE_OFF, theme.BRAND if on else theme.MUTED, 36)
        words = [kit.text(f"If {flip.text}", 15, bold=True), kit.note(detail, color=theme.BAD) if detail else None]
        color = self.game.position.holdings[flip.player].player.color
        return kit.tappable(
            f"If {flip.text}{f'. {detail}' if detail else ''}",
            partial(turn, not on),
            kit.row([kit.token(color, 26), kit.column(words, 0, expand=True), box]),
            selected=on,
            bgcolor=theme.TICKET if on else theme.CARD,
            border=ft.Border.all(1, theme.BRAND if on else theme.LINE),
            border_radius=12,
            padding=ft.Padding(10, 7, 8, 7),
        )

    def _calls(self, what_if: WhatIf) -> list[ft.Control]:
        groups: list[ft.Control] = []
        for kind, title in _GROUPS.items():
            if flips := [flip for flip in what_if.flips if (flip.player, flip.kind) == (self.player, kind)]:
                lines = [self._switch(what_if, flip) for flip in flips]
                groups.append(kit.column([kit.note(title, bold=True), *lines], 4))
        return groups
