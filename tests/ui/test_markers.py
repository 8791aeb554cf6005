"""Scoring by markers at a careless table. Red's shows 45 and Blue's 58."""

import pytest

from companion.rules.game.amendments import amendments
from companion.wording.log import amendment_changes, log, sentence
from tests.browser.flows import start_game

TO_THE_VERDICT = (
    "scoring-next tickets-hand blue",
    "scoring-next scoring-bonuses",
    "scoring-count ask-longest_path_award blue",
    "scoring-finish",
)


def points(phone):
    return [holding.route_points for holding in phone.game.position.holdings.values()]


@pytest.fixture
def typed(phone):
    start_game(phone)
    phone.taps_in_turn("play-end", "4", "5", "scoring-marker.next blue", "5", "8")
    return phone


@pytest.fixture
def won(typed):
    typed.taps_in_turn("scoring-next tickets-hand red", *TO_THE_VERDICT)
    typed.see("Blue wins")
    return typed


def test_undo_takes_back_a_whole_number_which_is_then_asked_for(typed):
    typed.taps_in_turn("scoring-next tickets-hand red", "undo")
    assert points(typed) == [45, 0]
    assert [sentence(typed.game, line) for line in log(typed.game)][1:] == ["Red: marker: 45", "Blue: marker: 58"]
    typed.taps_in_turn(*TO_THE_VERDICT, "scoring-no-marker.type", "6", "0")
    assert (points(typed), typed.game.verdict) == ([45, 60], None)


def test_undo_and_redo_go_between_whole_numbers(typed):
    typed.taps_in_turn("scoring-marker.of blue", "6", "1", "undo")
    assert points(typed) == [45, 58]
    typed.tap("scoring-undone.redo")
    assert points(typed) == [45, 61]


def test_taking_back_a_cleared_marker_gives_the_number_that_it_showed(typed):
    typed.taps_in_turn(
        "scoring-marker.of red",
        "erase",
        "erase",
        "play-menu",
        "log",
        "entries.line 4 log-line red log-count.cleared",
        "entry-remedy.take-back",
    )
    assert points(typed) == [45, 58]


def test_a_player_seated_late_is_asked_for_their_routes(phone):
    start_game(phone)
    phone.taps_in_turn(
        "claim red 6", "play-end", "scoring-next tickets-hand red", "play-menu", "play-players", "color green", "done"
    )
    phone.taps_in_turn(
        "scoring-next tickets-hand blue",
        "scoring-next tickets-hand green",
        "scoring-next scoring-bonuses",
        "scoring-count ask-longest_path_award red",
        "scoring-finish",
    )
    phone.see("The routes are not confirmed yet")


def test_taking_a_player_out_says_that_their_marker_goes(typed):
    typed.taps_in_turn("play-menu", "play-players", "color green", "color blue")
    typed.see("Blue’s marker of 58 goes with them")


def test_a_forgotten_route_adds_to_a_marker(won):
    won.taps_in_turn("verdict-amend", "play-menu", "log", "entry-forgotten.add", "choose-player red", "entry.length 3")
    assert (points(won), won.game.faults) == ([49, 58], [])


def test_a_forgotten_route_is_taken_back_off_the_marker_in_the_log(typed):
    typed.taps_in_turn("play-menu", "log", "entry-forgotten.add", "choose-player blue", "entry.length 3")
    typed.see("Blue: marker: 58")
    typed.taps_in_turn("entries.line 4 log-line blue log-count ask-route_points.inline 62", "entry-remedy.take-back")
    assert points(typed) == [45, 58]


def test_an_old_back_to_play_cannot_be_taken_back(typed):
    typed.taps_in_turn(
        "play-menu", "play-resume", "claim red 3", "play-end", "play-menu", "log", "entries.line 4 log-play"
    )
    typed.see("A later entry has replaced this one")


def test_an_amendment_records_only_the_numbers_that_changed(won):
    won.taps_in_turn(
        "verdict-amend",
        "scoring-step scoring-routes",
        "scoring-marker.of red",
        "1",
        "0",
        "4",
        "scoring-marker.of blue",
        "5",
        "8",
    )
    won.tap("scoring-finish")
    assert [tuple(amendment_changes(amendment)) for amendment in amendments(won.game)] == [("Red: marker: 104",)]
