"""Dragging a finger along a player's trains."""

from tests.browser.flows import start_game, taps, trace
from tests.strokes import links_of

LINE = ["Seattle", "Helena", "Denver", "Omaha", "Helena", "Winnipeg"]


def links(phone, seat=0):
    return tuple([*phone.game.position.holdings.values()][seat].links)


def test_a_stroke_claims_each_route_passed_as_one_undo(phone):
    start_game(phone)
    taps(phone, "map", "map-choose red")
    trace(phone, LINE)
    assert links(phone) == links_of(LINE)
    phone.tap("undo")
    assert links(phone) == ()
    trace(phone, LINE, hold=True)
    assert links(phone) == links_of(LINE)
