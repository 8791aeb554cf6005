"""Strokes, pinches and pans by real touch events, which only a browser tells apart."""

from tests.browser.flows import middle_of, on_map, start_game, taps, trace
from tests.browser.pixels import differs

MOST_ZOOM = 5


def test_a_finger_traces_the_whole_map_but_pans_a_zoomed_one_unless_it_holds(phone):
    start_game(phone)
    taps(phone, "map", "map-choose red")
    x, y = middle_of("usa", "Kansas City", "Omaha")
    phone.pinch((x, y), 20, 300)
    ends = (on_map("usa", lambda layout, city=city: layout.places[city].at) for city in ("Omaha", "Kansas City"))
    (ax, ay), (bx, by) = ((x + (a - x) * MOST_ZOOM, y + (b - y) * MOST_ZOOM) for a, b in ends)
    zoomed = [(ax + (bx - ax) * step / 4, ay + (by - ay) * step / 4) for step in range(5)]
    phone.drag(zoomed, hold=True)
    phone.see("Red: Kansas City – Omaha")
    phone.tap("undo")

    before = phone.image().crop((0, 48, 360, 488))
    phone.drag(zoomed)
    phone.wait_until(lambda: differs(before, phone.image().crop((0, 48, 360, 488))), "see the map move")
    phone.pinch((180, y), 340, 20)
    trace(phone, ["Denver", "Santa Fe", "El Paso"])
    phone.see("Red, 4 points, 41 trains left")
