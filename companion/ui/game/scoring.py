"""Final scoring in the rulebook's order. No total shows until every step is confirmed."""

from functools import partial

import flet as ft

from companion.rules.bonuses import rule_for
from companion.rules.bonuses.longest_path import path_ask
from companion.rules.entries import Confirm
from companion.rules.game import BONUSES, ROUTES, tickets_step
from companion.rules.position import CARD, PATH
from companion.rules.problems import Fault, Question, Refused, Unsettled
from companion.rules.referee import finish
from companion.rules.verdict import judge
from companion.ui import kit, theme
from companion.ui.game import menu
from companion.ui.game.corrections import open_entry
from companion.ui.game.figures import open_figure
from companion.ui.game.step import Step
from companion.ui.game.step_bonuses import BonusesStep
from companion.ui.game.step_routes import RoutesStep
from companion.ui.game.step_tickets import TicketsStep
from companion.ui.game.undo_bar import redo, undo
from companion.ui.game.view import View
from companion.ui.screen import GameScreen


class Scoring(View):
    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        self._go_to(next(iter(self.game.unconfirmed), ROUTES))

    def _go_to(self, key: str) -> None:
        owners = {tickets_step(player.id): player.id for player in self.game.players}
        self._key, self.screen.sheet = key, None
        self._step: Step = (
            TicketsStep(self.screen, owners[key])
            if key in owners
            else (RoutesStep if key == ROUTES else BonusesStep)(self.screen)
        )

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
        return self._index

    def step_back(self) -> None:
        self._go_to(self.game.steps[self._index - 1])

    def build(self) -> ft.Control:
        index, game = self._index, self.game
        step = self._step
        titles = ["Routes", *(f"{player.label}’s tickets" for player in game.players), "Bonuses"]
        can_undo = bool(game.stacks(self.app.author)[0])
        actions = [
            kit.icon_button(ft.Icons.UNDO, "Undo", self._undo if can_undo else None, theme.ON_BAR),
            kit.icon_button(ft.Icons.MORE_VERT, "Menu", partial(menu.open_menu, self.screen), theme.ON_BAR),
        ]
        onward: ft.Control
        if self._key == BONUSES or game.amending:
            onward = kit.pair(
                None
                if game.amending or self.app.shared
                else kit.button("Reveal step by step", partial(self._finish, True), "plain"),
                kit.button("Show the verdict", partial(self._finish, False)),
            )
        else:
            onward = kit.button(f"Next: {titles[index + 1]}", self._next)
        pad, main = step.pad(), step.instead_of_next() or onward
        low = self.app.height < 520  # There is no room to pin the pad under the body.
        title = "Amending" if game.amending else "Final scoring"
        if low and pad and self.app.width >= 600:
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
                f"Step: {title}{', confirmed' * done}",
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

    async def _confirm(self) -> None:
        if self._key in self.game.unconfirmed:
            await self.screen.record(Confirm(self._key))

    async def _next(self) -> None:
        following = self.game.steps[self._index + 1]
        await self._confirm()
        self._go_to(following)

    async def _finish(self, reveal: bool) -> None:
        await self._confirm()
        if self._obstacles():
            self.app.open_sheet(self._obstacle_sheet)
        else:
            reveal = reveal or (self.app.shared and not self.game.amending)  # It plays on every screen.
            self.screen.table.reveal = 0 if reveal else None
            await self.screen.record(finish(self.game))

    def _obstacles(self) -> list[Fault | Question | str]:
        """All that stands before the verdict: unconfirmed steps, flagged entries and open questions."""
        found: list[Fault | Question | str] = [*self.game.unconfirmed, *self.game.faults]
        try:
            judge(self.game.position)
        except Refused:
            pass  # Among the faults above.
        except Unsettled as unsettled:
            found += unsettled.questions
        return found

    def _obstacle_sheet(self) -> ft.Control:
        obstacles = self._obstacles()
        if not obstacles:
            return kit.sheet("All is settled", [kit.button("Show the verdict", partial(self._finish, False))])
        fixes = dict(map(self._way_to_fix, obstacles))
        return kit.sheet("Before the verdict", [kit.banner(words, fix, alert=True) for words, fix in fixes.items()])

    def _way_to_fix(self, obstacle: Fault | Question | str) -> tuple[str, tuple[str, kit.Handler]]:
        game = self.game
        if isinstance(obstacle, str):
            names = {tickets_step(player.id): f"{player.label}’s tickets" for player in game.players}
            what = names.get(obstacle, f"The {obstacle}")
            return f"{what} are not confirmed yet.", (
                f"Go to {what.replace('The', 'the')}",
                partial(self._go_to, obstacle),
            )
        if isinstance(obstacle, Fault):
            step = ROUTES if obstacle.topic == "points" else BONUSES
            fix = partial(open_entry, self.screen, obstacle.fact) if obstacle.fact else partial(self._go_to, step)
            return obstacle.message, ("Fix it", fix)
        if obstacle.ticket:
            return obstacle.message, ("Answer", partial(open_entry, self.screen, obstacle.ticket))
        edition = game.edition
        asks = {ask.figure: ask for bonus in edition.bonuses_on for ask in rule_for(bonus).asks(edition)}
        if obstacle.figure == CARD:
            return obstacle.message, ("Mark who holds it", partial(self._go_to, BONUSES))
        ask = (asks | {PATH: path_ask(edition)})[obstacle.figure or PATH]
        return obstacle.message, ("Enter it", partial(open_figure, self.screen, obstacle.player, ask))
