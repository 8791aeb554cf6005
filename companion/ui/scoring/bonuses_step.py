"""Final scoring's last step: each bonus that this edition has, asking only what the routes cannot tell."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.rules.mechanics.base import Ask
from companion.rules.model.position import Holding, Position
from companion.rules.model.problems import Unsettled
from companion.rules.model.results import Award
from companion.rules.network.tally import Tally
from companion.rules.scoring.score import tallies
from companion.ui import kit
from companion.ui.kit import theme
from companion.ui.scoring.count_controls import count_control
from companion.ui.scoring.step import Step
from companion.wording import signed

_FITS_BESIDE = 34  # Letters of explanation that fit between a name and its buttons.


class BonusesStep(Step):
    def body(self) -> list[ft.Control | None]:
        position = self.game.position
        counted = tallies(position)
        cards: list[ft.Control | None] = [
            self._bonus(rule_for(bonus), counted) for bonus in position.edition.bonuses_on
        ]
        return cards or [kit.empty("No bonuses in this game", "Routes and tickets decide it.")]

    def _bonus(self, rule: BonusRule, counted: Sequence[Tally]) -> ft.Control:
        position = self.game.position
        asks = rule.asks(position.edition)
        awards = {tally.id: _award(rule, tally, counted) for tally in counted}
        marks = any(ask.form == "mark" for ask in asks)
        hint = " Mark who holds it, or enter the lengths." if marks and not all(awards.values()) else ""
        return kit.card(
            [
                kit.note(rule.rule + hint),
                *(self._line(tally, asks, awards[tally.id]) for tally in counted),
                *(kit.banner(fault.message, alert=True) for fault in rule.faults(position)),
                *(kit.banner(call) for call in rule.calls(counted)),
            ],
            rule.bonus.name,
            6,
            padding=10,
        )

    def _line(self, tally: Tally, asks: Sequence[Ask], award: Award | None) -> ft.Control:
        holding, player, screen = tally.holding, tally.holding.player, self.screen
        why = (
            f"{signed(award.points)} · {award.why}"
            if award and award.points
            else award.why
            if award
            else "Not known yet"
        )
        long = len(why) * self.app.display.text_scale > _FITS_BESIDE
        head: ft.Control = kit.player_line(player, "" if long else why, size=28)
        parts: list[ft.Control | None] = [kit.note(why) if long else None]
        if award and (award.lines or award.places):
            show = partial(self.app.open_dialog, partial(award_dialog, self.game.position, holding, award))
            face = kit.row([ft.Container(head, expand=True), kit.icon(ft.Icons.MAP, theme.BRASS)], 2)
            head = kit.tappable(f"Show on the map: {player.label}, {why}", show, face, padding=ft.Padding(0, 5, 0, 5))
        if len(asks) > 2:
            parts.append(kit.grid([count_control(screen, holding, ask, ask.label.split()[0]) for ask in asks], 6, 2))
            asks = ()
        found = None if award is None else award.count
        beside = [
            count_control(screen, holding, ask, "length", tally.path, width=60)
            if ask.within_trains
            else count_control(screen, holding, ask, "", "Edit" if award and ask.form == "numbers" else found, width=60)
            for ask in asks[::-1]
        ]
        return kit.column([kit.row([ft.Semantics(content=head, container=True, expand=True), *beside], 6), *parts], 2)


def _award(rule: BonusRule, tally: Tally, counted: Sequence[Tally]) -> Award | None:
    try:
        return rule.award(tally, counted)
    except Unsettled:
        return None


def award_dialog(position: Position, holding: Holding, award: Award) -> ft.Control:
    from companion.ui.map.panel import evidence_map  # A game by length never loads the map.
    from companion.ui.map.scenes import award_scene, path_sum

    words = path_sum(holding) if award.drawn_as == "path" else award.why
    return kit.dialog(
        f"{holding.player.label}: {award.name.lower()}",
        [evidence_map(award_scene(position, holding, award)), kit.text(words, 16, bold=True, center=True)],
        kit.token(holding.player.color),
    )
