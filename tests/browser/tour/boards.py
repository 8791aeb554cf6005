"""The part of the tour that is taken on every board."""

from functools import cache

from companion.rules.editions.printed import editions
from companion.rules.network.tally import named_path
from companion.rules.network.tickets import trace
from companion.rules.scoring.verdict import judge
from tests.simulator import game_of, play

# The first box of each board.
BOXES = {edition.board: edition for edition in reversed(editions().values()) if edition.board}
_FIRST_SEED = {"europe": 1478, "london": 456}  # Such games are rare there, so this saves the search.


def _drawn_awards(score):
    return [award for award in score.awards if award.lines or award.places]


@cache
def eventful_position(board):
    """Ann, who is red, has a path of 8 routes or more, a ticket of each outcome, and all else that a map can show."""
    edition = BOXES[board]
    for seed in range(_FIRST_SEED.get(board, 0), 10_000):
        position = play(seed, edition, 3)
        ann = judge(position).scores[0]
        drawn = {award.key for award in _drawn_awards(ann)}
        if (
            len(named_path(position.holdings["p0"]).cities) > 8
            and {outcome.completed for outcome in ann.tickets} == {True, False}
            and (ann.borrowed or not edition.bonus("stations"))
            and all(key in drawn for key in ("mandalas", "attractions", "districts") if edition.bonus(key))
        ):
            return position
    raise AssertionError(f"No game on {board} has it all")


def visit_board(board, start):
    position = eventful_position(board)
    edition, ann = position.edition, judge(position).scores[0]
    holding = position.holdings[ann.player.id]
    # Where there are stations, the ticket that is opened uses one.
    by_loans = sorted(ann.tickets, key=lambda t: len(trace(edition.map, holding, t.ticket, ann.borrowed).borrowed))
    tickets = {outcome.completed: outcome.ticket.title for outcome in by_loans}
    tour = start(game_of(position, game_id="d0e"), game_of(position, "play", "b1a"))

    tour.tap("Map", ["red", "blue", "green"])
    tour.tap("Choose Ann")
    tour.tap("Longest path", ["red", "glow"])
    tour.taps("Back", "Tickets", "Show Ann’s tickets")
    tour.tap(tickets[True], ["red", "glow"])
    tour.tap("Close")
    tour.tap("Add a ticket", ["red", "blue", "green"])
    tour.taps("Done", "Hide tickets", "Back")

    tour.taps("History", " won", ", Ann, ")
    tour.tap(tickets[False], ["bad"])
    tour.tap("Close")
    for award in _drawn_awards(ann):
        tour.tap(f"{award.name}: ", ["glow"])
        tour.tap("Close")
    tour.tap("Map", ["red", "blue", "green"])
    tour.taps("Back", "Share", "Close", "Back", "Back")

    board = edition.map
    between_cities = (link for link in board.links if not any(board.cities[city].country for city in link))
    a, b = max(between_cities, key=lambda link: board.links[link][0].length)  # Its number would hide a short one.
    tour.tap("Measure a path")
    tour.phone.see(f"Edition: {edition.name}")
    tour.tap("Red", [])
    tour.taps("List by city", a)
    tour.tap(f"{a} – {b}", ["red", "glow"])
    tour.taps("Details", "Close", "Check a ticket", "List by city", a, "List by city")
    tour.tap(b, ["red", "glow"])
    tour.taps("Details", "Close")
