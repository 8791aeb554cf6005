"""The Players form saves only what its user changed, and Back always leaves it."""

import pytest

from companion.rules.game.entries import Delete
from companion.wording import say
from tests.browser.flows import finish_game


def labels(phone):
    return [say(player) for player in phone.game.players]


@pytest.fixture
def forms(pages):
    for page in pages:
        page.taps_in_turn("claim red 2", "play-menu", "play-players")
    return pages


def test_an_unedited_form_records_nothing(forms):
    first, second = forms
    first.taps_in_turn("color yellow", "done", "claim yellow 3")
    entries = first.game.entries
    second.back()
    assert (second.game.entries, labels(second)) == (entries, ["Red", "Blue", "Yellow"])


def test_both_pages_changes_are_kept_and_each_undoes_its_own(forms):
    first, second = forms
    second.fill("seating-name red", "Ann")
    first.taps_in_turn("color yellow", "done")
    second.back()
    assert labels(first) == ["Ann", "Blue", "Yellow"]
    first.taps_in_turn("undo")
    assert labels(first) == ["Ann", "Blue"]
    first.tap("redo")
    second.taps_in_turn("undo")
    assert labels(first) == ["Red", "Blue", "Yellow"]


def test_undo_is_not_offered_where_it_would_seat_two_of_one_colour(forms):
    first, second = forms
    first.taps_in_turn("seating-change red", "seating-play-as green", "done", "done")
    second.taps_in_turn("color red", "done")
    first.catch_up()
    assert first.find("undo").disabled
    second.taps_in_turn("undo")
    first.taps_in_turn("undo")
    assert labels(first) == ["Red", "Blue"]


def test_a_new_order_keeps_another_pages_newcomer(forms):
    first, second = forms
    second.taps_in_turn("seating-change blue", "seating-earlier", "done")
    first.taps_in_turn("color yellow", "done")
    second.taps_in_turn("done")
    assert labels(first) == ["Blue", "Red", "Yellow"]


def test_a_colour_that_both_pages_add_is_one_player_with_their_routes(forms):
    first, second = forms
    second.tap("color yellow")
    second.fill("seating-name yellow", "Cy")
    first.taps_in_turn("color yellow", "done", "claim yellow 3")
    second.back()
    assert second.find("play-row yellow").label.startswith("Cy, 4 points")


@pytest.mark.parametrize("name", ["", "Ann"])
def test_back_leaves_a_game_that_was_finished_meanwhile(forms, name):
    first, second = forms
    second.fill("seating-name red", name)
    first.back()
    finish_game(first, {"Red": [], "Blue": []}, "Red")
    second.back()
    second.see("Red wins")
    assert second.shows("That was not saved. This game is finished.") == bool(name)


def test_done_refuses_two_of_a_name_but_back_leaves(forms):
    first, _ = forms
    first.fill("seating-name red", "Blue")
    first.taps_in_turn("done", "leave-it", "back")
    first.see("That was not saved. Two players are called Blue.")
    first.find("claim red 1")


def test_a_name_being_typed_survives_a_reload_and_another_pages_change(forms):
    first, second = forms
    first.fill("seating-name red", "Ann")
    first.reload()
    second.taps_in_turn("color yellow", "done")
    first.reload()
    assert labels(first) == ["Red", "Blue", "Yellow"]
    first.tap("done")
    assert labels(first) == ["Ann", "Blue", "Yellow"]


@pytest.mark.parametrize("draft", [7, [], {}, {"base": [], "seating": {}}, {"base": "x", "seating": None}])
def test_a_bad_draft_is_ignored(forms, draft):
    first, _ = forms
    entries = first.game.entries
    first.app.navigator.top.draft = lambda: draft
    first.reload()
    first.tap("done")
    assert first.game.entries == entries


def test_a_page_in_play_says_that_another_has_deleted_its_game(pages):
    first, second = pages
    second.do(second.app.navigator.top.record, Delete(True))
    first.catch_up()
    first.see("This game is deleted")
