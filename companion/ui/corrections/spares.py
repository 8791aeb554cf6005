"""Boxes hold a few spare trains, and some get played."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion.rules.game.entries import Count
from companion.rules.model import MOST_SPARES, SPARES, Fact, Holding
from companion.rules.scoring.faults import marker_trouble
from companion.ui import kit
from companion.ui.shell import GameScreen
from companion.wording import t


def spares_button(screen: GameScreen, player: str, claim: Fact | None = None) -> ft.Control | None:
    """Allows as many as the player's routes need, with a refused `claim` among them."""
    position = screen.game.position
    after = replace(position, facts={**position.facts, "new": claim}) if claim else position
    if not (holding := after.holdings.get(player)) or not holding.spares < holding.beyond_the_box <= MOST_SPARES:
        return None
    allow = partial(screen.record_and_close, Count(player, SPARES, holding.beyond_the_box), *filter(None, [claim]))
    label = t("spares-allow", player=holding.player, piece=holding.edition.piece, spares=holding.beyond_the_box)
    return kit.button(label, allow, "plain")


def spares_stepper(screen: GameScreen, holding: Holding) -> ft.Control | None:
    """Only for a player who has run out."""
    if holding.trains_left and not holding.spares and not marker_trouble(holding):
        return None
    player, spares, what = holding.player.id, holding.spares, t("spares", piece=holding.edition.piece)
    fewer = partial(screen.record, Count(player, SPARES, spares - 1 or None)) if spares else None
    more = partial(screen.record, Count(player, SPARES, spares + 1)) if spares < MOST_SPARES else None
    return kit.row([kit.note(what, expand=True), kit.stepper(what, spares, fewer, more)], 4)
