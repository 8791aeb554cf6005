"""Scoring by markers at a careless table. Red's shows 45 and Blue's 58."""

import pytest

from companion.rules.game.amendments import amendments
from companion.wording.log import amendment_changes, log, sentence
from tests.browser.flows import start_game

TO_THE_VERDICT = ("Next: Blue", "Next: Bonuses", "Holds the card: Blue", "Show the verdict")


def points(phone):
    return [holding.route_points for holding in phone.game.position.holdings.values()]


@pytest.fixture
def typed(phone):
    start_game(phone)
    phone.taps_in_turn("End game", "4", "5", "Next: Blue", "5", "8")
    return phone


@pytest.fixture
def won(typed):
    typed.taps_in_turn("Next: Red", *TO_THE_VERDICT)
    typed.see("Blue wins")
    return typed


def test_undo_takes_back_a_whole_number_which_is_then_asked_for(typed):
    typed.taps_in_turn("Next: Red", "Undo")
    assert points(typed) == [45, 0]
    assert [sentence(typed.game, line) for line in log(typed.game)][1:] == ["Red: marker: 45", "Blue: marker: 58"]
    typed.taps_in_turn(*TO_THE_VERDICT, "Type the marker", "6", "0")
    assert (points(typed), typed.game.verdict) == ([45, 60], None)


def test_undo_and_redo_go_between_whole_numbers(typed):
    typed.taps_in_turn("Marker of Blue", "6", "1", "Undo")
    assert points(typed) == [45, 58]
    typed.tap("Redo")
    assert points(typed) == [45, 61]


def test_taking_back_a_cleared_marker_gives_the_number_that_it_showed(typed):
    typed.taps_in_turn("Marker of Red", "Erase", "Erase", "Menu", "Log", "Red: marker cleared", "Take it back")
    assert points(typed) == [45, 58]


def test_a_player_seated_late_is_asked_for_their_routes(phone):
    start_game(phone)
    phone.taps_in_turn("Red claims 6", "End game", "Next: Red", "Menu", "Players", "Green", "Done")
    phone.taps_in_turn("Next: Blue", "Next: Green", "Next: Bonuses", "Holds the card: Red", "Show the verdict")
    phone.see("The routes are not confirmed yet")


def test_taking_a_player_out_says_that_their_marker_goes(typed):
    typed.taps_in_turn("Menu", "Players", "Green", "Blue")
    typed.see("Blue’s marker of 58 goes with them")


def test_a_forgotten_route_adds_to_a_marker(won):
    won.taps_in_turn("Amend", "Menu", "Log", "Add a forgotten route", "Red", "Length 3")
    assert (points(won), won.game.faults) == ([49, 58], [])


def test_a_forgotten_route_is_taken_back_off_the_marker_in_the_log(typed):
    typed.taps_in_turn("Menu", "Log", "Add a forgotten route", "Blue", "Length 3")
    typed.see("Blue: marker: 58")
    typed.taps_in_turn("Blue: marker: 62", "Take it back")
    assert points(typed) == [45, 58]


def test_an_old_back_to_play_cannot_be_taken_back(typed):
    typed.taps_in_turn("Menu", "Back to play", "Red claims 3", "End game", "Menu", "Log", "Back to play")
    typed.see("A later entry has replaced this one")


def test_an_amendment_records_only_the_numbers_that_changed(won):
    won.taps_in_turn("Amend", "Step: Routes", "Marker of Red", "1", "0", "4", "Marker of Blue", "5", "8")
    won.tap("Show the verdict")
    assert [tuple(amendment_changes(amendment)) for amendment in amendments(won.game)] == [("Red: marker: 104",)]
