"""Final scoring played out: each player's train runs along its line as tickets and bonuses turn over."""

from functools import partial

import flet as ft

from companion.rules.disputes.reveal import RevealStep, reveal_steps
from companion.rules.model.facts import Player
from companion.ui import kit
from companion.ui.kit import theme
from companion.ui.kit.crest import crest
from companion.ui.kit.frames import side_margin
from companion.ui.shell.screen import GameScreen, StageView
from companion.wording import signed

_STAGE_HEIGHT, _ENGINE = 168, 26
_SYMBOLS = {"routes": ft.Icons.TRAIN, "bonus": ft.Icons.WORKSPACE_PREMIUM, "tie": ft.Icons.GAVEL}


class Reveal(StageView):
    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        _, verdict = self.game.verdicts[-1]
        self._players = {score.player.id: score.player for score in verdict.scores}
        self._beats = reveal_steps(self.game.edition, verdict)

    def build(self) -> ft.Control:
        show, last = self.screen.session.show_reveal, len(self._beats) - 1
        step = min(max(self.screen.session.reveal or 0, 0), last)
        beat = self._beats[step]
        skip = kit.tappable(
            "Skip to the verdict",
            partial(show, None),
            kit.text("Skip", 16, theme.ON_BAR, bold=True),
            width=56,
            height=48,
            alignment=ft.Alignment.CENTER,
        )
        back = kit.icon_button(ft.Icons.SKIP_PREVIOUS, "Previous step", partial(show, step - 1) if step else None)
        onward = kit.button(self._next_label(step), partial(show, step + 1 if step < last else None), expand=True)
        lines = kit.column(
            [self._line(player, beat, step) for player in self._players.values()], 2, width=self._lines_width
        )
        footer = (
            kit.row([back, onward]) if self.app.access.hosts else kit.note("The host turns the cards.", center=True)
        )
        stage = self._stage(beat, step)
        body = [stage, lines]
        if self._turned:
            sides = [ft.Container(stage, expand=True), lines]
            body = [kit.row(sides, vertical_alignment=ft.CrossAxisAlignment.START)]
        return kit.frame("The reveal", body, footer, [skip])

    @property
    def _turned(self) -> bool:
        return self.app.display.height < 520 < self.app.display.width

    @property
    def _lines_width(self) -> float:
        return (self.app.display.width - 2 * side_margin()) / (2 if self._turned else 1)

    def _next_label(self, step: int) -> str:
        if step == len(self._beats) - 1:
            return "See the ruling"
        now, coming = self._beats[step : step + 2]
        if coming.kind == "ticket":
            return (
                "Turn over the next ticket"
                if coming.lit == now.lit and now.outcome
                else f"Turn over {self._players[coming.lit[0]].label}’s tickets"
            )
        if coming.kind == "bonus":
            return f"Next: {coming.title}"
        # A tie must come as a surprise, so the button before it promises a winner.
        return "Break the tie" if now.kind == coming.kind == "tie" else "And the winner is…"

    def _stage(self, beat: RevealStep, step: int) -> ft.Control:
        won = beat.kind == "winner"
        title = kit.heading(
            beat.title, 18 if beat.outcome else 23, center=True, lines=None if won else 2, color=theme.BRAND
        )
        words = kit.text(beat.text, 15, center=True)
        parts = [title, self._ticket(beat), words] if beat.outcome else [self._crest(beat), title, words]
        face = ft.Semantics(content=kit.column(parts, 8 if beat.outcome else 2), container=True, live_region=True)
        return ft.Container(
            ft.AnimatedSwitcher(
                ft.Container(
                    kit.row([ft.Container(height=_STAGE_HEIGHT - 20), ft.Container(face, expand=True)], 0),
                    key=str(step),
                ),
                duration=700 if won else 350,
                reverse_duration=0,
                transition=ft.AnimatedSwitcherTransition.SCALE,
                switch_in_curve=ft.AnimationCurve.EASE_OUT_BACK,
            ),
            bgcolor=theme.CARD,
            border=ft.Border.all(2, theme.BRASS if won else theme.LINE),
            border_radius=14,
            padding=8,
        )

    def _crest(self, beat: RevealStep) -> ft.Control:
        if beat.kind == "winner":
            return crest([self._players[player].color for player in beat.lit])
        return kit.icon(_SYMBOLS[beat.kind], theme.BRASS, 40)

    def _ticket(self, beat: RevealStep) -> ft.Control | None:
        if not (outcome := beat.outcome):
            return None
        color = theme.GOOD if outcome.completed else theme.BAD
        stamp = [
            kit.icon(ft.Icons.CHECK_CIRCLE if outcome.completed else ft.Icons.CANCEL, color, 18),
            kit.text("Completed" if outcome.completed else "Failed", 14.5, color, bold=True),
        ]
        body = kit.column([kit.heading(outcome.ticket.title, 17, lines=2), kit.row(stamp, 4)], 2)
        ticket = kit.ticket_shape(body, kit.number(signed(outcome.points), 25, color=color), on=theme.CARD)
        tilt = -0.02 if outcome.completed else 0.03
        return ft.Container(ticket, rotate=tilt, margin=ft.Margin(8, 0, 8, 0))

    def _line(self, player: Player, beat: RevealStep, step: int) -> ft.Control:
        total, gain, lit = beat.totals[player.id], beat.gains.get(player.id), player.id in beat.lit
        note = beat.notes.get(player.id, "")
        # The scale follows the totals so far, since the final ones would give the ending away.
        seen = [points for earlier in self._beats[: step + 1] for points in earlier.totals.values()]
        low, high = min(0, *seen), max(*seen, 1.5 * max(self._beats[0].totals.values()), 1)
        track = self._lines_width - 78
        run = (track - _ENGINE) * (total - low) / (high - low)
        moving = ft.Animation(700, ft.AnimationCurve.EASE_IN_OUT_CUBIC)
        fill, _ = theme.paint(player.color)
        cars = ft.Container(
            width=run + _ENGINE / 2,
            height=12,
            top=7,
            bgcolor=fill,
            border=ft.Border.all(1, theme.MUTED),
            border_radius=4,
            animate=moving,
        )
        rails = ft.Container(kit.rails(), top=8, left=0, right=0)
        engine = ft.Container(kit.token(player.color, _ENGINE), left=run, top=0, animate_position=moving)
        words: list[ft.Control | None] = [
            kit.text(player.label, 14.5, bold=True, lines=1, expand=True),
            kit.note(note, lines=1, width=min(7 * len(note) + 6, track * 0.62), text_align=ft.TextAlign.END)
            if note
            else None,
            kit.text(signed(gain), 14.5, theme.GOOD if gain > 0 else theme.BAD, bold=True) if gain else None,
        ]
        train, tight = ft.Stack([rails, cars, engine], height=_ENGINE), self._turned and len(self._players) > 3
        if tight:  # Every total must stay in sight, so the trains give way.
            words.insert(0, kit.token(player.color, _ENGINE))
        line = kit.column([kit.row(words, 6), None if tight else train], 1, width=track)
        ahead = player.id in (beat.lit if beat.kind in ("tie", "winner") else beat.leaders)
        score = kit.number(total, 28, color=theme.BRAND if ahead else theme.INK)
        face = ft.Container(
            kit.row([line, ft.Container(score, expand=True, alignment=ft.Alignment.CENTER_RIGHT)], 0),
            bgcolor=theme.TICKET if lit else theme.PAGE,
            border_radius=10,
            padding=ft.Padding(8, 4, 8, 6),
        )
        label = ", ".join(filter(None, [f"{player.label} has {total}", note]))
        return ft.Semantics(content=face, label=label, container=True, exclude_semantics=True, key=player.id)
