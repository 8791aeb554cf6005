"""Undo reverses the last tap on its own page, all of it and nothing else."""

from dataclasses import replace

import pytest

from companion.clock import now
from companion.rules.game.entries import OWNER, Change, Count, Entry, Redo, Remove, Rules, Undo, new_id
from companion.rules.model.facts import Route
from companion.rules.model.position import PATH
from companion.wording import say
from tests.browser.flows import claim, start_game
from tests.ui.headless import HeadlessPhone


def routes(phone):
    position = phone.game.position
    return [f"{say(position.player(route.player))} {route.length}" for route in position.facts.values()]


def record(phone, *actions, tap=None):
    phone.do(lambda: phone.app.navigator.top.record(*actions, tap=tap))


@pytest.fixture
def playing(phone):
    start_game(phone, ["Red", "Blue"])
    return phone


def test_a_tap_that_the_game_holds_is_not_recorded_again(playing):
    route = Route(playing.game.players[0].id, 3)
    for _ in range(2):
        record(playing, route, tap="0123456789ab")
        playing.restart()
    assert [entry.action for entry in playing.game.entries] == [route]
    playing.tap("undo")
    record(playing, route, tap="0123456789ab")
    assert routes(playing) == []


@pytest.mark.parametrize(
    ("taps", "before", "after", "said"),
    [
        (
            ["entry.remove", "entries.line 1", "entry-remedy.bring-back"],
            [],
            ["Red 3"],
            "Red: brought back route of 3 +4",
        ),
        (
            ["entry.length 5", "entries.line 3 log-line red log-corrected", "entry-remedy.uncorrect"],
            ["Red 5"],
            ["Red 3"],
            "Red: took back route of",
        ),
    ],
)
def test_undo_and_redo_follow_the_logs_buttons(playing, taps, before, after, said):
    claim(playing, "Red", 3)
    claim(playing, "Blue", 2)
    playing.taps_in_turn("log", "entries.line 1", *taps)
    playing.see(said)
    for button, expected in [("undo", before), ("redo", after), ("undo", before), ("undo", ["Red 3"])]:
        playing.tap(button)
        assert routes(playing) == [*expected, "Blue 2"]
    playing.tap("undo")
    assert routes(playing) == ["Red 3"]


def test_an_undone_claim_that_is_brought_back_is_the_next_to_undo(playing):
    claim(playing, "Red", 3)
    playing.taps_in_turn("undo", "claim blue 2", "log", "entries.line 1", "entry-remedy.bring-back", "undo")
    assert routes(playing) == ["Blue 2"]


def test_one_tap_of_several_entries_is_one_undo_and_one_redo(playing):
    claim(playing, "Red", 3, 4)
    (first, route), (second, _) = playing.game.position.facts.items()
    record(playing, Remove(second), Change(first, replace(route, length=5)))
    playing.tap("undo")
    assert routes(playing) == ["Red 3", "Red 4"]
    playing.restart()
    playing.tap("redo")
    assert routes(playing) == ["Red 5"]


def test_what_changes_nothing_is_not_recorded(playing):
    claim(playing, "Red", 3)
    game = playing.game
    ((key, route),) = game.position.facts.items()
    record(playing, Change(key, route), Rules(game.edition), Count(route.player, PATH, None))
    assert playing.game.entries == game.entries


def test_a_superseded_count_cannot_clear_the_current_one(playing):
    red = playing.game.players[0].id
    for action in (Count(red, PATH, 3), Route(red, 6), Count(red, PATH, 6)):
        record(playing, action)
    playing.taps_in_turn("log", "entries.line 1 log-line red log-count ask-longest_path.inline 3")
    playing.see("A later entry has replaced this one.")
    playing.see_no("Clear it")
    playing.taps_in_turn("ok", "entries.line 3 log-line red log-count ask-longest_path.inline 6", "entry-remedy.clear")
    assert playing.game.position.counts == {}
    playing.taps_in_turn("entries.line 3 log-line red log-count.cleared", "entry-remedy.take-back")
    assert playing.game.position.counts == {(red, PATH): 6}


def test_each_page_undoes_its_own_taps_also_after_a_reload(pages):
    first, second = pages
    first.tap("claim red 3")
    second.reload()
    assert second.find("undo").disabled
    second.tap("claim blue 4")
    first.reload()
    first.tap("undo")
    assert routes(first) == ["Blue 4"]
    assert first.find("undo").disabled
    second.catch_up()
    assert second.find("redo").disabled
    first.tap("redo")
    second.taps_in_turn("undo")
    assert routes(first) == ["Red 3"]


def test_a_new_tab_goes_on_from_where_the_others_were(pages):
    first, second = pages
    first.tap("claim red 3")
    second.taps_in_turn("claim blue 4", "claim blue 5", "undo")
    with HeadlessPhone(first.folder, page_id=new_id(4), beside=first) as later:
        later.tap("redo")
        assert routes(later) == ["Red 3", "Blue 4", "Blue 5"]
        later.taps_in_turn("undo", "undo", "undo")
        assert routes(later) == []


def test_undoing_a_correction_leaves_another_pages_correction_of_the_same_route(pages):
    first, second = pages
    first.taps_in_turn("claim red 3", "log", "entries.line 1", "entry.move-to blue")
    second.taps_in_turn("log", "entries.line 1 log-line blue", "entry.length 5")
    first.taps_in_turn("undo")
    assert routes(first) == ["Red 5"]
    second.taps_in_turn("undo")
    assert routes(first) == ["Red 3"]


def test_undoing_an_option_leaves_another_pages_option(pages):
    first, second = pages
    record(first, Rules(first.game.edition.with_bonus("longest_path", False)))
    record(second, Rules(second.game.edition.with_house_tiebreak("later_seat")))
    first.taps_in_turn("undo")
    assert first.game.edition == first.game.setup.edition.with_house_tiebreak("later_seat")


def test_entries_from_before_ids_named_taps_undo_one_at_a_time(playing):
    red, session = playing.game.players[0].id, playing.app.navigator.top.session
    old = {"a": Route(red, 1), "b": Route(red, 2), "c": Route(red, 3), "d": Undo("c"), "e": Undo("b"), "f": Redo("b")}
    entries = [Entry(key, now(), OWNER, action) for key, action in old.items()]
    playing.run(session._update(lambda game: game.plus(*entries)))
    with HeadlessPhone(playing.folder, page_id=new_id(4), beside=playing) as served:
        served.tap("redo")
        assert routes(served) == ["Red 1", "Red 2", "Red 3"]
        served.taps_in_turn("undo", "undo")
        assert routes(served) == ["Red 1"]


def test_a_removal_that_was_taken_back_says_that_it_would_remove_again(phone):
    start_game(phone)
    phone.taps_in_turn(
        "claim red 3", "log", "entries.line 1", "entry.remove", "undo", "entries.line 2 log-line red log-removed"
    )
    phone.taps_in_turn("entry-remedy.remove-again")
    assert phone.game.position.facts == {}
