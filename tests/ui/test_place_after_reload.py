"""The map, Recount and final scoring come back as they were after a reload."""

import json

import pytest

from companion.ui.shell.browser import Browser, KeptScreen
from tests.browser.flows import claim, start_game


@pytest.fixture
def reload(phone, monkeypatch):
    def reload(**changed):
        trail = json.loads(json.dumps(phone.app.navigator.for_reload))
        if changed:
            trail[-1][1] |= changed

        async def greet(browser):
            browser.trail = [KeptScreen(*kept) for kept in trail]

        monkeypatch.setattr(Browser, "greet", greet)
        phone.restart()

    start_game(phone)
    return reload


def taps(phone, *names):
    for name in names:
        phone.tap(name)


def seen(phone):
    return phone.text(), [button.label for button in phone.buttons() if button.selected]


@pytest.mark.parametrize(
    "way",
    [
        ["map", "map-choose blue", "map-mode.path"],
        ["claim blue 3", "map", "map-choose blue", "map-mode.name 1"],
        ["play-menu", "play-recount", "4", "recount-trains_left.cell blue", "4", "0"],
        ["play-menu", "play-recount", "4", "recount-compare"],
        ["play-end", "scoring-step tickets-hand blue"],
        ["play-end", "4", "5", "scoring-marker.of red"],
        ["play-end", "scoring-routes.by-count"],
    ],
    ids=" > ".join,
)
def test_a_screen_comes_back_as_it_was(phone, reload, way):
    taps(phone, *way)
    before = seen(phone)
    reload()
    assert seen(phone) == before


@pytest.mark.parametrize(
    ("way", "changed"),
    [
        (["map"], {"player": "nobody", "mode": "station"}),
        (["map"], {"player": [], "mode": {}}),
        (["play-menu", "play-recount"], {"readings": {"nobody": [1, 2]}, "cell": "2", "comparing": True}),
        (["play-menu", "play-recount"], {"readings": 5}),
        (["play-end"], {"step": "tickets:nobody"}),
        (["play-end"], {"within": None}),
    ],
)
def test_a_draft_that_does_not_fit_leaves_the_screen_as_new(phone, reload, way, changed):
    taps(phone, *way)
    before = seen(phone)
    reload(**changed)
    assert seen(phone) == before


def test_secret_tickets_leave_no_trace_in_what_is_kept(phone, reload):
    claim(phone, "Red", 1)
    before = phone.app.navigator.for_reload
    taps(phone, "tickets-title", "play-secrets.show red", "tickets-hand.add", "tickets-pick Atlanta Montréal")
    assert phone.app.navigator.for_reload == before
    reload()
    phone.see("Red claims 1")
