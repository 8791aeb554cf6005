"""A finger that wanders through every screen at random must never meet an error, nor get a verdict that is not due."""

import random

import flet as ft
import pytest

from companion.exchange.report import verdict_json
from companion.exchange.sheet import read_sheet
from companion.exchange.sheet_writer import write_sheet
from companion.rules.editions.printed import editions
from companion.rules.scoring.verdict import judge
from companion.ui.shell.screen import GameScreen
from tests.browser.flows import start_game
from tests.ui.headless import HeadlessPhone

SIZES = [(360, 640), (640, 360), (820, 1180)]
WORDS = ["", "Ann", " ann", "Red", "美咲", "<b>&", "a/b", "paris", "x" * 80]
# These wait for a real device to answer.
NEEDS_A_DEVICE = ("Share", "Save", "Restore", "Export", "Back up", "Log in BG Stats", "Copy")
LEAVES = ("Back", "Rules", "Home", "Rematch", "Close")
ONWARD = ("Next", "Show the verdict", "End game", "Completed", "Failed", "Answer", "Fix it", "Go to", "Holds the card")


def weight(label):
    return 0 if label.startswith(NEEDS_A_DEVICE) else 0.3 if label in LEAVES else 5 if label.startswith(ONWARD) else 1


def wander(phone, dice, steps):
    for _ in range(steps):
        controls = phone.controls()
        fields = [c for c in controls if isinstance(c, ft.TextField)]
        buttons = [button for button in phone.buttons() if not button.disabled]
        if any(isinstance(c, ft.InteractiveViewer) for c in controls) and dice.random() < 0.5:
            phone.tap_at(dice.uniform(0, 360), dice.uniform(48, 480))
        elif fields and dice.random() < 0.1:
            phone.fill(dice.choice(fields).label, dice.choice(WORDS))
        elif dice.random() < 0.03:
            phone.back()
        else:
            (button,) = dice.choices(buttons, [weight(button.label) for button in buttons])
            phone.run(phone.session.dispatch_event(button.content._i, "click", None))
        if isinstance(top := phone.app.navigator.top, GameScreen) and top.game.stage == "finished":
            assert top.game.verdict == judge(top.game.position)
            assert verdict_json(read_sheet(write_sheet(top.game)).verdict) == verdict_json(top.game.verdict)


@pytest.mark.parametrize(("seed", "edition"), list(enumerate(edition.name for edition in editions().values())))
def test_a_wandering_finger(tmp_path, seed, edition):
    with HeadlessPhone(tmp_path, SIZES[seed % len(SIZES)]) as phone:
        start_game(phone, ["Red", "Blue", "Black"], edition)
        wander(phone, random.Random(seed), 150)
        phone.restart()
        assert phone.library.notices == []
