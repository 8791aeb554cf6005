"""Final scoring in the rulebook's order. No total shows until every step is confirmed."""

from functools import partial
from typing import Any

import flet as ft

from companion.rules.game.entries import Confirm, Stage
from companion.rules.game.referee import enter, finish
from companion.rules.game.replay import BONUSES, ROUTES, tickets_step
from companion.rules.model.facts import Move
from companion.ui import kit
from companion.ui.corrections.undo_bar import next_undo, redo, undo
from companion.ui.kit import theme
from companion.ui.play import menu
from companion.ui.scoring.bonuses_step import BonusesStep
from companion.ui.scoring.obstacles import obstacle_dialog, obstacles
from companion.ui.scoring.routes_step import RoutesStep
from companion.ui.scoring.step import Step
from companion.ui.scoring.tickets_step import TicketsStep
from companion.ui.shell.screen import GameScreen, StageView


class Scoring(StageView):
    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        self._go_to(next(iter(self.game.unconfirmed), ROUTES))

    def _go_to(self, key: str, marker_of: str | None = None) -> None:
        owners = {tickets_step(player.id): player.id for player in self.game.players}
        self._key, self.screen.dialog = key, None
        self._step: Step
        if key in owners:
            self._step = TicketsStep(self.screen, owners[key])
        elif key == ROUTES:
            self._step = RoutesStep(self.screen, marker_of)
        else:
            self._step = BonusesStep(self.screen)

    def draft(self) -> Any:
        return {"step": self._key, "within": self._step.draft()}

    def resume(self, draft: Any) -> None:
        if draft["step"] in self.game.steps:
            self._go_to(draft["step"])
            self._step.resume(draft["within"])

    @property
    def _index(self) -> int:
        if self._key not in self.game.steps:  # That player has left.
            self._go_to(ROUTES)
        return self.game.steps.index(self._key)

    @property
    def page_key(self) -> str:
        return str(self._index)

    @property
    def depth(self) -> int:
        return self._index + int(self._only_just_ended)

    async def step_back(self) -> None:
        if self._index:
            self._go_to(self.game.steps[self._index - 1])
        else:
            await self.screen.record(Stage("play"))

    @property
    def _only_just_ended(self) -> bool:
        """Whether End game may have been a slip: nothing is entered since, and no other phone has confirmed a step."""
        game = self.game
        if not game.setup.live or game.verdict:
            return False
        for entry in reversed(game.entries):
            if isinstance(entry.action, Confirm) and entry.by != self.app.author:
                return False
            if isinstance(entry.action, Move) and entry.id not in game.undone:
                return entry.action == Stage("scoring")
        return False

    def build(self) -> ft.Control:
        index, game = self._index, self.game
        step = self._step
        titles = ["Routes", *(f"{player.label}’s tickets" for player in game.players), "Bonuses"]
        actions = [
            kit.icon_button(ft.Icons.UNDO, "Undo", self._undo if next_undo(self.screen) else None, theme.ON_BAR),
            kit.icon_button(ft.Icons.MORE_VERT, "Menu", partial(menu.open_menu, self.screen), theme.ON_BAR),
        ]
        onward: ft.Control
        if self._key == BONUSES or game.amending:
            onward = kit.pair(
                None
                if game.amending or self.app.access.shared
                else kit.button("Reveal step by step", partial(self._finish, True), "plain"),
                kit.button("Show the verdict", partial(self._finish, False)),
            )
        else:
            onward = kit.button(f"Next: {titles[index + 1]}", self._next)
        pad, main = step.pad(), step.instead_of_next() or onward
        low = kit.is_low()
        title = "Amending" if game.amending else "Final scoring"
        if pad and kit.is_turned():
            return kit.turned_frame(
                title, step.body(), kit.column([pad, main], 6), actions, self._line_of_steps(titles)
            )
        return kit.frame(
            title,
            [*step.body(), pad if low else None],
            kit.column([None if low else pad, main], 6),
            actions,
            self._line_of_steps(titles),
        )

    def _line_of_steps(self, titles: list[str]) -> ft.Control:
        game = self.game
        faces = [
            kit.icon(ft.Icons.TRAIN, theme.INK, 24),
            *(kit.token(player.color, 26) for player in game.players),
            kit.icon(ft.Icons.WORKSPACE_PREMIUM, theme.INK, 24),
        ]

        def stop(key: str, title: str, face: ft.Control) -> ft.Control:
            here, done = key == self._key, key not in game.unconfirmed
            color = theme.BRAND if here else theme.GOOD if done else theme.LINE
            return kit.tappable(
                f"Step: {title}{', confirmed' if done else ''}",
                partial(self._go_to, key),
                face,
                selected=here,
                height=48,
                alignment=ft.Alignment.CENTER,
                bgcolor=theme.TICKET if here else theme.CARD,
                border=ft.Border.only(bottom=ft.BorderSide(4, color)),
            )

        return kit.pair(*map(stop, game.steps, titles, faces), spacing=1)

    async def _undo(self) -> None:
        if undone := await undo(self.screen):
            self.app.say(f"Undone. {undone}", ("Redo", partial(redo, self.screen)))

    @property
    def _confirmation(self) -> list[Confirm]:
        return [Confirm(self._key)] if self._key in self.game.unconfirmed else []

    async def _next(self) -> None:
        following = self.game.steps[self._index + 1]
        if confirmation := self._confirmation:
            await self.screen.record(*confirmation)
        self._go_to(following)

    async def _finish(self, reveal: bool) -> None:
        game, confirmation = self.game, self._confirmation
        confirmed = enter(game, confirmation[0], self.app.author) if confirmation else game
        if obstacles(confirmed):
            if confirmation:
                await self.screen.record(*confirmation)
            self.app.open_dialog(partial(obstacle_dialog, self.screen, self._go_to, partial(self._finish, False)))
        else:
            reveal = reveal or (self.app.access.shared and not game.amending)  # It plays on every screen.
            self.screen.session.reveal = 0 if reveal else None
            await self.screen.record(*confirmation, finish(confirmed))
