"""Copies a finished board as a table would, counting every tap, stroke and swipe."""

from companion import longest_path
from companion.rules.network.lines import links_of
from tests.browser.flows import start_game, taps, trace

LONGEST_STROKE = 7  # In routes. Few people would follow more without lifting the finger.
_SWIPE, _AT_THE_END = 340, 4  # In pixels.
_LEFT_TO_SCROLL = """Math.max(0, ...[...document.querySelectorAll("flt-semantics-scroll-overflow")]
  .map(({ parentElement: list }) => list.scrollHeight - list.clientHeight - list.scrollTop))"""


def lines_of(holding):
    left = list(holding.named)
    while left:
        cities = longest_path(left).cities[: LONGEST_STROKE + 1]
        left = [route for route in left if route[:2] not in links_of(cities)]
        yield cities


def swipe_up(phone):
    """With the accessibility tree on, a busy Flutter may put the list part of the way back. The wheel makes that up."""
    wanted = max(phone.evaluate(_LEFT_TO_SCROLL) - _SWIPE, _AT_THE_END)
    phone.drag([(180, y) for y in (500, 470, 400, 300, 200, 130, 121, 120, 120, 120)])

    def arrived():
        phone.pause(0.3)
        if (short := phone.evaluate(_LEFT_TO_SCROLL) - wanted) > 0:
            phone.scroll(short + _AT_THE_END)
        return short <= 0

    phone.wait_until(arrived, "scroll the list")


def tick_tickets(phone, tickets):
    """Takes those in sight, and swipes on while any is missing."""
    wanted = [" ".join(["tickets-pick", *ticket.cities]) for ticket in tickets]
    phone.locate("tickets-by-cities")
    while wanted:
        at_the_end = phone.evaluate(_LEFT_TO_SCROLL) <= _AT_THE_END
        for key in [key for key in wanted if at_the_end or phone.in_sight(key)]:
            phone.tap(key)
            wanted.remove(key)
        if wanted:
            swipe_up(phone)


def copy_board(phone, position, seed=0):
    """From the home screen to the verdict."""
    start_game(phone, [player.color for player in position.players], button="home-score-finished")
    phone.tap("scoring-routes.by-board")
    for seat, holding in enumerate(position.holdings.values()):
        if seat:
            phone.tap(f"map-choose {holding.player.color}")
        phone.locate("map-list")
        for cities in lines_of(holding):
            trace(phone, cities, off=10, seed=seed)
        phone.see(f"{holding.route_points} points, {holding.trains_left} train")
    for seat, holding in enumerate(position.holdings.values()):
        phone.tap(f"scoring-next tickets-hand {holding.player.color}" if seat else "map-next")
        phone.locate(f"scoring-tickets.hand {holding.player.color}")
        tick_tickets(phone, holding.tickets.values())
    taps(phone, "scoring-next scoring-bonuses", "scoring-finish")
