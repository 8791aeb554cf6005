from collections import Counter

import pytest

from companion.resources import ASSETS
from companion.rules.model.board import load_board

# Cities, border points, tracks, spaces, and the tickets in each deck that has a published size.
TOTALS = {
    "usa": (36, 0, 100, 309, {"base": 30, "mega": 69}),
    "europe": (47, 0, 101, 300, {"base": 46, "mega": 101}),
    "nordic": (39, 0, 81, 207, {"base": 46}),
    "switzerland": (34, 17, 88, 205, {"base": 46}),
    "germany": (35, 14, 110, 313, {"base": 89}),
    "india": (39, 0, 108, 238, {"base": 58}),
    "new-york": (15, 0, 41, 84, {"base": 18}),
    "london": (17, 0, 44, 95, {"base": 20}),
}


def test_every_board_has_its_totals_here():
    assert {path.stem for path in (ASSETS / "boards").glob("*.json")} == set(TOTALS)


@pytest.mark.parametrize("key", TOTALS)
def test_totals(key):
    board = load_board(key)
    borders = sum(city.country is not None for city in board.cities.values())
    tracks = [track for tracks in board.links.values() for track in tracks]
    decks = {deck: len(board.deck(deck)) for deck in TOTALS[key][-1]}
    spaces = sum(track.length for track in tracks)
    assert (len(board.cities) - borders, borders, len(tracks), spaces, decks) == TOTALS[key]


@pytest.mark.parametrize("key", TOTALS)
def test_links_join_the_boards_places_and_border_points_are_dead_ends(key):
    board = load_board(key)
    links_at = Counter(end for link in board.links for end in link)
    assert set(links_at) == set(board.cities)
    assert all(links_at[point] == 1 for points in board.countries.values() for point in points)


@pytest.mark.parametrize("key", TOTALS)
def test_tickets_name_the_boards_places(key):
    board = load_board(key)
    named = {place for ticket in board.tickets for place in (*ticket.cities, *dict(ticket.prizes))}
    assert named <= {*board.cities, *board.countries}
