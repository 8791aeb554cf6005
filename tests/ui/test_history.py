import csv
import json
from dataclasses import replace
from datetime import date

import flet as ft
import pytest

from companion.exchange.sheet import read_sheet
from companion.history.dates import local
from companion.rules.entries import Delete, Finish, Note, Stage
from companion.rules.position import Route, Ticket
from companion.ui import files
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


def test_a_backup_counts_only_if_it_was_handed_over_and_is_whole(pocket, picker, monkeypatch):
    async def declined(*_):
        return False

    with_games(pocket, GAME, duel("Ann", "Bo", "a"))
    pocket.tap("Back up or restore")
    with monkeypatch.context() as patch:
        patch.setattr(files, "save", declined)
        pocket.tap("Back up now")
    pocket.see("No backup made here yet")
    (pocket.folder / "games/a.json").unlink()
    (pocket.folder / "games/a.json").mkdir()
    pocket.tap("Back up now")
    pocket.see("a.json could not be read")
    assert len(json.loads(picker.saved)["games"]) == 1
    pocket.tap("OK")
    pocket.see("No backup made here yet")


def test_a_backup_says_that_it_lacks_other_phones_tickets(pocket, picker):
    with_games(pocket, GAME)
    pocket.app.holds = lambda game, player: False
    for name in ("Back up or restore", "Back up now"):
        pocket.tap(name)
    pocket.see_no("Not all of it")
    Home(pocket.folder).add(unfinished("live"))
    pocket.tap("Back up now")
    pocket.see("Tickets on other phones are secret")


def test_a_restore_names_the_game_that_it_deletes(pocket, picker):
    game = duel("Ann", "Bo", "a")
    with_games(pocket, game)
    picker.offered = backup_of([then(game, Delete(True))])
    for name in ("Back up or restore", "Restore or import"):
        pocket.tap(name)
    pocket.see("1 game moved to Deleted games, as in the file.")
    pocket.see("Jun 2025: Ann and Bo")
    for name in ("See Deleted games", "Bring it back", "Back"):
        pocket.tap(name)
    assert len(tickets(pocket)) == 1


def unfinished(game_id):
    return replace(duel("Ann", "Bo", game_id), entries=())


@pytest.mark.parametrize(
    ("theirs", "words"), [(Route("p2", 3), "Bo: route of 3"), (Ticket("p2", 17), "differ only in secret tickets")]
)
def test_which_stands_shows_what_differs_but_no_secret(pocket, theirs, words):
    game = then(unfinished("g"), Route("p1", 5))
    with_games(pocket, then(game, Ticket("p1", 9)), then(game, theirs))
    pocket.tap("Choose which stands")
    pocket.see(words)
    pocket.see_no("route of 5")
    pocket.see_no("-point ticket")


@pytest.mark.parametrize(("choice", "header"), [("With commas", "game,date,"), ("With semicolons", "game;date;")])
def test_the_spreadsheet_has_the_chosen_separator(pocket, picker, choice, header):
    with_games(pocket, GAME)
    for name in ("Back up or restore", "Export a spreadsheet", choice):
        pocket.tap(name)
    assert picker.saved.decode("utf-8-sig").startswith(header)


@pytest.mark.parametrize(("old", "new"), [("Jon", "John"), ("John", "Jon")])
def test_a_merge_does_not_reach_a_game_in_which_the_two_met(pocket, picker, old, new):
    met = then(duel(old, new, "met"), Delete(True))
    with_games(pocket, met, duel("Ann", old, "a"), duel("Ann", new, "b"))
    for name in ("Players", f"{old}, 0 wins", "Merge with another player", new, "Back", "Games", "Deleted games"):
        pocket.tap(name)
    for name in ("Bring it back", "Back"):
        pocket.tap(name)
    pocket.see(f"{old} won, {old}\u00a025 · {new}\u00a00")
    for name in ("Back up or restore", "Export a spreadsheet", "With commas", "Back", "Players"):
        pocket.tap(name)
    rows = csv.DictReader(picker.saved.decode("utf-8-sig").splitlines())
    assert [(row["player"], row["winner"]) for row in rows if row["game"] == "met"] == [(old, "1"), (new, "0")]
    pocket.see(f"{new}, 0 wins in 3 games")
    for name in (f"{old}, 1 win in 1 game", "Their games"):
        pocket.tap(name)
    assert len(tickets(pocket)) == 1
    pocket.back()
    pocket.tap(f"Undo: {old} merged with {new}")
    pocket.see("1 win in 2 games")


def test_of_equally_usual_spellings_one_with_a_small_particle_stands(pocket):
    with_games(pocket, *(duel(name, "Bo", f"g{n}") for n, name in enumerate(("De Vries", "de Vries", "de vries"))))
    pocket.tap("Players")
    pocket.see("de Vries, 3 wins")


def test_a_half_done_amendment_of_any_age_shows_on_home_and_in_history(pocket):
    *later, oldest = season(22)
    home = Home(pocket.folder)
    home.add(*later, oldest)
    home.record(oldest.id, Stage("scoring"), Ticket("p1", 5, completed=True))
    home.record(later[0].id, Note("another game changes"))
    pocket.restart()
    pocket.tap("History")
    pocket.see("Amendment unfinished")
    pocket.back()
    pocket.tap("Continue amending")
    assert pocket.game.id == oldest.id
    pocket.run(pocket.app.trail.top.table.record(then(pocket.game, Finish).entries[-1].action))
    pocket.do(pocket.app.go_home)
    pocket.see_no("Continue")
    pocket.tap("History")
    pocket.see_no("Amendment unfinished")


def test_home_hides_no_unfinished_game(pocket):
    for count, more in ((3, []), (5, ["2 more unfinished games"])):
        Home(pocket.folder).add(*(unfinished(f"g{number}") for number in range(count)))
        pocket.do(pocket.app.go_home)
        labels = [button.label for button in pocket.buttons()]
        assert sum(label.startswith("Continue") for label in labels) == 3
        assert [label for label in labels if "unfinished" in label] == more
    pocket.tap("2 more unfinished games")
    assert sum(", Unfinished" in button.label for button in pocket.buttons()) == 5
