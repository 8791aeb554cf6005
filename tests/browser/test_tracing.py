"""Strokes, pinches and pans by real touch events, which only a browser tells apart."""

from tests.browser.flows import start_game, taps, trace


def test_a_finger_traces_at_once_or_after_a_hold(phone):
    start_game(phone)
    taps(phone, "map", "map-choose red")
    trace(phone, ["Seattle", "Helena", "Denver"])
    phone.see("Red, 22 points")
    trace(phone, ["Miami", "Atlanta"], hold=True)
    phone.see("Red, 32 points")
