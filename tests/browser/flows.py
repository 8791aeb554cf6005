"""Tap sequences that many tests share. They work on a Phone and on a Pocket alike."""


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
