"""The map, Recount and final scoring come back as they were after a reload."""

import json

import pytest

from companion.ui.browser import Browser, KeptScreen
from tests.browser.flows import claim, start_game


@pytest.fixture
def reload(pocket, monkeypatch):
    def reload(**changed):
        trail = json.loads(json.dumps(pocket.app.trail.for_reload))
        if changed:
            trail[-1][1] |= changed

        async def greet(browser):
            browser.trail = [KeptScreen(*kept) for kept in trail]

        monkeypatch.setattr(Browser, "greet", greet)
        pocket.restart()

    start_game(pocket)
    return reload


def taps(pocket, *names):
    for name in names:
        pocket.tap(name)


def seen(pocket):
    return pocket.text(), [button.label for button in pocket.buttons() if button.selected]


@pytest.mark.parametrize(
    "way",
    [
        ["Map", "Choose Blue", "Longest path"],
        ["Blue claims 3", "Map", "Choose Blue", "Name 1 unnamed"],
        ["Menu", "Recount", "4", "Trains left of Blue", "4", "0"],
        ["Menu", "Recount", "4", "Compare"],
        ["End game", "Step: Blue’s tickets"],
        ["End game", "4", "5", "Marker of Red"],
        ["End game", "Count routes"],
    ],
    ids=" > ".join,
)
def test_a_screen_comes_back_as_it_was(pocket, reload, way):
    taps(pocket, *way)
    before = seen(pocket)
    reload()
    assert seen(pocket) == before


@pytest.mark.parametrize(
    ("way", "changed"),
    [
        (["Map"], {"player": "nobody", "mode": "station"}),
        (["Map"], {"player": [], "mode": {}}),
        (["Menu", "Recount"], {"readings": {"nobody": [1, 2]}, "cell": "2", "comparing": True}),
        (["Menu", "Recount"], {"readings": 5}),
        (["End game"], {"step": "tickets:nobody"}),
        (["End game"], {"within": None}),
    ],
)
def test_a_draft_that_does_not_fit_leaves_the_screen_as_new(pocket, reload, way, changed):
    taps(pocket, *way)
    before = seen(pocket)
    reload(**changed)
    assert seen(pocket) == before


def test_secret_tickets_leave_no_trace_in_what_is_kept(pocket, reload):
    claim(pocket, "Red", 1)
    before = pocket.app.trail.for_reload
    taps(pocket, "Tickets", "Show Red’s tickets", "Add a ticket", "Atlanta – Montréal")
    assert pocket.app.trail.for_reload == before
    reload()
    pocket.see("Red claims 1")
