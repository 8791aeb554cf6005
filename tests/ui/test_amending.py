"""Amending, the log and Rematch, on a game that Red won by 14 to 2."""

from dataclasses import replace
from unittest.mock import AsyncMock

import pytest

from companion.clock import now
from companion.rules.editions.printed import editions
from companion.rules.game.amendments import amendments
from companion.rules.game.entries import OWNER, Entry, Finish, Forgotten, Stage, Undo, new_id
from companion.rules.model.edition import TABLES_OWN
from companion.rules.model.facts import Player, Route
from companion.rules.scoring.verdict import judge
from companion.storage.file_store import StorageError
from companion.ui.shell.routes import ToHome
from companion.wording.log import amendment_changes, log, sentence
from tests.browser.flows import finish_game, start_game

ADD_SIX = ("Menu", "Log", "Add a forgotten route", "Blue", "Length 6")


@pytest.fixture
def won(phone):
    start_game(phone, ["Red", "Blue"])
    phone.taps_in_turn("Red claims 3", "Blue claims 2", "Blue claims 1", "Log", "Blue: route of 1", "Remove", "Back")
    finish_game(phone, {"Red": [], "Blue": []}, "Red")
    return phone


def test_taking_back_the_reopening_drops_the_whole_amendment(won):
    won.taps_in_turn("Amend", *ADD_SIX, "Reopened to amend", "Drop this amendment")
    assert (won.game.stage, judge(won.game.position)) == ("finished", won.game.verdict)
    won.tap("Undo")
    assert won.game.altered
    assert won.game.position.holdings[won.game.players[1].id].route_points == 17


def test_a_stored_game_whose_entries_outran_its_verdict_opens_as_an_amendment(won):
    won.taps_in_turn("Amend", *ADD_SIX, "Back")
    session = won.app.navigator.top.session
    unopened = Entry(new_id(), now(), OWNER, Undo(session.game.entries[session.game.judged].id))
    won.run(session._update(lambda game: game.plus(unopened)))
    assert (session.game.stage, session.game.altered) == ("scoring", True)
    won.taps_in_turn("Show the verdict")
    won.see("Blue wins")


def test_a_second_amendment_leaves_the_record_of_the_first(won):
    won.taps_in_turn("Amend", *ADD_SIX, "Back", "Show the verdict")
    won.taps_in_turn("Amend", "Menu", "Log", "Blue: route of 6", "Move to Red", "Red: route of 6, +15", "Remove")
    won.taps_in_turn("Back", "Menu", "Players")
    won.fill("Blue’s name", "Bo")
    won.taps_in_turn("Done", "Show the verdict")
    assert [tuple(amendment_changes(amendment)) for amendment in amendments(won.game)] == [
        ("Blue: route of 6",),
        ("Red: route of 6, corrected from Bo’s route of 6", "Red: removed route of 6", "Players: Red and Bo"),
    ]
    (line,) = (line for line in log(won.game) if isinstance(line.entry.action, Forgotten))
    assert (sentence(won.game, line), line.struck, line.first) == ("Red: route of 6", True, "Bo’s route of 6")


def test_a_player_who_left_keeps_their_name_in_the_log(phone):
    start_game(phone, ["Red", "Blue", "Green"])
    phone.taps_in_turn("Green claims 2", "Menu", "Players", "Green", "Done", "Log")
    phone.see("Green: route of 2")


def test_what_a_verdict_closed_is_not_offered_back(won):
    won.taps_in_turn("Amend", "Menu", "Log", "Blue: route of 1, +1")
    won.see("A verdict was given after this")
    won.see_no("Bring it back")


def test_redo_after_undoing_amend(won):
    won.taps_in_turn("Amend", "Undo")
    assert won.game.stage == "finished"
    won.tap("Redo")
    won.see("Amending")


@pytest.mark.parametrize("way_out", [["Back"], ["Show the verdict"], ["Menu", "Home"]])
def test_opening_amend_to_look_leaves_no_trace(won, way_out):
    session, lines = won.app.navigator.top.session, log(won.game)
    won.tap("Amend")
    assert (session.game.amending, session.game.altered) == (True, False)
    won.taps_in_turn(*way_out)
    assert (session.game.stage, len(session.game.verdicts), log(session.game)) == ("finished", 1, lines)
    assert won.shows("Red wins") or "Home" in way_out


def test_leaving_keeps_an_amendment_that_changed_something(won):
    session = won.app.navigator.top.session
    won.taps_in_turn("Amend", *ADD_SIX, "Back", "Back")
    assert (won.app.navigator.routes, session.game.altered) == ([ToHome()], True)


def test_back_leaves_even_if_nothing_can_be_saved(won, monkeypatch):
    won.tap("Amend")
    monkeypatch.setattr(won.library.store, "write", AsyncMock(side_effect=StorageError("The disk is full.")))
    won.back()
    assert won.app.navigator.routes == [ToHome()]
    won.see("That was not saved. The disk is full.")


def test_one_page_does_not_close_or_undo_an_amendment_under_another(pages):
    first, second = pages
    first.tap("Red claims 3")
    finish_game(first, {"Red": [], "Blue": []}, "Red")
    first.tap("Amend")
    second.taps_in_turn("Back")
    assert first.game.amending
    second.go(f"game/{first.game.id}")
    second.taps_in_turn(*ADD_SIX)
    first.catch_up()
    assert first.find("Undo").disabled


def test_a_stored_verdict_that_repeats_the_last_is_no_amendment(won):
    assert amendments(won.game.supposing(Stage("scoring"), Finish(won.game.verdict))) == []


def test_a_shared_ruling_says_what_was_amended(won):
    won.taps_in_turn("Amend", *ADD_SIX, "Back", "Show the verdict")
    shared = []
    won.app.browser.present, won.app.browser._send = True, lambda kind, **fields: shared.append(fields)
    won.tap("Share")
    (sent,) = (fields for fields in shared if "svg" in fields)
    for form in (sent["text"], sent["svg"]):
        assert "Blue: route of 6" in form
        assert "Before: Red won. Red 14, Blue 2." in form


def test_a_rematch_opens_on_play_with_the_own_edition_as_it_is_now(phone):
    usa = editions()["usa"]
    own = replace(usa, key="own-1", name="Ours", printings=(replace(usa.printing, source=TABLES_OWN),))
    players = [Player("r", "red"), Player("b", "blue")]
    session = phone.run(phone.library.start(own.with_bonus("longest_path", False), players, live=False))
    phone.run(session.record(Route("r", 3)))
    phone.go(f"game/{session.game.id}")
    phone.taps_in_turn("Next: Red", "Next: Blue", "Next: Bonuses", "Show the verdict")
    phone.run(
        phone.library.change_settings(lambda settings: replace(settings, own_editions=(replace(own, trains=30),)))
    )
    phone.tap("Rematch")
    phone.see("End game")
    assert phone.game.edition == replace(own, trains=30).with_bonus("longest_path", False)


def test_a_note_being_typed_survives_a_reload(won):
    won.taps_in_turn("Chart, note and export", "Add a note")
    won.fill("Note", "Close one")
    won.reload()
    won.tap("Save")
    assert won.game.note == "Close one"
