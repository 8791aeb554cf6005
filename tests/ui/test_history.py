import json
from datetime import date

import flet as ft
import pytest

from companion.exchange.sheet import read_sheet
from companion.history.dates import local
from companion.rules.entries import Note
from companion.ui.browser import Status
from tests.browser.flows import claim, start_game
from tests.history.seasons import Home, backup_of, played, season, then

GAME = next(season(1))


def duel(winner, loser, game_id):
    players = [{"name": winner, "routes": [6], "longest_path": 6}, {"name": loser}]
    return played({"edition": "usa", "players": players}, game_id)


def with_games(pocket, *games):
    Home(pocket.folder).add(*games)
    pocket.tap("History")


@pytest.fixture
def picker(monkeypatch):
    """Stands in for a native build's file dialogs."""

    class Picker:
        saved = offered = None

        async def save_file(self, file_name, src_bytes):
            Picker.saved = src_bytes
            return file_name

        async def pick_files(self, with_data):
            return [ft.FilePickerFile(1, "games.json", len(Picker.offered), bytes=Picker.offered)]

    monkeypatch.setattr(ft, "FilePicker", Picker)
    return Picker


def tickets(pocket):
    return [button.label for button in pocket.buttons() if " won" in button.label or "shared the win" in button.label]


def test_no_games_leads_to_a_new_one(pocket):
    pocket.tap("History")
    pocket.see("No games yet")
    pocket.tap("New game")
    assert pocket.app.trail.routes == ["home", "setup"]


def test_pages_reach_every_game_and_any_month(pocket):
    with_games(pocket, *season(25))
    seen = tickets(pocket)
    for _ in range(2):
        pocket.tap("Earlier")
        seen += tickets(pocket)
    assert len(set(seen)) == 25 and pocket.find("Earlier").disabled
    pocket.tap("By month")
    pocket.tap("June 2025")
    assert tickets(pocket) == seen[:10]


def test_filters_by_player_and_edition(pocket):
    europe = played(
        {"edition": "europe", "players": [{"name": "ann", "route_points": 1, "longest_path": 1}, {"name": "Di"}]}, "e"
    )
    with_games(pocket, duel("Ann", "Bo", "a"), duel("Bo", "Cy", "b"), europe)
    pocket.tap("Filter by player")
    pocket.tap("Ann")
    assert len(tickets(pocket)) == 2
    pocket.tap("Filter by edition")
    pocket.tap("Europe")
    assert [label[:7] for label in tickets(pocket)] == ["ann won"]


def test_an_unfinished_game_resumes_and_can_be_deleted(pocket):
    start_game(pocket)
    claim(pocket, "Red", 3)
    pocket.back()
    pocket.tap("History")
    pocket.tap("Records")
    pocket.see("No finished games yet")
    pocket.tap("Games")
    pocket.tap("Red and Blue, Unfinished")
    pocket.see("End game")
    pocket.back()
    pocket.tap("Delete the unfinished")
    pocket.tap("Delete it")
    pocket.see("No games yet")
    pocket.restart()
    pocket.see_no("Continue")


def test_note_date_and_sheet(pocket, picker):
    with_games(pocket, duel("Ann", "Bo", "a"))
    pocket.tap("Ann won")
    assert pocket.find("Log in BG Stats").content.url.url.startswith("https://app.bgstatsapp.com/")
    pocket.tap("Chart, note and export")
    pocket.see("ending with Ann 25, Bo 0")
    pocket.tap("Add a note")
    pocket.fill("Note", "The cat won")
    pocket.tap("Save")
    for name in ("Change the date", "Year before", "9 June 2024", "Export as a sheet"):
        pocket.tap(name)
    sheet = read_sheet(picker.saved)
    assert (sheet.note, local(sheet.played_at).date()) == ("The cat won", date(2024, 6, 9))
    assert sheet.verdict.winners[0].total == 25


def test_deleting_is_undone_at_once_or_later(pocket):
    with_games(pocket, duel("Ann", "Bo", "a"))
    for undo in (["Undo"], ["Deleted games", "Bring it back", "Back"]):
        for name in ("Ann won", "Chart, note and export", "Delete this game", "Delete it"):
            pocket.tap(name)
        assert pocket.app.trail.routes == ["home", "history"] and not tickets(pocket)
        for name in undo:
            pocket.tap(name)
        assert len(tickets(pocket)) == 1


def test_rename_merge_and_undo(pocket):
    with_games(pocket, duel("Rob/2", "Ann", "a"), duel("Bo", "Ann", "b"))
    for name in ("Players", "Rob/2, 1 win", "Merge with another player", "Bo"):
        pocket.tap(name)
    pocket.see("2 wins in 2 games")
    pocket.see("2 ahead · 0 behind")
    pocket.tap("Rename")
    pocket.fill("Name", "ann")
    pocket.tap("Merge with Ann")
    pocket.see("played each other in 2 games")
    pocket.tap("OK")
    pocket.tap("Rename")
    pocket.fill("Name", "Robert")
    pocket.tap("Save")
    pocket.tap("Their games")
    assert [label[:10] for label in tickets(pocket)] == ["Robert won"] * 2
    pocket.back()
    pocket.tap("Undo: Bo renamed to Robert")
    pocket.tap("Undo: Rob/2 merged with Bo")
    pocket.back()
    pocket.see("Rob/2, 1 win in 1 game")
    pocket.see("Bo, 1 win in 1 game")


def test_a_record_opens_its_game(pocket):
    with_games(pocket, duel("Ann", "Bo", "a"))
    pocket.tap("Records")
    pocket.tap("Highest score: 25, Ann")
    pocket.see("Ann wins")


def test_restoring_a_diverged_copy_asks_which_stands(pocket, picker):
    with_games(pocket, then(GAME, Note("mine")))
    picker.offered = backup_of([then(GAME, Note("theirs"))])
    for name in ("Back up or restore", "Restore or import", "Choose which stands", "Copy 2 stands", "Done"):
        pocket.tap(name)
    pocket.see("theirs")
    pocket.see_no("mine")
    pocket.see_no("Choose which stands")


def test_a_bad_file_is_named(pocket, picker):
    picker.offered = backup_of([GAME])[:-500]
    for name in ("History", "Restore a backup", "Restore or import"):
        pocket.tap(name)
    pocket.see("games.json: The backup is cut short")


def test_a_restore_does_not_pretend_when_the_browser_is_not_saving(pocket, picker):
    picker.offered = backup_of([GAME])
    pocket.app.browser.status = Status(offline_app=True, storage_warning="The storage is full.")
    for name in ("History", "Restore a backup", "Restore or import"):
        pocket.tap(name)
    pocket.see("The storage is full.")
    assert Home(pocket.folder).summaries() == []


def test_a_backup_holds_only_what_this_phone_may_see(pocket, picker):
    with_games(pocket, GAME)
    pocket.app.seen = lambda game: type(game)(game.setup)
    pocket.tap("Back up or restore")
    pocket.tap("Back up now")
    assert [list(game) for game in json.loads(picker.saved)["games"]] == [["setup"]]


def test_the_offline_app_reminds_until_a_backup_is_made(pocket, picker):
    with_games(pocket, GAME)
    pocket.back()
    pocket.see_no("backup")
    pocket.app.browser.status = Status(offline_app=True)
    pocket.do(pocket.app.go_home)
    pocket.see("No backup made here yet")
    for name in ("Back up", "Back up now", "Back"):
        pocket.tap(name)
    pocket.see("Last backup: ")
    pocket.see_no("may clear")
