"""Tap sequences that many tests share. They work on a Phone and on a HeadlessPhone alike."""

from companion.drawing import layout_for
from companion.rules.model.board import load_board, pair

MAP_SIZE = (360, 440)


def taps(phone, *names):
    for name in names:
        phone.tap(name)


def start_game(phone, colors=("Red", "Blue"), edition=None, button="New game"):
    phone.tap(button)
    if edition:
        phone.tap("Edition:")
        phone.tap(f"{edition}, 2 to")
    for color in colors:
        phone.tap(color)
    phone.tap("Start")
    phone.see("End game" if button == "New game" else "Final scoring")


def claim(phone, name, *lengths):
    for length in lengths:
        phone.tap(f"{name} claims {length}")


def claim_by_list(phone, name, *routes):
    """On the map's screen, with the list by city. A route is two cities in alphabetical order."""
    phone.tap(f"Choose {name}")
    for a, b in routes:
        phone.tap("List by city")
        phone.tap(a)
        phone.tap(f"{a} – {b}")


def enter_tickets(phone, tickets):
    """From the routes step to the bonuses. `tickets` gives each player's values in seat order, failed ones negative."""
    for name, values in tickets.items():
        phone.tap(f"Next: {name}’s tickets")
        for value in values:
            phone.tap(f"Ticket of {abs(value)}")
            phone.tap("Completed" if value > 0 else "Failed")
    phone.tap("Next: Bonuses")


def finish_game(phone, tickets, card):
    """From play to the verdict."""
    phone.tap("End game")
    enter_tickets(phone, tickets)
    phone.tap(f"Holds the card: {card}")
    phone.tap("Show the verdict")


def on_map(board, point):
    """Where a point of the layout lies on the map's screen at 360 x 640."""
    layout = layout_for(board, *MAP_SIZE)
    scale = layout.scale_in(*MAP_SIZE)
    x, y = point(layout)
    return (MAP_SIZE[0] + (2 * x - layout.width) * scale) / 2, 48 + (MAP_SIZE[1] + (2 * y - layout.height) * scale) / 2


def middle_of(board, a, b):
    def middle(layout):
        run = layout.runs[pair(a, b)]
        return run.curve.at((run.start + run.end) / 2)

    return on_map(board, middle)


def claim_on_map(phone, board, name, *routes):
    """For routes that a tap on their middle cannot mistake."""
    phone.tap(f"Choose {name}")
    for a, b in routes:
        phone.tap_at(*middle_of(board, a, b))
        phone.see(f"{name}: {' – '.join(map(load_board(board).label, pair(a, b)))}")


def pick_tickets(phone, *titles):
    """On the ticket picker, which it leaves."""
    for title in titles:
        phone.fill("Search", title.replace("any country", ""))
        phone.tap(title)
        phone.see(f"Added {title}")
    phone.tap("Done")
