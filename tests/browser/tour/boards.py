"""The part of the tour that is taken on every board."""

from functools import cache

from companion.rules.editions.printed import editions
from companion.rules.network.tally import named_path
from companion.rules.network.tickets import trace
from companion.rules.scoring.verdict import judge
from companion.wording import say, t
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
    tickets = {outcome.completed: outcome for outcome in by_loans}
    tour = start(game_of(position, game_id="d0e"), game_of(position, "play", "b1a"))

    tour.tap("map", ["red", "blue", "green"])
    tour.tap("map-choose red")
    tour.tap("map-mode.path", ["red", "glow"])
    tour.taps("back", "tickets-title", "play-secrets.show red")
    tour.tap(f"tickets-face {ann.tickets.index(tickets[True]) + 1}", ["red", "glow"])
    tour.tap("close")
    tour.taps("tickets-hand.add", "done", "tickets-hand.hide", "play-end", "back", "back")

    tour.taps("history-title", "history-game", "verdict-standing red")
    tour.tap(f"tickets-face {say(tickets[False].ticket).identifier}", ["bad"])
    tour.tap("close")
    for award in _drawn_awards(ann):
        tour.tap(f"verdict-award {say(edition.bonus(award.key)).identifier}", ["glow"])
        tour.tap("close")
    tour.tap("map", ["red", "blue", "green"])
    tour.tap("back")
    tour.share("verdict-share")
    tour.taps("back", "back")

    board = edition.map
    between_cities = (link for link in board.links if not any(board.cities[city].country for city in link))
    a, b = max(between_cities, key=lambda link: board.links[link][0].length)  # Its number would hide a short one.
    tour.tap("home-measure")
    tour.phone.see(t("box-chosen", edition=edition))
    tour.tap("color red", [])
    tour.taps("measure-list", a)
    tour.tap(f"map-route {a} {b}", ["red", "glow"])
    tour.taps("measure-details", "close", "measure-ticket-tab", "measure-list", a, "measure-list")
    tour.tap(b, ["red", "glow"])
    tour.taps("measure-details", "close")
