"""What a tap on the map does for a player: it adds a route or building, or names one that was entered before."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.rules.game.entries import Change, Remove
from companion.rules.game.referee import Stale
from companion.rules.model import Action, Fact, Fault, Route
from companion.rules.scoring.faults import fault_if_added
from companion.ui import kit
from companion.ui.corrections.entry_dialogs import claim, open_entry
from companion.ui.corrections.entry_parts import corrected, place_of
from companion.ui.play.strokes import enter_routes
from companion.ui.shell import GameScreen, refusal
from companion.wording import fact_words, say, t


async def place(screen: GameScreen, fact: Fact, naming: bool) -> None:
    position = screen.game.position
    alike = [(key, was) for key, was in position.facts.items() if _could_be(was, fact)]
    name_it = partial(_name_entry, screen, *alike[0], fact) if alike else None
    if (fault := fault_if_added(position, fact)) and fault.clash:
        if position.facts[fault.clash].player == fact.player:
            open_entry(screen, fault.clash, say(fault.reason) if fault.topic == "doubles" else "")
        elif naming and isinstance(fact, Route):
            await enter_routes(screen, [fact], naming)
        else:
            await claim(screen, fact)
    elif name_it and naming:
        await name_it()
    elif naming and isinstance(fact, Route):
        _ask_which_unnamed(screen, fact)
    elif name_it and fault:
        _offer_despite(screen, fault, t("map-name.entered"), name_it)
    else:
        await claim(screen, fact)
        added = [key for key, entered in screen.game.position.facts.items() if entered == fact]
        if name_it and added:
            screen.app.say(fact_words("map-added", fact), (t("map-name.same"), partial(name_it, Remove(added[-1]))))


async def put_in_place(screen: GameScreen, key: str, fact: Fact) -> None:
    """For the one entry that the map was opened to name."""
    entered = screen.game.position.facts[key]

    async def change() -> None:
        await _name_entry(screen, key, entered, fact)
        await screen.app.leave()

    async def change_if_free() -> None:
        if (fault := fault_if_added(screen.game.position, fact, key)) and fault.clash:
            _offer_despite(screen, fault, t("map-name.flagged"), change)
        else:
            await change()

    if isinstance(entered, Route) and isinstance(fact, Route) and entered.length != fact.length:
        lengths = {"entered": entered.length, "length": fact.length}
        answer = kit.button(t("map-length.change", **lengths), change_if_free)
        _ask(screen, fact, t("map-length.differs", **lengths), [answer])
    else:
        await change_if_free()


def _could_be(entered: Fact, tapped: Fact) -> bool:
    if isinstance(entered, Route) and isinstance(tapped, Route) and entered.length != tapped.length:
        return False
    return (entered.player, entered.kind) == (tapped.player, tapped.kind) and not place_of(entered)


async def _name_entry(screen: GameScreen, key: str, was: Fact, fact: Fact, *first: Action) -> None:
    """Gives an entry its place, unless another page has changed it since the question was asked."""
    if screen.game.position.facts.get(key, was) != was:
        raise Stale(fact_words("map-changed", was))
    await screen.record_and_close(*first, Change(key, corrected(was, fact)))


def _ask_which_unnamed(screen: GameScreen, tapped: Route) -> None:
    """None of the player's unnamed routes is as long as the one tapped."""
    holding, answers = screen.game.position.holdings[tapped.player], []
    for length, key in sorted({route.length: key for key, route in holding.routes.items() if not route.cities}.items()):
        label = t("map-length.change", entered=length, length=tapped.length)
        answers.append(kit.button(label, partial(_name_entry, screen, key, holding.routes[key], tapped), "plain"))
    answers.append(kit.button(t("map-length.add"), partial(claim, screen, tapped), "plain"))
    _ask(screen, tapped, t("map-length.none", player=holding.player, length=tapped.length), answers)


def _ask(screen: GameScreen, tapped: Route, words: str, answers: Sequence[ft.Control]) -> None:
    title = say(screen.game.position.labelled(tapped))
    again = kit.button(t("map-length.again"), screen.app.close_dialog, "quiet")
    screen.app.open_dialog(lambda: kit.dialog(title, [kit.text(words, 17), *answers, again]))


def _offer_despite(screen: GameScreen, fault: Fault, label: str, on_tap: kit.Handler) -> None:
    screen.app.open_dialog(lambda: refusal(screen.app.navigator, fault, [kit.button(label, on_tap)]))
