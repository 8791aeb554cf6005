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
        page.taps_in_turn("Red claims 2", "Menu", "Players")
    return pages


def test_an_unedited_form_records_nothing(forms):
    first, second = forms
    first.taps_in_turn("Yellow", "Done", "Yellow claims 3")
    entries = first.game.entries
    second.back()
    assert (second.game.entries, labels(second)) == (entries, ["Red", "Blue", "Yellow"])


def test_both_pages_changes_are_kept_and_each_undoes_its_own(forms):
    first, second = forms
    second.fill("Red’s name", "Ann")
    first.taps_in_turn("Yellow", "Done")
    second.back()
    assert labels(first) == ["Ann", "Blue", "Yellow"]
    first.taps_in_turn("Undo")
    assert labels(first) == ["Ann", "Blue"]
    first.tap("Redo")
    second.taps_in_turn("Undo")
    assert labels(first) == ["Red", "Blue", "Yellow"]


def test_undo_is_not_offered_where_it_would_seat_two_of_one_colour(forms):
    first, second = forms
    first.taps_in_turn("Change Red’s seat", "Play as green", "Done", "Done")
    second.taps_in_turn("Red", "Done")
    first.catch_up()
    assert first.find("Undo").disabled
    second.taps_in_turn("Undo")
    first.taps_in_turn("Undo")
    assert labels(first) == ["Red", "Blue"]


def test_a_new_order_keeps_another_pages_newcomer(forms):
    first, second = forms
    second.taps_in_turn("Change Blue’s seat", "Earlier", "Done")
    first.taps_in_turn("Yellow", "Done")
    second.taps_in_turn("Done")
    assert labels(first) == ["Blue", "Red", "Yellow"]


def test_a_colour_that_both_pages_add_is_one_player_with_their_routes(forms):
    first, second = forms
    second.tap("Yellow")
    second.fill("Yellow’s name", "Cy")
    first.taps_in_turn("Yellow", "Done", "Yellow claims 3")
    second.back()
    second.find("Cy, 4 points")


@pytest.mark.parametrize("name", ["", "Ann"])
def test_back_leaves_a_game_that_was_finished_meanwhile(forms, name):
    first, second = forms
    second.fill("Red’s name", name)
    first.back()
    finish_game(first, {"Red": [], "Blue": []}, "Red")
    second.back()
    second.see("Red wins")
    assert second.shows("That was not saved. This game is finished.") == bool(name)


def test_done_refuses_two_of_a_name_but_back_leaves(forms):
    first, _ = forms
    first.fill("Red’s name", "Blue")
    first.taps_in_turn("Done", "Leave it", "Back")
    first.see("That was not saved. Two players are called Blue.")
    first.find("Red claims 1")


def test_a_name_being_typed_survives_a_reload_and_another_pages_change(forms):
    first, second = forms
    first.fill("Red’s name", "Ann")
    first.reload()
    second.taps_in_turn("Yellow", "Done")
    first.reload()
    assert labels(first) == ["Red", "Blue", "Yellow"]
    first.tap("Done")
    assert labels(first) == ["Ann", "Blue", "Yellow"]


@pytest.mark.parametrize("draft", [7, [], {}, {"base": [], "seating": {}}, {"base": "x", "seating": None}])
def test_a_bad_draft_is_ignored(forms, draft):
    first, _ = forms
    entries = first.game.entries
    first.app.navigator.top.draft = lambda: draft
    first.reload()
    first.tap("Done")
    assert first.game.entries == entries


def test_a_page_in_play_says_that_another_has_deleted_its_game(pages):
    first, second = pages
    second.do(second.app.navigator.top.record, Delete(True))
    first.catch_up()
    first.see("This game is deleted")
