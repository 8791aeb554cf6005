"""Where WebGL is blocked, Flutter draws in software."""

import pytest

from tests.browser.flows import claim, finish_game, start_game
from tests.browser.harness import chromium
from tests.browser.pixels import see_drawn


@pytest.fixture(scope="module")
def browser():
    with chromium(webgl=False) as browser:
        yield browser


def test_a_short_game(phone):
    assert phone.evaluate("document.createElement('canvas').getContext('webgl2')") is None
    start_game(phone)
    claim(phone, "Red", 6)
    play = see_drawn(phone)
    finish_game(phone, {"Red": [5], "Blue": []}, "Red")
    phone.see("1st, Red, 30 points")
    see_drawn(phone, play)
