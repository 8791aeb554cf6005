"""All that stands before the verdict, each with a button that leads to the very thing."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

import flet as ft

from companion.rules.game.replay import BONUSES, ROUTES, Game, tickets_step
from companion.rules.mechanics.base import Ask
from companion.rules.mechanics.longest_path import path_ask
from companion.rules.model.edition import Edition
from companion.rules.model.position import MARKER, PATH
from companion.rules.model.problems import Fault, Question, Refused, Unsettled
from companion.rules.scoring.verdict import judge
from companion.ui import kit
from companion.ui.corrections.entry_dialogs import open_entry
from companion.ui.scoring.count_controls import open_count, open_everyones_count
from companion.ui.shell.screen import GameScreen

Obstacle: TypeAlias = Fault | Question | str  # A string is a step that is not confirmed.
GoTo: TypeAlias = Callable[..., None]  # Takes a step, and for the routes perhaps whose marker to type.


def obstacles(game: Game) -> list[Obstacle]:
    found: list[Obstacle] = [*game.unconfirmed, *game.faults]
    if ROUTES not in game.unconfirmed:
        found += [
            Question(f"{player.label} has no routes, and no marker’s number.", player.id, count=MARKER)
            for player in game.markers_wanted
        ]
    try:
        judge(game.position)
    except Refused:
        pass  # Among the faults above.
    except Unsettled as unsettled:
        found += unsettled.questions
    return found


def obstacle_dialog(screen: GameScreen, go_to: GoTo, finish: kit.Handler) -> ft.Control:
    fixes: dict[str, tuple[str, kit.Handler]] = {}
    for obstacle in obstacles(screen.game):
        if isinstance(obstacle, str):
            words, label = _unconfirmed(screen.game, obstacle)
            fixes[words] = label, partial(go_to, obstacle)
        elif isinstance(obstacle, Fault):
            fixes[obstacle.message] = "Fix it", _fix(screen, obstacle, go_to)
        else:
            fixes[obstacle.message] = _answer(screen, obstacle, go_to)
    if not fixes:
        return kit.dialog("All is settled", [kit.button("Show the verdict", finish)])
    return kit.dialog("Before the verdict", [kit.banner(words, fix, alert=True) for words, fix in fixes.items()])


def _unconfirmed(game: Game, step: str) -> tuple[str, str]:
    if step == ROUTES:
        return "The routes are not confirmed yet.", "Go to the routes"
    if step == BONUSES:
        return "The bonuses are not confirmed yet.", "Go to the bonuses"
    name = next(player.label for player in game.players if tickets_step(player.id) == step)
    return f"{name}’s tickets are not confirmed yet.", f"Go to {name}’s tickets"


def _fix(screen: GameScreen, fault: Fault, go_to: GoTo) -> kit.Handler:
    if fault.fact:
        return partial(open_entry, screen, fault.fact)
    if fault.count == MARKER:
        return partial(go_to, ROUTES, fault.player)
    ask = _asks(screen.game.edition)[fault.count or PATH]
    if fault.player and ask.form != "mark":
        return partial(open_count, screen, fault.player, ask)
    return partial(open_everyones_count, screen, ask)


def _answer(screen: GameScreen, question: Question, go_to: GoTo) -> tuple[str, kit.Handler]:
    if question.count == MARKER:
        return "Type the marker", partial(go_to, ROUTES, question.player)
    if question.ticket:
        return "Answer", partial(open_entry, screen, question.ticket)
    ask = _asks(screen.game.edition)[question.count or PATH]
    if question.count == CARD:
        return "Mark who holds it", partial(open_everyones_count, screen, ask)
    return "Enter it", partial(open_count, screen, question.player, ask)


def _asks(edition: Edition) -> dict[str, Ask]:
    asks = {ask.key: ask for bonus in edition.bonuses_on for ask in rule_for(bonus).asks(edition)}
    return asks | {PATH: path_ask(edition)}
