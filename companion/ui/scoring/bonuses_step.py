"""Final scoring's last step: each bonus that this edition has, asking only what the routes cannot tell."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import flet as ft

from companion.rules.mechanics.base import Ask, Mechanic, mechanics_on
from companion.rules.mechanics.longest_path import CARD
from companion.rules.model import PATH, Award, Holding, Position, Unsettled
from companion.rules.network.tally import Tally
from companion.rules.scoring.evidence import path_contradictions
from companion.rules.scoring.score import tallies
from companion.ui import kit, theme
from companion.ui.corrections.calls import contradiction_banner
from companion.ui.map.panel import evidence_map
from companion.ui.map.scenes import award_scene, path_sum
from companion.ui.scoring.count_controls import count_control
from companion.ui.scoring.step import Step
from companion.ui.shell.routes import ToMeasureGame
from companion.wording import bonus_rule, kind_words, listed, say, signed, t

_LETTERS_BESIDE, _CELLS_BESIDE = 34, 2  # What fits on one line with a name: its explanation, and its buttons.


class BonusesStep(Step):
    def body(self) -> list[ft.Control | None]:
        counted = tallies(self.game.position)
        cards: list[ft.Control | None] = [self._card(each, counted) for each in mechanics_on(self.game.edition)]
        paths = [contradiction_banner(self.screen, found) for each in counted for found in path_contradictions(each)]
        return [*(cards or [kit.empty(t("scoring-bonuses.none"), t("scoring-bonuses.none-hint"))]), *paths]

    def _measure(self, counted: Sequence[Tally]) -> ft.Control | None:
        if not self.game.edition.board or all(tally.holding.all_named for tally in counted):
            return None
        return kit.button(
            t("scoring-measure"), partial(self.app.go, ToMeasureGame(self.game.id)), "plain", ft.Icons.ROUTE
        )

    def _card(self, mechanic: Mechanic, counted: Sequence[Tally]) -> ft.Control:
        position, awards = self.game.position, {}
        for tally in counted:
            with suppress(Unsettled):
                awards[tally.id] = mechanic.award(tally, counted)
        rule, asks = bonus_rule(mechanic, position.edition), mechanic.asks(position.edition)
        parts = [
            kit.note(rule if len(awards) == len(counted) else kind_words("scoring-open", mechanic.kind, rule=rule)),
            *(self._line(tally, asks, awards.get(tally.id)) for tally in counted),
            *(kit.banner(say(fault.reason), alert=True) for fault in mechanic.faults(position)),
            *(contradiction_banner(self.screen, found) for found in mechanic.contradictions(counted)),
            self._measure(counted) if mechanic.drawn_as == "path" else None,
        ]
        return kit.card(parts, say(mechanic), 6, padding=10)

    def _line(self, tally: Tally, asks: Sequence[Ask], award: Award | None) -> ft.Control:
        why = say(award.why) if award else t("scoring-bonuses.unknown")
        if award and award.points:
            why = listed([signed(award.points), why], "dot")
        long = len(why) * self.app.display.text_scale > _LETTERS_BESIDE
        head: ft.Control = kit.player_line(tally.player, "" if long else why, size=28)
        if award and (award.lines or award.places):
            show = partial(self.app.open_dialog, partial(award_dialog, self.game.position, tally.holding, award))
            face = kit.row([ft.Container(head, expand=True), kit.icon(ft.Icons.MAP, theme.BRASS)], 2)
            label = t("scoring-evidence", player=tally.player, bonus=award.key)
            head = kit.tappable(label, show, face, detail=why, padding=ft.Padding(0, 5, 0, 5))

        def control(ask: Ask, width: int | None = None) -> ft.Control:
            return count_control(self.screen, tally.holding, ask, len(asks) > 1, _found(ask, tally, award), width)

        wide = [ask for ask in asks if ask.fact and asks[1:]]  # A stepper leaves no room for a neighbour.
        cells = [ask for ask in asks if ask not in wide]
        beside = [control(ask, 60) for ask in reversed(cells)] if len(cells) <= _CELLS_BESIDE else []
        parts = [
            kit.row([ft.Semantics(content=head, container=True, expand=True), *beside], 6),
            kit.note(why) if long else None,
            kit.grid([control(ask) for ask in cells], 6, 2) if len(cells) > _CELLS_BESIDE else None,
            *(kit.row([kit.note(say(ask), expand=True), control(ask)]) for ask in wide),
        ]
        return kit.column(parts, 2)


def _found(ask: Ask, tally: Tally, award: Award | None) -> int | str | None:
    """An award's count answers only the ask that is the bonus itself."""
    if ask.key == PATH:
        return tally.path
    if award and ask.form == "numbers":
        return t("scoring-count.edit")
    return award.count if award and ask.key in (award.key, CARD) else None


def award_dialog(position: Position, holding: Holding, award: Award) -> ft.Control:
    title = t("scoring-evidence.title", player=holding.player, bonus=position.edition.bonus(award.key))
    words = kit.text(path_sum(holding) if award.drawn_as == "path" else say(award.why), 16, bold=True, center=True)
    board = evidence_map(award_scene(position, holding, award))
    return kit.dialog(title, [board, words], kit.token(holding.player.color))
