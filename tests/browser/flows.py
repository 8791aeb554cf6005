"""Tap sequences that many tests share. They work on a Phone and on a HeadlessPhone alike.

A player is given by colour, such as "Red".
"""

import random

from companion.drawing import layout_for
from companion.rules.editions.printed import editions
from companion.rules.model.board import load_board, pair
from companion.wording import t
from tests.strokes import stroke_along

MAP_SIZE = (360, 440)


def taps(phone, *keys):
    for key in keys:
        phone.tap(key)


def start_game(phone, colors=("Red", "Blue"), edition=None, button="home-new-game"):
    phone.tap(button)
    if edition:
        [box] = [key for key, box in editions().items() if box.name == edition]
        taps(phone, "box-chosen", f"box-item {box}")
    for color in colors:
        phone.tap(f"color {color.lower()}")
    phone.tap("setup-start")
    phone.see(t("play-end" if button == "home-new-game" else "final-scoring"))


def claim(phone, color, *lengths):
    for length in lengths:
        phone.tap(f"claim {color.lower()} {length}")


def claim_by_list(phone, color, *routes):
    """On the map's screen, with the list by city. A route is two cities in alphabetical order."""
    phone.tap(f"map-choose {color.lower()}")
    for a, b in routes:
        taps(phone, "map-list", a, f"map-route {a} {b}")


def enter_tickets(phone, tickets):
    """From the routes step to the bonuses. `tickets` gives each colour's values in seat order, failed ones negative."""
    for color, values in tickets.items():
        phone.tap(f"scoring-next tickets-hand {color.lower()}")
        for value in values:
            phone.tap(f"tickets-value {abs(value)}")
            phone.tap("tickets-state.completed" if value > 0 else "tickets-state.failed")
    phone.tap("scoring-next scoring-bonuses")


def finish_game(phone, tickets, card):
    """From play to the verdict. `card` is the colour that holds it."""
    phone.tap("play-end")
    enter_tickets(phone, tickets)
    taps(phone, f"scoring-count ask-longest_path_award {card.lower()}", "scoring-finish")


def on_map(board, point, area=MAP_SIZE):
    """Where a point of the layout lies at 360 x 640, on a screen whose map has that area under the top bar."""
    layout = layout_for(board, *area)
    scale = layout.scale_in(*area)
    x, y = point(layout)
    return (area[0] + (2 * x - layout.width) * scale) / 2, 48 + (area[1] + (2 * y - layout.height) * scale) / 2


def trace(phone, cities, off=10, seed=0, board="usa", area=MAP_SIZE, hold=False):
    """One stroke from city to city, up to `off` pixels from the track. It counts as a tap."""
    layout = layout_for(board, *area)
    points = stroke_along(layout, cities, off / layout.scale_in(*area), random.Random(f"{seed} {cities}"))
    phone.drag([on_map(board, lambda _, point=point: point, area) for point in points], hold)


def middle_of(board, a, b):
    def middle(layout):
        run = layout.runs[pair(a, b)]
        return run.curve.at((run.start + run.end) / 2)

    return on_map(board, middle)


def claim_on_map(phone, board, name, *routes):
    """For routes that a tap on their middle cannot mistake."""
    phone.tap(f"map-choose {name.lower()}")
    for a, b in routes:
        phone.tap_at(*middle_of(board, a, b))
        phone.see(f"{name}: {' – '.join(map(load_board(board).label, pair(a, b)))}")


def pick_tickets(phone, *titles):
    """On the ticket picker, which it leaves. A ticket to any country must come from `say`, which keeps its value."""
    for title in titles:
        cities = title.removesuffix(" – any country").split(" – ")
        value = [str(title.values["points"])] if len(cities) == 1 else []
        phone.fill("tickets-picker.search", title.replace("any country", ""))
        phone.tap(" ".join(["tickets-pick", *cities, *value]))
        phone.see(f"Added {title}")
    phone.tap("done")
