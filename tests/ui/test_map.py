import math

import pytest

from companion.exchange.report import verdict_json
from companion.exchange.sheet import sheet_from
from companion.rules.board import load_board
from companion.rules.edition import editions
from companion.rules.position import Route
from tests.browser.flows import claim, claim_by_list, claim_on_map, middle_of, on_map, pick_tickets, start_game
from tests.known import name_of, scored_cases

SEATTLE = ("Helena", "Seattle")
ONE_FOR_EACH_BOARD = {edition.board: edition for edition in reversed(editions().values())}


def taps(pocket, *names):
    for name in names:
        pocket.tap(name)


def routes(pocket, player=0):
    return list(pocket.game.position.holdings[pocket.game.players[player].id].routes.values())


def tap_route(pocket, board, link, length, off=(0, 0)):
    x, y = middle_of(board.key, *link)
    pocket.tap_at(x + off[0], y + off[1])
    if pocket.shows("Which route?"):
        titles = [f"{' – '.join(names)}, {length} long" for names in (link, map(board.label, link))]
        pocket.tap(next(title for title in titles if pocket.shows(title)))


@pytest.mark.parametrize("edition", ONE_FOR_EACH_BOARD.values(), ids=ONE_FOR_EACH_BOARD)
def test_every_route_is_claimed_in_two_taps_by_a_finger_10_px_off(pocket, edition):
    start_game(pocket, edition=edition.name)
    taps(pocket, "Map", "Choose Red")
    board = load_board(edition.board)
    for turn, (link, tracks) in enumerate(board.links.items()):
        for length in {track.length for track in tracks}:
            before = pocket.taps
            tap_route(pocket, board, link, length, (10 * math.cos(turn), 10 * math.sin(turn)))
            assert pocket.taps - before <= 2
            assert routes(pocket) == [Route(pocket.game.players[0].id, length, link)]
            pocket.tap("Undo")


SMALLEST = {
    case["sheet"]["edition"]: case
    for case in sorted(scored_cases("usa", "europe", "more-editions"), key=lambda case: -len(str(case)))
}


@pytest.mark.parametrize("case", SMALLEST.values(), ids=name_of)
def test_a_known_game_tapped_in_gets_its_known_verdict(pocket, case):
    position = sheet_from(case["sheet"]).position
    edition, board = position.edition, position.edition.map
    taps(pocket, "New game", "Edition:", f"{edition.name}, 2 to", "More colours")
    for player in position.players:
        pocket.tap(player.color.capitalize())
        pocket.fill(f"{player.color.capitalize()}’s name", player.name)
    taps(pocket, "Start", "Map")
    for holding in position.holdings.values():
        taps(pocket, f"Choose {holding.player.name},", "Claim")
        for route in holding.routes.values():
            tap_route(pocket, board, route.cities, route.length)
        for station in holding.stations.values():
            taps(pocket, "Station", "List by city", station.city)
    taps(pocket, "Back", "End game")
    for holding in position.holdings.values():
        taps(pocket, f"Next: {holding.player.name}’s", "Pick by cities")
        pick_tickets(pocket, *(ticket.title for ticket in holding.tickets.values()))
    pocket.tap("Next: Bonuses")
    for (player, figure), count in position.figures.items():
        color = figure.removeprefix("passengers.").capitalize()
        taps(pocket, f"{color} passengers: {position.name(player)}", str(count))
    pocket.tap("Show the verdict")
    got = verdict_json(pocket.game.verdict)
    assert {key: got[key] for key in case["expect"]} == case["expect"]
    for sentence in verdict_json(sheet_from(case["sheet"]).verdict)["ruling"]:
        pocket.see(sentence)


def test_a_taken_route_is_refused_with_an_offer_to_move_it(pocket):
    start_game(pocket)
    pocket.tap("Map")
    claim_on_map(pocket, "usa", "Red", SEATTLE)
    claim_by_list(pocket, "Blue", SEATTLE)
    pocket.see("Red has Helena – Seattle, so Blue cannot claim it.")
    pocket.tap("Move it to Blue")
    assert (len(routes(pocket, 0)), len(routes(pocket, 1))) == (0, 1)
    pocket.tap_at(*middle_of("usa", *SEATTLE))
    pocket.tap("Remove")
    assert routes(pocket, 1) == []


def test_with_nobody_chosen_a_tap_asks_whose_it_is(pocket):
    start_game(pocket)
    pocket.tap("Map")
    pocket.tap_at(*middle_of("usa", *SEATTLE))
    pocket.tap("Claim for Blue")
    assert [route.cities for route in routes(pocket, 1)] == [SEATTLE]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (["Log", "Red: route of 6", "Name it"], []),
        (["Map", "Choose Red", "Name 1 unnamed"], []),
        (["Map", "Choose Red"], ["Yes"]),
        (["End game", "Map", "Choose Red"], []),
    ],
)
def test_a_route_is_named_later_without_counting_twice(pocket, before, after):
    start_game(pocket)
    claim(pocket, "Red", 6)
    taps(pocket, *before)
    pocket.tap_at(*middle_of("usa", *SEATTLE))
    taps(pocket, *after)
    assert [route.cities for route in routes(pocket)] == [SEATTLE]


def test_the_longest_path_so_far_is_summed_and_kept_apart_from_the_points(pocket):
    start_game(pocket)
    pocket.tap("Map")
    claim_on_map(pocket, "usa", "Red", SEATTLE, ("Denver", "Helena"))
    pocket.tap("Longest path")
    assert pocket.shows("6 + 4 = 10") or pocket.shows("4 + 6 = 10")
    taps(pocket, "Back", "Menu", "Show longest paths", "Close")
    pocket.see("Red, 22 points, 35 trains left · path 10, has the card")


@pytest.mark.parametrize(("players", "crossed"), [(3, True), (4, False)])
def test_the_map_crosses_out_a_double_that_closes(pocket, players, crossed):
    start_game(pocket, ["Red", "Blue", "Green", "Yellow"][:players])
    pocket.tap("Map")
    claim_by_list(pocket, "Red", ("Boston", "New York"))
    shapes = [shape for control in pocket.controls() for shape in getattr(control, "shapes", ())]
    assert any(shape.key.startswith("Cross") for shape in shapes) == crossed


def test_a_path_that_earns_nothing_says_so(pocket):
    start_game(pocket, edition="New York")
    pocket.tap("Map")
    claim_by_list(pocket, "Red", ("Chelsea", "Soho"))
    pocket.tap("Longest path")
    pocket.see("Path 4, no bonus in this game")


def test_secret_tickets_show_only_to_their_owner_and_a_clash_waits_for_the_reveal(pocket):
    start_game(pocket)
    pocket.tap("Map")
    claim_on_map(pocket, "usa", "Red", ("Denver", "Santa Fe"), ("El Paso", "Santa Fe"))
    pocket.tap("Back")
    before = pocket.text()
    for name, state in (("Red", "Completed, +4"), ("Blue", "Not yet")):
        taps(pocket, "Tickets", f"Show {name}’s tickets", "Add a ticket")
        pocket.see_no("In hand")
        pick_tickets(pocket, "Denver – El Paso")
        pocket.see(f"Denver – El Paso, {state}")
        assert "tickets/" not in str(pocket.app.trail.for_reload)
        pocket.tap("Hide tickets")
        assert pocket.text() == before
    taps(pocket, "End game", "Next: Red", "Next: Blue")
    pocket.see("entered 2 times, by Red and Blue")


def test_the_table_can_overrule_a_ticket_and_correct_its_value(pocket):
    start_game(pocket)
    pocket.tap("Map")
    claim_on_map(pocket, "usa", "Red", ("Denver", "Santa Fe"))
    taps(pocket, "Back", "End game", "Next: Red", "Pick by cities")
    pick_tickets(pocket, "Denver – El Paso")
    pocket.tap("Denver – El Paso, Failed")
    pocket.see("lacks El Paso – Santa Fe")
    taps(pocket, "Call it completed", "Denver – El Paso", "Value: 4", "5", "Done")
    taps(pocket, "Next: Blue", "Next: Bonuses", "Show the verdict")
    pocket.see("1st, Red, 17 points")
    pocket.see("overruled")


def test_a_ticket_that_unnamed_routes_could_complete_is_asked_about(pocket):
    start_game(pocket)
    claim(pocket, "Red", 2, 2)
    taps(pocket, "End game", "Next: Red", "Pick by cities", "Type another")
    pocket.fill("From", "denver")
    pocket.fill("To", "Miamy")
    pocket.tap("Next: its value")
    pocket.see("Did you mean Miami?")
    pocket.fill("To", "miami")
    taps(pocket, "Next: its value", "1", "4", "Done", "Done")
    taps(pocket, "Next: Blue", "Next: Bonuses", "Holds the card: Red", "Show the verdict")
    pocket.see("cannot tell whether Red's Denver – Miami was completed")
    taps(pocket, "Answer", "Call it failed", "Show the verdict")
    assert pocket.game.verdict.scores[0].total == 0


def test_a_station_is_built_by_a_tap_on_its_city(pocket):
    start_game(pocket, edition="Europe")
    taps(pocket, "Map", "Choose Red", "Station")
    pocket.tap_at(*on_map("europe", lambda layout: layout.places["Moskva"].at))
    pocket.see("Red: station in Moskva")


def test_a_tap_on_the_longest_path_tab_changes_nothing(pocket):
    start_game(pocket)
    taps(pocket, "Map", "Choose Red", "Longest path")
    pocket.see_no("List by city")
    pocket.tap_at(*middle_of("usa", *SEATTLE))
    assert pocket.game.entries == ()
    pocket.tap("Claim")
    pocket.tap_at(*middle_of("usa", *SEATTLE))
    assert len(routes(pocket)) == 1


BY_THE_LOG, BY_THE_TAB = ["Log", "Red: route of 4", "Name it"], ["Map", "Choose Red", "Name 1 unnamed"]


@pytest.mark.parametrize(
    ("way", "answer", "after"),
    [
        (BY_THE_LOG, "Change the 4 to this 6", [(6, SEATTLE)]),
        (BY_THE_LOG, "Pick another route", [(4, None)]),
        (BY_THE_TAB, "Change the 4 to this 6", [(6, SEATTLE)]),
        (BY_THE_TAB, "Add it as a new route", [(4, None), (6, SEATTLE)]),
    ],
)
def test_naming_a_route_with_one_of_another_length_asks(pocket, way, answer, after):
    start_game(pocket)
    claim(pocket, "Red", 4)
    taps(pocket, *way)
    pocket.tap_at(*middle_of("usa", *SEATTLE))
    assert [route.length for route in routes(pocket)] == [4]
    pocket.tap(answer)
    assert [(route.length, route.cities) for route in routes(pocket)] == after


def test_naming_a_route_with_one_that_is_held_asks(pocket):
    start_game(pocket)
    claim(pocket, "Red", 6)
    pocket.tap("Map")
    claim_on_map(pocket, "usa", "Blue", SEATTLE)
    taps(pocket, "Back", "Log", "Red: route of 6", "Name it")
    pocket.tap_at(*middle_of("usa", *SEATTLE))
    pocket.see("Blue has Helena – Seattle, so Red cannot claim it.")
    assert routes(pocket)[0].cities is None
    pocket.tap("name it, flagged")
    assert routes(pocket)[0].cities == SEATTLE


def test_one_undo_takes_back_the_whole_of_yes(pocket):
    start_game(pocket)
    claim(pocket, "Red", 6)
    taps(pocket, "Map", "Choose Red")
    pocket.tap_at(*middle_of("usa", *SEATTLE))
    before = routes(pocket)
    taps(pocket, "Yes", "Undo")
    assert routes(pocket) == before


@pytest.mark.parametrize("reload", [False, True])
def test_a_tap_after_the_last_route_is_named_asks_before_it_adds_one(pocket, reload):
    start_game(pocket)
    taps(pocket, "Red claims 6", "Map", "Choose Red", "Name 1 unnamed")
    pocket.tap_at(*middle_of("usa", *SEATTLE))
    if reload:
        pocket.reload()
    pocket.tap_at(*middle_of("usa", "El Paso", "Los Angeles"))
    pocket.see("Red has no unnamed route of 6")
    assert len(routes(pocket)) == 1


def test_yes_leaves_a_route_that_another_page_has_named_meanwhile(pages):
    first, second = pages
    first.taps_in_turn("Red claims 6", "Map", "Choose Red")
    first.tap_at(*middle_of("usa", *SEATTLE))
    second.taps_in_turn("Map", "Choose Red", "Name 1 unnamed")
    second.tap_at(*middle_of("usa", "El Paso", "Los Angeles"))
    first.taps_in_turn("Yes")
    first.see("changed meanwhile")
    assert [route.cities for route in routes(first)] == [("El Paso", "Los Angeles"), SEATTLE]


def test_naming_a_route_leaves_it_with_whoever_another_page_moved_it_to(pages):
    first, second = pages
    first.taps_in_turn("Red claims 6", "Log", "Red: route of 6", "Name it")
    second.taps_in_turn("Log", "Red: route of 6", "Move to Blue")
    first.tap_at(*middle_of("usa", *SEATTLE))
    assert (routes(first), [route.cities for route in routes(first, 1)]) == ([], [SEATTLE])
