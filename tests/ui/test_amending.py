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

ADD_SIX = ("play-menu", "log", "entry-forgotten.add", "choose-player blue", "entry.length 6")


@pytest.fixture
def won(phone):
    start_game(phone, ["Red", "Blue"])
    phone.taps_in_turn("claim red 3", "claim blue 2", "claim blue 1", "log", "entries.line 3", "entry.remove", "back")
    finish_game(phone, {"Red": [], "Blue": []}, "Red")
    return phone


def test_taking_back_the_reopening_drops_the_whole_amendment(won):
    won.taps_in_turn("verdict-amend", *ADD_SIX, "entries.line 8 log-reopened", "corrections-drop")
    assert (won.game.stage, judge(won.game.position)) == ("finished", won.game.verdict)
    won.tap("corrections-drop.undo")
    assert won.game.altered
    assert won.game.position.holdings[won.game.players[1].id].route_points == 17


def test_a_stored_game_whose_entries_outran_its_verdict_opens_as_an_amendment(won):
    won.taps_in_turn("verdict-amend", *ADD_SIX, "back")
    session = won.app.navigator.top.session
    unopened = Entry(new_id(), now(), OWNER, Undo(session.game.entries[session.game.judged].id))
    won.run(session._update(lambda game: game.plus(unopened)))
    assert (session.game.stage, session.game.altered) == ("scoring", True)
    won.taps_in_turn("scoring-finish")
    won.see("Blue wins")


def test_a_second_amendment_leaves_the_record_of_the_first(won):
    won.taps_in_turn("verdict-amend", *ADD_SIX, "back", "scoring-finish")
    won.taps_in_turn(
        "verdict-amend", "play-menu", "log", "entries.line 9", "entry.move-to red", "entries.line 9", "entry.remove"
    )
    won.taps_in_turn("back", "play-menu", "play-players")
    won.fill("seating-name blue", "Bo")
    won.taps_in_turn("done", "scoring-finish")
    assert [tuple(amendment_changes(amendment)) for amendment in amendments(won.game)] == [
        ("Blue: route of 6",),
        ("Red: route of 6, corrected from Bo’s route of 6", "Red: removed route of 6", "Players: Red and Bo"),
    ]
    (line,) = (line for line in log(won.game) if isinstance(line.entry.action, Forgotten))
    assert (sentence(won.game, line), line.struck, line.first) == ("Red: route of 6", True, "Bo’s route of 6")


def test_a_player_who_left_keeps_their_name_in_the_log(phone):
    start_game(phone, ["Red", "Blue", "Green"])
    phone.taps_in_turn("claim green 2", "play-menu", "play-players", "color green", "done", "play-flags")
    phone.see("Green: route of 2")


def test_what_a_verdict_closed_is_not_offered_back(won):
    won.taps_in_turn("verdict-amend", "play-menu", "log", "entries.line 3")
    won.see("A verdict was given after this")
    won.see_no("Bring it back")


def test_redo_after_undoing_amend(won):
    won.taps_in_turn("verdict-amend", "undo")
    assert won.game.stage == "finished"
    won.tap("scoring-undone.redo")
    won.see("Amending")


@pytest.mark.parametrize("way_out", [["back"], ["scoring-finish"], ["play-menu", "home"]])
def test_opening_amend_to_look_leaves_no_trace(won, way_out):
    session, lines = won.app.navigator.top.session, log(won.game)
    won.tap("verdict-amend")
    assert (session.game.amending, session.game.altered) == (True, False)
    won.taps_in_turn(*way_out)
    assert (session.game.stage, len(session.game.verdicts), log(session.game)) == ("finished", 1, lines)
    assert won.shows("Red wins") or "home" in way_out


def test_leaving_keeps_an_amendment_that_changed_something(won):
    session = won.app.navigator.top.session
    won.taps_in_turn("verdict-amend", *ADD_SIX, "back", "back")
    assert (won.app.navigator.routes, session.game.altered) == ([ToHome()], True)


def test_back_leaves_even_if_nothing_can_be_saved(won, monkeypatch):
    won.tap("verdict-amend")
    monkeypatch.setattr(won.library.store, "write", AsyncMock(side_effect=StorageError("The disk is full.")))
    won.back()
    assert won.app.navigator.routes == [ToHome()]
    won.see("That was not saved. The disk is full.")


def test_one_page_does_not_close_or_undo_an_amendment_under_another(pages):
    first, second = pages
    first.tap("claim red 3")
    finish_game(first, {"Red": [], "Blue": []}, "Red")
    first.tap("verdict-amend")
    second.taps_in_turn("back")
    assert first.game.amending
    second.go(f"game/{first.game.id}")
    second.taps_in_turn(*ADD_SIX)
    first.catch_up()
    assert first.find("undo").disabled


def test_a_stored_verdict_that_repeats_the_last_is_no_amendment(won):
    assert amendments(won.game.supposing(Stage("scoring"), Finish(won.game.verdict))) == []


def test_a_shared_ruling_says_what_was_amended(won):
    won.taps_in_turn("verdict-amend", *ADD_SIX, "back", "scoring-finish")
    shared = []
    won.app.browser.present, won.app.browser._send = True, lambda kind, **fields: shared.append(fields)
    won.tap("verdict-share")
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
    phone.taps_in_turn(
        "scoring-next tickets-hand red",
        "scoring-next tickets-hand blue",
        "scoring-next scoring-bonuses",
        "scoring-finish",
    )
    phone.run(
        phone.library.change_settings(lambda settings: replace(settings, own_editions=(replace(own, trains=30),)))
    )
    phone.tap("verdict-rematch")
    phone.see("End game")
    assert phone.game.edition == replace(own, trains=30).with_bonus("longest_path", False)


def test_a_note_being_typed_survives_a_reload(won):
    won.taps_in_turn("verdict-details", "history-note.add")
    won.fill("history-note", "Close one")
    won.reload()
    won.tap("history-save")
    assert won.game.note == "Close one"
