"""Two pages tap one game at random, held against a model that keeps what each tap changed.

`SEEDS=0:200 pytest tests/ui/test_two_pages.py` runs more of them.
"""

import os
import random
from dataclasses import dataclass, field, replace
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from companion.rules.game.entries import Finish, Redo, Stage, Undo
from companion.rules.model.facts import Move
from companion.rules.scoring.verdict import judge
from companion.ui.shell.app import App
from companion.ui.shell.renderer import Renderer
from tests.browser.flows import finish_game
from tests.ui.headless import answers_to

SEEDS = range(*map(int, os.environ.get("SEEDS", "0:3").split(":")))
TAPS = 120
SCREENS = ("game", "log", "players")
REFUSALS = ("That didn’t go through", "That can’t be right")
# Those of no weight lead away from the game.
WEIGHTS = {
    ("rules", "see-rule", "map", "entry.name", "entry.pick-another", "entries.only", "play-paths", "play-recount"): 0,
    ("tickets-title", "tickets-by-cities", "scoring-routes.recount", "scoring-finish.reveal", "home-measure"): 0,
    ("verdict-share", "verdict-rematch", "verdict-recount", "verdict-what-if", "verdict-details"): 0,
    ("verdict-bg-stats", "verdict-replay", "verdict-tickets"): 0,
    ("undo", "corrections-drop", "corrections-drop.undo", "verdict-amend"): 8,
    ("entry-remedy.bring-back", "entry-remedy.take-back", "entry-remedy.uncorrect", "entry-remedy.clear"): 8,
    ("scoring-next", "scoring-marker.next", "scoring-finish", "tickets-other.next"): 8,
    ("redo", "scoring-undone.redo", "log", "play-flags", "play-menu", "play-players", "play-options", "done"): 5,
    ("entry.remove", "entry-remedy.remove-again", "scoring-count ask-longest_path_award"): 5,
    ("tickets-state.completed", "tickets-answer.completed"): 5,
    ("claim",): 0.3,
}
IN_A_TOAST = {"corrections-drop.undo": "undo", "scoring-undone.redo": "redo"}


def weight(button):
    return next((weight for keys, weight in WEIGHTS.items() if answers_to(button, keys)), 1.5)


def does(button):
    return IN_A_TOAST.get(button.identifier, button.identifier)


def parts(game):
    """The game as the smallest things that a tap can change."""
    position, edition = game.position, game.edition
    found = {("stage",): game.stage, ("order",): [player.id for player in game.players]}
    found |= {("printing",): edition.printing, ("house",): edition.house_tiebreak}
    found |= {("bonus", bonus.key): bonus.on for bonus in edition.bonuses}
    found |= {("count", *key): value for key, value in position.counts.items()}
    for player in game.players:
        found |= {(player.id, "name"): player.name, (player.id, "color"): player.color}
    for key, fact in position.facts.items():
        found |= {(key, "whose"): fact.player, (key, "what"): replace(fact, player="")}
    return found


def differing(one, other):
    return {part for part in one.keys() | other.keys() if one.get(part) != other.get(part)}


def about_players(parts):
    return any(part[-1] in ("name", "color") for part in parts)


@dataclass(eq=False)
class Change:
    before: dict
    parts: set
    in_force: dict  # How it left each entry that it touched.
    contested: set = field(default_factory=set)  # The parts that the other page has changed since.


class User:
    def __init__(self, page):
        self.page = page
        self.done, self.undone = [], []
        self.edited_form = False


class Run:
    def __init__(self, pages, dice):
        self.users, self.dice = [User(page) for page in pages], dice
        self.session = pages[0].app.navigator.top.session

    def step(self, user):
        page, dice = user.page, self.dice
        screen = page.app.navigator.routes[-1].kind
        if screen not in SCREENS:
            page.go(f"game/{self.session.game.id}")
            return
        fields = page.fields()
        game, depth, luck = self.session.game, page.app.navigator.depth, dice.random()
        self.check_offers(user)
        if luck < 0.03:
            step = "reload"
            page.reload()
        elif fields and luck < 0.3:
            step = "typing"
            typed = dice.choice(fields)
            typed.value = dice.choice(["", "Ann", "Bo", "Cy"])
            page.do(typed.on_change, SimpleNamespace(control=typed))
        elif luck > 0.92:
            step = "back"
            page.back()
        else:
            buttons = [button for button in page.buttons() if not button.disabled]
            (button,) = dice.choices(buttons, [weight(button) for button in buttons])
            step = does(button)
            page.do(button.content.data[1])
        print(self.users.index(user), screen, step)

        after = self.session.game
        if step == "back":
            assert page.app.navigator.depth < depth or after.stage != game.stage
        if screen == "log" or step in ("undo", "redo"):
            assert not any(map(page.shows, REFUSALS)), page.text()
        if after.stage == "finished":
            assert judge(after.position) == after.verdict
        if screen == "players":
            user.edited_form |= step not in ("back", "done", "reload")
            assert user.edited_form or after.entries == game.entries
        else:
            user.edited_form = False
        self.follow(user, step, game, after)

    def last(self, changes, game):
        """The other page may have taken a change back in the log, and play hides a ticket."""
        secret = {} if game.revealed else game.ticket_owners
        for change in reversed(changes):
            if any(state != (key in game.undone) for key, state in change.in_force.items() if key not in secret):
                return change
        return None

    def check_offers(self, user):
        game = self.session.game
        for button in user.page.buttons():
            if does(button) in ("undo", "redo") and not button.content.data[1]:
                change = self.last(user.done if does(button) == "undo" else user.undone, game)
                # Only the other page can block it: by amending too, or by taking a seat, colour or name that it needs.
                if change:
                    amended = game.amending and ("stage",) in change.parts and change.contested
                    assert amended or (about_players(change.parts) and about_players(change.contested))

    def follow(self, user, step, game, after):
        new = after.entries[len(game.entries) :]
        if any(isinstance(entry.action, Finish) for entry in new):
            for each in self.users:
                each.done, each.undone = [], []
            return
        in_force = {entry.id: True for entry in new if isinstance(entry.action, Move)}
        in_force |= {e.action.target: isinstance(e.action, Redo) for e in new if isinstance(e.action, Undo | Redo)}
        if not in_force:
            return
        change = Change(parts(game), differing(parts(game), parts(after)), in_force)
        if any(isinstance(after.by_id[key].action, Stage) for key in in_force):
            change.parts.add(("stage",))
        if step in ("undo", "redo"):
            source, target = (user.done, user.undone) if step == "undo" else (user.undone, user.done)
            reversed_ = self.last(source, game)
            self.check_reversed(reversed_, change, after)
            source.remove(reversed_)
            change.parts |= reversed_.parts
            change.contested |= reversed_.contested
            target.append(change)
        else:
            if new[0].made_by.button == "key" and user.done:  # All the keys of one number are one change.
                typed = user.done.pop()
                change = Change(typed.before, typed.parts | change.parts, typed.in_force | in_force, typed.contested)
            user.done.append(change)
            user.undone = []
        for other in self.users:
            for earlier in (*other.done, *other.undone) if other is not user else ():
                earlier.contested |= {*change.parts, ("order",), ("stage",)}

    def check_reversed(self, change, reversal, after):
        assert change, "It reversed something that this page never did."
        assert reversal.parts <= {*change.parts, ("stage",), ("order",)}
        assert not differing(change.before, parts(after)) & change.parts - change.contested


@pytest.mark.parametrize("seed", SEEDS)
def test_any_run_of_taps_on_two_pages(pages, seed, monkeypatch):
    dice = random.Random(seed)
    if seed % 3 == 0:
        pages[0].taps_in_turn("claim red 3", "claim blue 2", "claim blue 1", "undo")
        finish_game(pages[0], {"Red": [4], "Blue": []}, "Red")
    # Flet's comparing of controls would be most of the time, so each screen is built but not sent.
    monkeypatch.setattr(Renderer, "_show", lambda renderer, layers: setattr(renderer._root, "controls", layers))
    monkeypatch.setattr(App, "idle_second", AsyncMock())  # A toast that timed out would change the run.
    run = Run(pages, dice)
    user = run.users[0]
    user.page.catch_up()
    for _ in range(TAPS):
        if dice.random() < 0.25:
            user = dice.choice(run.users)
            user.page.catch_up()
        run.step(user)
