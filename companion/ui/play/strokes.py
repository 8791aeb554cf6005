"""What a stroke on the map does for a player. All that can go in does, as one Undo, and the rest gets its fix."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import flet as ft

from companion.rules.game.entries import Change, Forgotten, Remove
from companion.rules.game.replay import Game
from companion.rules.model import Action, Position, Route
from companion.rules.scoring.faults import fault_if_added
from companion.ui import kit
from companion.ui.corrections.entry_dialogs import open_refusal
from companion.ui.corrections.entry_parts import corrected
from companion.ui.corrections.spares import spares_button
from companion.ui.shell import GameScreen
from companion.wording import say, t


async def enter_routes(screen: GameScreen, routes: Sequence[Route], naming: bool, asked: bool = False) -> None:
    """The routes are one player's. `asked` is for those that the table was told were left out."""
    position, actions, left_out = screen.game.position, list[Action](), list[Route]()
    for route in not_yet_held(position, routes):
        key = unnamed_like(position, route) if naming else None
        fault = fault_if_added(position, route, key)
        if key and not (fault and fault.clash):
            named = corrected(position.facts[key], route)
            actions.append(Change(key, named))
            position = replace(position, facts={**position.facts, key: named})
        elif fault or naming:
            left_out.append(route)
        else:
            actions.append(route)
            position = replace(position, facts={**position.facts, f"traced {len(actions)}": route})
    screen.app.close_dialog()
    if actions:
        await screen.record(*actions)
    if left_out:
        screen.app.open_dialog(partial(_left_out_dialog, screen, left_out, naming, 0 if asked else len(actions)))


def not_yet_held(position: Position, routes: Sequence[Route]) -> list[Route]:
    holdings = position.holdings
    return [route for route in routes if route.player in holdings and route.cities not in holdings[route.player].links]


def unnamed_like(position: Position, route: Route) -> str | None:
    """The key of an entry by length alone that this route could be."""
    entered = position.holdings[route.player].routes.items()
    return next((key for key, was in entered if not was.cities and was.length == route.length), None)


def _left_out_dialog(screen: GameScreen, routes: Sequence[Route], naming: bool, entered: int) -> ft.Control:
    game = screen.game
    routes = not_yet_held(game.position, routes)

    async def fix(route: Route) -> None:
        await screen.record(*_fix(screen.game, route, naming))
        await enter_routes(screen, routes, naming, asked=True)

    def card(route: Route) -> ft.Control:
        position, key = game.position, unnamed_like(game.position, route) if naming else None
        player, shown = position.player(route.player), position.labelled(route)
        fault, values = fault_if_added(position, route, key), {"player": player, "route": shown}
        if not fault:
            why, name, on_tap = t("map-left-out.unlike", player=player, length=route.length), "add", partial(fix, route)
        elif fault.clash:
            why, name, on_tap = say(fault.reason), "move", partial(fix, route)
        else:
            why, name, on_tap = say(fault.reason), "mend", partial(_open_fixes, screen, route)
        label = t(f"map-left-out.{name}", player=player)
        button = kit.button(label, on_tap, "plain", name=t(f"map-left-out-heard.{name}", **values))
        # It closes the dialog, which would hide any others.
        spares = spares_button(screen, route.player, route) if name == "mend" and not routes[1:] else None
        return kit.card([kit.text(say(shown), 16, bold=True), kit.text(why, 14.5), spares, button], spacing=6)

    rest = kit.note(t("map-left-out.rest", entered=entered)) if entered else None
    leave = kit.button(t("leave-it"), screen.app.close_dialog, "quiet")
    return kit.dialog(t("map-left-out", routes=len(routes)), [rest, *map(card, routes), leave])


async def _open_fixes(screen: GameScreen, route: Route) -> None:
    if fault := fault_if_added(screen.game.position, route):
        open_refusal(screen, route, fault)
    else:
        await screen.record_and_close(route)


def _fix(game: Game, route: Route, naming: bool) -> list[Action]:
    """Gives the player the route, whoever has it, and counts nobody's trains twice or not at all."""
    position = game.position
    if not not_yet_held(position, [route]):
        return []
    key = unnamed_like(position, route) if naming else None
    take: Action = Change(key, corrected(position.facts[key], route)) if key else Forgotten(route)
    fault = fault_if_added(position, route, key)
    if not (fault and fault.clash and isinstance(theirs := position.facts[fault.clash], Route)):
        return [take]
    first = game.by_id[fault.clash].action
    if (first.fact if isinstance(first, Forgotten) else first) == replace(theirs, cities=None):
        return [Change(fault.clash, replace(theirs, cities=None)), take]  # They do have a route of that length.
    return [Remove(fault.clash), take] if key else [Change(fault.clash, corrected(theirs, route))]
