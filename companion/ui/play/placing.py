"""What the map asks before a tap that was meant to name a route changes anything else."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.rules.game.entries import Change
from companion.rules.game.referee import Stale
from companion.rules.model.facts import Action, Fact, Route
from companion.rules.model.problems import Fault
from companion.ui import kit
from companion.ui.corrections.entry_dialogs import claim
from companion.ui.shell import error_dialogs as trouble
from companion.ui.shell.screen import GameScreen


async def name_entry(screen: GameScreen, key: str, was: Fact, fact: Fact, *first: Action) -> None:
    """Gives an entry its place, unless another page has changed it since the question was asked."""
    if screen.game.position.facts.get(key, was) != was:
        raise Stale(f"That {was.kind} has been changed meanwhile. Look again.")
    await screen.record_and_close(*first, Change(key, fact))


def ask_about_length(screen: GameScreen, entered: Route, tapped: Route, change: kit.Handler) -> None:
    """The route being placed is not as long as the one tapped."""
    words = f"This route is {tapped.length} long, but the one entered is {entered.length} long."
    _ask(screen, tapped, words, [kit.button(f"Change the {entered.length} to this {tapped.length}", change)])


def ask_which_unnamed(screen: GameScreen, tapped: Route) -> None:
    """None of the player's unnamed routes is as long as the one tapped."""
    holding = screen.game.position.holdings[tapped.player]
    unnamed = {route.length: key for key, route in holding.routes.items() if not route.cities}
    changes = [
        kit.button(
            f"Change the {length} to this {tapped.length}",
            partial(name_entry, screen, key, holding.routes[key], tapped),
            "plain",
        )
        for length, key in sorted(unnamed.items())
    ]
    words = f"This route is {tapped.length} long, and {holding.player.label} has no unnamed route of {tapped.length}."
    _ask(
        screen, tapped, words, [*changes, kit.button("Add it as a new route", partial(claim, screen, tapped), "plain")]
    )


def _ask(screen: GameScreen, tapped: Route, words: str, answers: Sequence[ft.Control]) -> None:
    title = screen.game.position.route_title(tapped)
    again = kit.button("Pick another route", screen.app.close_dialog, "quiet")
    screen.app.open_dialog(lambda: kit.dialog(title, [kit.text(words, 17), *answers, again]))


def offer_despite(screen: GameScreen, fault: Fault, label: str, on_tap: kit.Handler) -> None:
    screen.app.open_dialog(lambda: trouble.refusal(screen.app, fault, [kit.button(label, on_tap)]))
