"""Settle a tie, for a table that kept its own score."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import flet as ft

from companion.codec import encode
from companion.rules.disputes.settle import Answer, Query, Settling
from companion.rules.game.replay import Setup
from companion.rules.model.edition import FEWEST_PLAYERS, Edition
from companion.rules.model.facts import Player
from companion.rules.model.tie_break import POINTS
from companion.ui import kit
from companion.ui.disputes.measure.marks import Marks, TracingDraft
from companion.ui.editions.box_draft import BoxDraft
from companion.ui.editions.picker import box_after_editing, boxes, edition_card
from companion.ui.kit import theme
from companion.ui.kit.colors import color_grid
from companion.ui.kit.crest import crest
from companion.ui.kit.number_pad import ask_number
from companion.ui.shell.app import App
from companion.ui.shell.drafts import read_draft, require, require_some_of
from companion.ui.shell.routes import ScreenRoute, ToMeasure, ToSetup
from companion.ui.shell.screen import Screen
from companion.ui.verdict.ruling import ladder_card, ruling_card
from companion.wording import listed

_USUAL_TICKETS, _ONE_TAP_UP_TO = 17, 60
_ON_THE_MAP = {"tickets": "Check a ticket", "longest_path": "Measure a path", "longest_path_card": "Measure a path"}


@dataclass(frozen=True)
class _Draft:
    box: BoxDraft
    colors: tuple[str, ...]
    answers: tuple[Answer, ...] | None  # None until Settle it.
    holders: tuple[str, ...]
    marks: tuple[TracingDraft, ...]


class SettleScreen(Screen):
    def __init__(self, app: App, route: ScreenRoute) -> None:
        super().__init__(app, route)
        self.edition = boxes(app.settings)[0]
        self.colors: list[str] = []
        self.settling: Settling | None = None
        self._holders: list[str] = []
        self.marks = Marks(app.settings)  # Measure a path marks these, so they are kept for its next visit.
        self._own = app.settings.own_editions

    async def load(self) -> None:
        settings = self.app.settings
        if not self.settling:
            self.edition = box_after_editing(self.edition, self._own, settings)
        self._own = settings.own_editions

    def draft(self) -> Any:
        box, answers = BoxDraft.of(self.edition), self.settling.answers if self.settling else None
        return encode(_Draft(box, tuple(self.colors), answers, tuple(self._holders), self.marks.draft()))

    def resume(self, draft: Any) -> None:
        kept, settings = read_draft(_Draft, draft), self.app.settings
        require_some_of(kept.colors, theme.player_colors())
        require_some_of(kept.holders, kept.colors)
        marks, edition, settling = Marks.from_draft(kept.marks, settings), kept.box.edition(settings), None
        if edition and kept.answers is not None:
            require(FEWEST_PLAYERS <= len(kept.colors) <= edition.most_players)
            settling = _settling(edition, kept.colors)
            for answer in kept.answers:
                require(settling.query and settling.query.allows(answer))
                settling = settling.answered(answer)
        self.edition, self.colors, self.settling = edition or self.edition, list(kept.colors), settling
        self.marks, self._holders = marks, list(kept.holders)

    @property
    def depth(self) -> int:
        return len(self.settling.answers) + 1 if self.settling else 0

    @property
    def page_key(self) -> str:
        return str(self.depth)

    def step_back(self) -> None:
        self._show(self.settling.one_back() if self.settling and self.settling.answers else None)

    def _show(self, settling: Settling | None) -> None:
        self.settling, self.dialog, self._holders = settling, None, []

    def build(self) -> ft.Control:
        if not self.settling:
            return self._who()
        query = self.settling.query
        return self._question(self.settling, query) if query else self._ruling(self.settling)

    def _who(self) -> ft.Control:
        edition, count = self.edition, len(self.colors)
        too_many = count > edition.most_players
        ready = count >= FEWEST_PLAYERS and not too_many
        begin = partial(self._show, _settling(edition, self.colors))
        return kit.frame(
            "Settle a tie",
            [
                edition_card(lambda: self.edition, partial(setattr, self, "edition")),
                kit.column([kit.heading("Who is level?"), kit.note("Tap everyone who shares the top score.")], 0),
                kit.banner(f"{edition.name} takes {edition.most_players} players at most.", alert=True)
                if too_many
                else None,
                color_grid(self.colors, partial(_toggle, self.colors), count >= edition.most_players),
            ],
            kit.button("Settle it", begin if ready else None, symbol=ft.Icons.GAVEL),
        )

    def _question(self, settling: Settling, query: Query) -> ft.Control:
        step, steps = query.step, settling.edition.steps
        card = step.form == "card"
        where = f"Tie-break {len(settling.tie.rungs) + 1} of {len(steps)}{' · house rule' * step.house}"
        if settling.tie.rungs:
            where += f" · {listed(player.label for player in query.level)} are still level"
        badge = kit.icon(ft.Icons.WORKSPACE_PREMIUM, theme.BRASS, 52) if card else kit.token(query.player.color, 52)
        ask = ft.Semantics(content=kit.heading(query.text, 21), live_region=True, container=True, expand=True)
        given = [
            kit.row([kit.token(player.color, 22), kit.text(f"{player.label}: {figure}", 15, bold=True)], 6, tight=True)
            for player in query.level
            if (figure := settling.values.get((step.key, player.id))) is not None
        ]
        check = _ON_THE_MAP.get(step.key)
        measure = partial(self._measure, step.key, [query.player.id, *(player.id for player in query.level)])
        return kit.frame(
            "Settle a tie",
            [
                kit.note(where, color=theme.BRASS, bold=True),
                kit.row([badge, ask], 12),
                kit.note(query.hint),
                self._measured() if check and step.key != "tickets" else None,
                self._card_answers(query) if card else self._numbers(query),
                kit.row([kit.note("So far"), *given], 14, wrap=True) if given else None,
            ],
            kit.button(f"Not sure? {check}", measure, "plain", ft.Icons.ROUTE) if check else None,
        )

    def _answer(self, answer: Answer) -> None:
        self._show(self.settling and self.settling.answered(answer))

    def _numbers(self, query: Query) -> ft.Control:
        def answer(number: int) -> None:
            self._answer(query.count(number))

        top = _USUAL_TICKETS if query.step.key == "tickets" else _ONE_TAP_UP_TO
        shown = [number for number in query.numbers if 0 <= number <= top]
        label = ordinal if query.step.form == "seat" else str
        keys = [kit.chip(label(number), partial(answer, number), big=True) for number in shown]
        other = partial(ask_number, query.text, None, query.numbers[0], query.numbers[-1], answer)
        more = kit.button("Another number", other, "quiet") if len(shown) < len(query.numbers) else None
        return kit.column([kit.grid(keys, min(6, max(4, len(keys))), 4), more], 4)

    def _card_answers(self, query: Query) -> ft.Control:
        def held_by(*holders: str) -> kit.Handler:
            return partial(self._answer, query.held_by(holders))

        if len(query.level) > 2:
            names = [player.label for player in query.level if player.id in self._holders]
            done = f"{listed(names)} {'hold' if names[1:] else 'holds'} it" if names else "None of them holds it"
            choices = kit.player_choices(query.level, self._holders, partial(_toggle, self._holders))
            return kit.column([choices, kit.button(done, held_by(*self._holders))])
        item = partial(kit.menu_item, trailing=ft.Container())
        return kit.column(
            [
                *(item(f"{p.label} holds it", held_by(p.id), kit.token(p.color)) for p in query.level),
                item("Both hold it", held_by(*(p.id for p in query.level)), ft.Icons.GROUP, "They tie for the longest"),
                item("Neither holds it", held_by(), ft.Icons.BLOCK, "Another player has the longest path"),
            ],
            6,
        )

    def _measured(self) -> ft.Control | None:
        tracing = self.marks.tracing
        paths = tracing.paths if self.edition.board in (None, tracing.edition.board) else {}
        lengths = ", ".join(f"{color.capitalize()} {path.length}" for color, path in paths.items())
        return kit.banner(f"Longest paths on the map: {lengths}.") if paths else None

    def _ruling(self, settling: Settling) -> ft.Control:
        edition, winners = settling.edition, settling.winners
        title = f"{listed(player.label for player in winners)} {'share the win' if winners[1:] else 'wins'}"
        head = [crest([player.color for player in winners]), kit.heading(title, 27, center=True, color=theme.BRAND)]
        return kit.frame(
            f"{edition.name}: ruling",
            [
                kit.column(head, 2),
                ladder_card(edition, settling.tie, {player.id: player for player in settling.players}),
                ruling_card(settling.ruling),
                kit.column([kit.heading("Taken on trust"), kit.note("The ruling is as good as these answers.")], 0),
                self._measured(),
                *(self._trusted(settling, trusted) for trusted in settling.trusted),
            ],
            kit.pair(
                kit.button("Share", partial(self._share, settling), "plain", ft.Icons.SHARE),
                kit.button("Done", self.app.leave),
            ),
        )

    def _trusted(self, settling: Settling, trusted: Trusted) -> ft.Control:
        if trusted.step == POINTS.key:
            buttons = [kit.button("Score the finished game", partial(self._score, settling), "plain")]
        else:
            again = partial(self._show, settling.before(trusted.step))
            buttons = [kit.button("Change", again, "plain", name=f"Change {trusted.text}")]
            if check := _ON_THE_MAP.get(trusted.step):
                buttons.append(kit.button(check, partial(self._measure, trusted.step, trusted.players), "plain"))
        return kit.card([kit.text(f"{trusted.text}.", 15.5), kit.pair(*buttons)])

    async def _measure(self, step: str, colors: Sequence[str]) -> None:
        pass

        await self.app.go(ToMeasure())
        if isinstance(measure := self.app.navigator.top, Measure):
            measure.for_dispute(self.edition, colors, step == "tickets")

    async def _score(self, settling: Settling) -> None:
        await self.app.go(ToSetup("tie"))
        if isinstance(setup := self.app.navigator.top, Setup):
            setup.start_from(settling.edition, [player.color for player in settling.in_playing_order])

    async def _share(self, settling: Settling) -> None:
        from companion.ui.verdict.share import share_settled

        await share_settled(self.app, settling)


def _settling(edition: Edition, colors: Sequence[str]) -> Settling:
    return Settling(edition, tuple(Player(color, color) for color in colors))


def _toggle(chosen: list[str], color: str) -> None:
    if color in chosen:
        chosen.remove(color)
    else:
        chosen.append(color)
