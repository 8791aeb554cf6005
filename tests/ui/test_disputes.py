"""Settle a tie, Measure a path, the reveal, Recount, Does it matter? and sharing, on the real screens."""

from dataclasses import replace

import pytest

from companion.rules.edition import editions
from companion.rules.own_edition import own_bonus, own_edition
from companion.rules.position import CARD, Player, Position, Route, Ticket
from companion.rules.reveal import beats
from companion.rules.verdict import judge
from companion.ui.bounce import Bounce
from tests.simulator import game_of, play, store
from tests.ui.pocket import Pocket


def tap(pocket, *names):
    for name in names:
        pocket.tap(name)


def opened(pocket, position, stage="finished"):
    pocket.go(f"game/{pocket.run(store(pocket.club, game_of(position, stage)))}")


def close_game():
    """Ann 19 + 10 = 29, Bo 17 + 9 = 26."""
    facts = [Route("a", 6), Route("a", 3), Route("b", 5), Route("b", 4), Ticket("b", 9, completed=True)]
    players = Player("a", "red", "Ann"), Player("b", "blue", "Bo")
    return Position(editions()["usa"], players, {f"e{n}": fact for n, fact in enumerate(facts)}, {("a", CARD): 1})


def mark(pocket, *routes):
    for route in routes:
        tap(pocket, "List by city", route.split(" – ")[0], route)


def settling_in(pocket, edition, *colors):
    pocket.tap("Settle a tie")
    pocket.do(setattr, pocket.app.trail.top, "edition", edition)
    tap(pocket, *colors, "Settle it")


def test_a_tie_on_tickets_takes_six_taps_and_each_further_step_at_most_two(pocket):
    tap(pocket, "Settle a tie", "Red", "Blue", "Settle it", "3", "4")
    pocket.see("Tickets completed: Blue has 4 and Red has 3, so Blue wins.")
    assert pocket.taps == 6
    pocket.tap("Done")
    settling_in(pocket, editions()["europe"].with_house_tiebreak("longest_path"), "Red", "Blue")
    for answers in (("3", "3"), ("1", "1"), ("Neither holds it",), ("45", "31")):
        pocket.see_no("The ruling")
        tap(pocket, *answers)
    pocket.see("Length of path (house rule): Red has a path of 45 and Blue has a path of 31, so Red wins.")


@pytest.mark.parametrize(
    ("before", "answer", "waiting"),
    [(["3"], "3", "How many tickets did Blue complete?"), (["3", "3"], "Red holds it", "Who holds the Longest Path")],
)
def test_a_bounced_finger_does_not_answer_the_question_that_appears_under_it(pocket, before, answer, waiting):
    tap(pocket, "Settle a tie", "Red", "Blue", "Settle it", *before)
    pocket.app.bounce = Bounce(lambda: 0)
    pocket.app.bounce.same_spot(0.1)
    pocket.tap(answer)
    pocket.see(waiting)
    pocket.app.bounce.same_spot(0.6)
    pocket.tap(answer)
    pocket.see_no(waiting)


@pytest.mark.parametrize("edition", editions().values(), ids=editions())
def test_every_edition_climbs_its_whole_ladder(pocket, edition):
    settling_in(pocket, edition.with_house_tiebreak("later_seat"), "Red", "Blue")
    for step in edition.steps:
        tap(pocket, *(["Both hold it"] if step == "longest_path_card" else ["2", "2"]))
    tap(pocket, "2nd", "1st")
    pocket.see("Starting order (house rule): Red started 2nd and Blue started 1st, so Red wins.")


def test_five_level_players_and_back_one_answer_at_a_time(pocket):
    tap(pocket, "Settle a tie", "Red", "Blue", "Green", "Black", "Pink")
    assert pocket.find("White").disabled
    tap(pocket, "Settle it", *"44421", "Red", "Green", "Red and Green hold it")
    pocket.see("Red and Green share the win")
    pocket.back()
    pocket.see("Red, Blue and Green are still level")
    pocket.back()
    pocket.see("How many tickets did Pink complete?")
    tap(pocket, "Another number", "2", "0", "Done")
    pocket.see("Pink wins")


def test_too_many_players_for_the_box_cannot_go_on(pocket):
    tap(pocket, "Settle a tie", "Red", "Blue", "Green", "Black", "Edition:", "Nordic Countries")
    pocket.see("Nordic Countries takes 3 players at most.")
    assert pocket.find("Settle it").disabled


def test_a_tables_own_count_can_be_negative(pocket):
    edition = own_edition("Attic", 30, {1: 1}, [own_bonus("free", "Tolls")], ["fewest:counts.tolls"])
    settling_in(pocket, edition, "Red", "Blue")
    tap(pocket, "0", "Another number", "Minus", "4", "Done")
    pocket.see("Tolls (fewest wins): Blue has −4 and Red has 0, so Blue wins.")


def test_it_starts_on_the_last_box_and_each_thing_on_trust_can_be_checked(pocket):
    opened(pocket, play(1, "nordic"), "play")
    pocket.do(pocket.app.go_home)
    tap(pocket, "Settle a tie", "Red", "Blue", "Settle it", "3", "3", "4", "5", "Measure a path")
    mark(pocket, "Bergen – Oslo")
    pocket.back()
    pocket.see("Longest paths on the map: Red 4.")
    pocket.tap("Check a ticket")
    pocket.see("Tap the ticket’s first city")
    pocket.see("Red, path of 4")
    pocket.back()
    tap(pocket, "Change Length of path", "4", "2")
    pocket.see("Red wins")
    pocket.tap("Score the finished game")
    pocket.see("Who is playing?")


def test_a_path_is_summed_without_its_branch_and_compared(pocket):
    tap(pocket, "Measure a path", "Red")
    mark(pocket, "Denver – Phoenix", "Denver – Helena", "Denver – Omaha", "Chicago – Omaha")
    pocket.see("Red’s longest path: 13 trains")
    pocket.tap("Details")
    pocket.see("Not counted: Denver – Helena.")
    tap(pocket, "Close", "Add a colour", "Blue")
    mark(pocket, "Miami – New Orleans", "Denver – Phoenix")
    pocket.see("Moved Denver – Phoenix from Red.")
    pocket.see("Red has the longest path, 12 to 6.")
    pocket.tap("Undo")
    mark(pocket, "Miami – New Orleans")
    pocket.see("Blue, path of 0")
    pocket.see("Red, path of 13")


def test_more_routes_than_trains_are_refused(pocket):
    tap(pocket, "Measure a path", "Edition:", "New York", "Red")
    links = editions()["new-york"].map.links
    for link in sorted(links, key=lambda link: -links[link][0].length)[:5]:
        mark(pocket, " – ".join(link))
    pocket.see("and a player has 15")


def test_a_ticket_shows_its_gap_and_then_its_line(pocket):
    tap(pocket, "Measure a path", "Red")
    mark(pocket, "Denver – Santa Fe")
    tap(pocket, "Check a ticket", "List by city", "Denver", "List by city", "El Paso")
    pocket.see("The nearest line lacks El Paso – Santa Fe.")
    mark(pocket, "El Paso – Santa Fe")
    pocket.see("Completed: Denver – El Paso")
    pocket.tap("Another ticket")
    pocket.see("Tap the ticket’s first city")


def test_a_ticket_can_end_in_a_country(pocket):
    tap(pocket, "Measure a path", "Edition:", "Switzerland", "Red")
    tap(pocket, "List by city", "Genève", "France – Genève")
    tap(pocket, "Check a ticket", "List by city", "Genève", "List by city", "France")
    pocket.see("Completed: Genève – France")


@pytest.mark.parametrize("edition", ["usa", "europe", "germany", "london"])
def test_the_reveal_plays_every_step_from_the_table_and_ends_on_the_verdict(pocket, edition):
    position = play(2, edition)
    opened(pocket, position)
    pocket.tap("Replay the reveal")
    for step, beat in enumerate(beats(position.edition, judge(position))):
        assert pocket.app.trail.top.table.reveal == step
        pocket.see(beat.title)
        pocket.see(f"Ann has {beat.totals['p0']}")
        pocket.tap(pocket.buttons()[-1].label)
    pocket.see("Any doubts?")


def test_the_reveal_goes_back_follows_another_phone_and_can_be_skipped(pocket):
    opened(pocket, close_game())
    tap(pocket, "Replay the reveal", "Turn over", "Previous step")
    pocket.see("Bo has 17")
    pocket.do(pocket.app.trail.top.table.show_reveal, 99)
    pocket.see("Ann wins")
    pocket.tap("Skip")
    pocket.see("Any doubts?")


def test_a_recount_in_play_fixes_the_app_and_can_be_undone(pocket):
    opened(pocket, close_game(), "play")
    pocket.go(f"recount/{pocket.game.id}")
    pocket.see_no("Final totals")
    tap(pocket, "2", "6", "Next figure", "3", "2", "Compare", "Add a route of 4")
    pocket.see("The board and the app agree")
    assert pocket.game.position.holdings["a"].route_points == 26
    pocket.tap("Undo")
    pocket.see("Ann's route of 4 was never entered.")


def test_a_wrong_marker_changes_nothing_in_the_game(pocket):
    opened(pocket, close_game())
    before = pocket.game
    tap(pocket, "Recount", "2", "0", "Next figure", "3", "6", "Compare")
    pocket.see("The marker is wrong, and the app is right")
    pocket.tap("I moved it to 29")
    pocket.see("The board and the app agree")
    assert pocket.game == before


def test_markers_that_stopped_at_the_routes_are_noticed(pocket):
    opened(pocket, close_game())
    tap(pocket, "Recount", "1", "9", "Marker of Bo", "1", "7", "Compare", "Compare with the routes alone")
    pocket.see("Checked for everyone.")


def test_a_fix_to_a_finished_game_is_an_amendment_that_keeps_the_old_verdict(pocket):
    opened(pocket, close_game())
    tap(pocket, "Recount", "Marker of Bo", "3", "3", "Next figure", "3", "2", "Compare", "Add a route of 4", "Undo")
    assert pocket.game.stage == "finished"
    tap(pocket, "Add a route of 4", "Show the verdict")
    pocket.see("Bo wins")
    pocket.see("Before: Ann won. Ann 29, Bo 26.")


def test_a_fix_that_leaves_a_question_open_goes_to_final_scoring(pocket):
    position = next(p for seed in range(99) if (p := play(seed)).holdings["p0"].trains_left >= 1)
    opened(pocket, position)
    left = position.holdings["p0"].trains_left - 1
    tap(pocket, "Recount", "Trains left of Ann", *str(left), "Compare", "Add a route of 1", "Show the verdict")
    pocket.see("Amending")
    assert len(pocket.game.verdicts) == 1


def test_what_if_flips_calls_and_leaves_the_game_alone(pocket):
    opened(pocket, close_game())
    before = pocket.game
    pocket.tap("Does it matter?")
    pocket.see("If Bo shared the Longest Path card. Bo would win.")
    tap(pocket, "Calls of Bo", "If Bo's 9-point ticket had failed")
    pocket.see("It does not matter\nAnn would still win")
    pocket.tap("If Bo held the Longest Path card alone")
    pocket.see("Bo 18, −8")
    tap(pocket, "If Bo's 9-point ticket had failed")
    pocket.see("It matters\nBo would win")
    pocket.tap("Back to the game as scored")
    pocket.see("As scored\nAnn wins")
    assert pocket.game == before


def test_what_if_shows_at_most_three_calls_or_says_that_none_matters(pocket):
    opened(pocket, next(p for seed in range(999) if judge(p := play(seed)).first_place_tie))
    pocket.tap("Does it matter?")
    assert sum(button.label.startswith("If ") for button in pocket.buttons()) == 3
    pocket.see("more call")
    rout = replace(close_game(), facts={f"e{n}": Route("a", 6) for n in range(4)} | {"b": Route("b", 1)})
    pocket.go(f"what_if/{pocket.run(store(pocket.club, game_of(rout, game_id='0' * 16)))}")
    pocket.see("No single call changes the winner")
    pocket.see("Taking away an unnamed route takes only its points.")


@pytest.mark.parametrize("stage", ["play", "scoring"])
def test_neither_tool_gives_a_total_or_a_ticket_away_early(pocket, stage):
    opened(pocket, close_game(), stage)
    pocket.go(f"what_if/{pocket.game.id}")
    pocket.see("No result yet")
    pocket.go(f"recount/{pocket.game.id}")
    pocket.see("Marker of Bo, not given, the app has 17")
    pocket.see_no("Final totals")


def test_sharing_sends_the_map_only_where_routes_are_named(pocket):
    sent = []
    for number, position in enumerate((play(1), close_game())):
        pocket.go(f"game/{pocket.run(store(pocket.club, game_of(position, game_id=f'{number:016}')))}")
        browser = pocket.app.browser
        browser.present, browser._send = True, lambda kind, **fields: kind == "share" and sent.append(fields)
        pocket.tap("Share")
        assert all(line.text in sent[-1]["text"] for line in pocket.game.verdict.ruling)
    assert [fields["svg"].count("<svg") for fields in sent] == [2, 1]


def test_without_a_page_script_the_text_is_offered(pocket):
    tap(pocket, "Settle a tie", "Red", "Blue", "Settle it", "3", "4", "Share")
    pocket.see("Taken on trust. Red and Blue have the same total")
    assert not pocket.find("Copy text").disabled


def test_each_tool_works_on_a_turned_phone(tmp_path):
    with Pocket(tmp_path, size=(740, 360)) as pocket:
        tap(pocket, "Measure a path", "Red")
        mark(pocket, "Denver – Omaha")
        pocket.see("Red’s longest path: 4 trains")
        opened(pocket, close_game())
        tap(pocket, "Recount", "2", "9", "Compare", "Done", "Does it matter?", "If Bo shared")
        pocket.see("It matters")
