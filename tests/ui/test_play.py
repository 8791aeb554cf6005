import asyncio
import re

from companion.rules.board import load_board
from companion.ui.bounce import Bounce
from companion.ui.game.play import Play
from tests.browser.flows import claim, enter_tickets, finish_game, start_game
from tests.ui.pocket import Pocket


def test_a_claim_shows_score_trains_and_lead_in_seat_order(pocket):
    start_game(pocket, ["Blue", "Red"])
    claim(pocket, "Red", 3, 4, 6, 2)
    rows = [button.label for button in pocket.buttons() if "trains left" in button.label]
    assert rows == ["Blue, 0 points, 45 trains left", "Red, 28 points, 30 trains left, leads"]
    pocket.see("Red: route of 2 +2")


def test_a_bounce_counts_once_and_two_deliberate_taps_twice(pocket):
    start_game(pocket)
    pocket.app.bounce = Bounce(iter([0, 0.1, 0.6]).__next__)
    claim(pocket, "Red", 3, 3, 3)
    pocket.see("Red, 8 points")


def test_the_pages_timing_of_a_finger_stands_over_the_time_of_arrival():
    bounce = Bounce(lambda: 0)
    assert not bounce.is_bounce("car")
    bounce.same_spot(0.5)
    assert not bounce.is_bounce("car")
    bounce.same_spot(0.1)
    assert bounce.is_bounce("what appeared under the finger")
    assert not bounce.is_bounce("another car")


def test_too_few_trains_is_refused_with_a_way_to_the_fix(pocket):
    start_game(pocket)
    claim(pocket, "Red", 6, 6, 6, 6, 6, 6, 6, 1)
    pocket.see("Last round. Everyone plays once more, Red last.")
    claim(pocket, "Red", 5)
    pocket.see("Red has 2 trains left of 45, too few for a route of 5.")
    for name in ("Check Red’s entries", "Red: route of 6", "Move to Blue", "Back", "Red claims 5"):
        pocket.tap(name)
    pocket.see("Red, 101 points, 3 trains left")
    pocket.see_no("Last round")


def test_a_flagged_entry_stands_before_the_verdict_until_it_is_fixed(pocket):
    start_game(pocket)
    claim(pocket, "Red", *[6] * 8)
    pocket.tap("add it, flagged")
    pocket.see("Log: 1 to fix")
    finish_game(pocket, {"Red": [], "Blue": []}, "Red")
    pocket.see_no("wins")
    for name in ("Fix it", "Length 3", "Show the verdict"):
        pocket.tap(name)
    pocket.see("1st, Red, 119 points")


def test_a_removed_entry_can_be_brought_back_and_a_forgotten_one_added(pocket):
    start_game(pocket)
    claim(pocket, "Red", 4)
    for name in ("Log", "Red: route of 4", "Remove", "Red: route of 4, +7, removed", "Bring it back"):
        pocket.tap(name)
    for name in ("Add a forgotten route", "Blue", "Length 5", "Back"):
        pocket.tap(name)
    assert [holding.route_points for holding in pocket.game.position.holdings.values()] == [7, 10]


def test_players_change_during_the_game_and_names_are_remembered(pocket):
    start_game(pocket)
    claim(pocket, "Red", 6)
    pocket.tap("Menu")
    pocket.tap("Players")
    pocket.fill("Red’s name", " Ann ")
    for name in ("Green", "Change Red’s seat", "Later", "Play as blue", "Done", "Back"):
        pocket.tap(name)
    assert [(player.label, player.color) for player in pocket.game.players] == [
        ("Red", "red"),
        ("Ann", "blue"),
        ("Green", "green"),
    ]
    pocket.see("Ann, 15 points")
    pocket.back()
    start_game(pocket, ["Blue", "Black"])
    pocket.see("Ann claims 1")


def test_a_new_game_never_replaces_an_unfinished_one_and_the_app_opens_on_the_last_played(pocket):
    start_game(pocket)
    claim(pocket, "Red", 6)
    pocket.back()
    start_game(pocket, ["Green", "Black"])
    pocket.back()
    pocket.tap("Continue USA with Red and Blue")
    pocket.restart()
    pocket.see("Red, 15 points")


def test_the_printing_shows_its_set_up_and_is_remembered(pocket):
    pocket.tap("New game")
    pocket.see("Deal 4 tickets to each. Keep at least 2.")
    for name in ("2015 printing", "Red", "Blue", "Start", "Back", "New game"):
        pocket.tap(name)
    pocket.see("Deal 3 tickets to each. Keep at least 2.")


def test_the_ending_can_be_undone(pocket):
    start_game(pocket)
    pocket.tap("End game")
    pocket.tap("Undo")
    pocket.see("Red claims 1")


def test_half_entered_scoring_survives_and_shows_warnings_but_no_winner(pocket):
    start_game(pocket)
    claim(pocket, "Red", 6)
    claim(pocket, "Blue", 5, 5)
    pocket.tap("End game")
    for name in ("Next: Red", "Ticket of 9", "Failed"):
        pocket.tap(name)
    pocket.restart()
    pocket.see("9-point ticket, Failed, −9")
    pocket.see("keeps at least 2 tickets")
    for name in ("Next: Blue", "Next: Bonuses", "Longest path: Red", "6", "Longest path: Blue", "10"):
        pocket.tap(name)
    pocket.tap("Holds the card: Red")
    pocket.see(re.compile("gave Red the.*Blue.s path of 10"))
    pocket.see_no("wins")
    pocket.tap("Show the verdict")
    pocket.see("Blue wins")


def test_skipping_a_step_does_not_reach_the_verdict(pocket):
    start_game(pocket)
    for name in ("End game", "Step: Bonuses", "Show the verdict"):
        pocket.tap(name)
    pocket.see("Red’s tickets are not confirmed yet.")
    assert pocket.game.verdict is None


def test_a_finished_game_is_scored_from_a_lapped_marker_or_from_counts(pocket):
    start_game(pocket, button="Score a finished game")
    for name in ("1", "5", "Lapped 100"):
        pocket.tap(name)
    pocket.see("45 trains cannot earn exactly that")
    for name in ("Marker of Red", "5", "Lapped 100", "Count routes", "Routes of Blue"):
        pocket.tap(name)
    for name in ("More routes of 6", "More routes of 6", "More routes of 3", "Fewer routes of 6", "Done"):
        pocket.tap(name)
    enter_tickets(pocket, {"Red": [-20], "Blue": [22]})
    pocket.tap("Holds the card: Red")
    pocket.tap("Holds the card: Blue")
    pocket.tap("Show the verdict")
    assert [score.total for score in pocket.game.verdict.scores] == [95, 51]


def test_a_rematch_keeps_the_players_and_the_finished_game(pocket):
    start_game(pocket, ["Yellow", "Black"])
    claim(pocket, "Black", 1)
    finish_game(pocket, {"Yellow": [], "Black": []}, "Black")
    finished = pocket.game
    pocket.tap("Rematch")
    assert (pocket.game.players, pocket.game.entries) == (finished.players, ())
    pocket.go(f"game/{finished.id}")
    pocket.see("Black wins")


def test_a_second_process_loses_nothing_and_its_entries_show(pocket):
    start_game(pocket)
    with Pocket(pocket.folder) as other:
        claim(other, "Blue", 4)
    claim(pocket, "Red", 1)
    pocket.see("Blue, 7 points")
    pocket.see("Red, 1 point,")


def test_an_error_in_a_screen_is_shown_and_logged_and_the_app_goes_on(pocket, monkeypatch):
    start_game(pocket)
    pocket.strict = False
    with monkeypatch.context() as patch:
        patch.setattr(Play, "build", lambda _: 1 / 0)
        claim(pocket, "Red", 6)
        pocket.see("Something went wrong in the app (ZeroDivisionError)")
    pocket.tap("Try again")
    pocket.do(lambda: [][0])
    pocket.see("IndexError")
    pocket.tap("OK")
    claim(pocket, "Red", 1)
    pocket.see("Red, 16 points")
    assert ["ZeroDivisionError" in record for record in pocket.errors.records] == [True, False]


def test_keys_tapped_faster_than_they_are_saved_all_count_in_order(pocket, monkeypatch):
    start_game(pocket, button="Score a finished game")
    write = pocket.club.shelf.write

    async def slow_write(name, content):
        await asyncio.sleep(0.01)
        await write(name, content)

    def all_at_once(*names):
        async def send():
            keys = [pocket.find(name).content._i for name in names]
            await asyncio.gather(*(pocket.session.dispatch_event(key, "click", None) for key in keys))

        pocket.run(send())

    monkeypatch.setattr(pocket.club.shelf, "write", slow_write)
    all_at_once("7", "2", "Marker of Blue")
    pocket.see("Marker of Red, 72")
    pocket.tap("Count routes")
    pocket.tap("Routes of Blue")
    all_at_once(*["More routes of 6"] * 3)
    all_at_once(*["Fewer routes of 6"] * 2)
    pocket.see("Blue: 15 points")


def test_a_game_by_length_loads_no_board(pocket):
    load_board.cache_clear()
    start_game(pocket)
    claim(pocket, "Red", 3)
    pocket.restart()
    assert load_board.cache_info().currsize == 0
