"""A key finds one control, or the test fails."""

from collections import Counter
from functools import partial

import pytest

from tests.browser.tour.boards import visit_board
from tests.browser.tour.legs import LEGS
from tests.browser.tour.tourist import Tourist
from tests.keys import the_one
from tests.ui.test_tour_is_whole import take

TOUR = {leg.__name__: leg for leg in LEGS} | {"europe": partial(visit_board, "europe")}
KEYED = [("claim red 3", "a"), ("claim red 4", "b"), ("claim blue 3", "c"), ("map", "d"), ("map 1", "e")]


@pytest.mark.parametrize("leg", TOUR)
def test_no_two_controls_on_a_screen_of_the_tour_share_a_key(leg, tmp_path, monkeypatch):
    steps, shared = [], {}

    def look(tourist, step, on_map=None):
        phone = tourist.phone
        steps.append(step)
        for keys in ([button.identifier for button in phone.buttons()], [field.data for field in phone.fields()]):
            assert all(keys), f"A control has no key after {step!r}"
            shared.update({key: step for key, count in Counter(keys).items() if count > 1})

    monkeypatch.setattr(Tourist, "look", look)
    take(TOUR[leg], tmp_path)
    assert steps[1:]
    assert shared == {}


@pytest.mark.parametrize(("key", "control"), [("claim red 3", "a"), ("claim blue", "c"), ("map", "d")])
def test_a_key_may_leave_off_the_values_that_it_does_not_need(key, control):
    assert the_one(key, KEYED) == control


@pytest.mark.parametrize(("key", "count"), [("claim red", 2), ("claim", 3), ("done", 2), ("claim bl", 0)])
def test_a_key_that_is_ambiguous_or_matches_nothing_fails(key, count):
    with pytest.raises(AssertionError, match=f"^{count} controls match '{key}'"):
        the_one(key, [*KEYED, ("done", "f"), ("done", "g")])
