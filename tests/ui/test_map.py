import math

import pytest

from companion.exchange.report import verdict_json
from companion.exchange.sheet import sheet_from
from companion.rules.editions.printed import editions
from companion.rules.mechanics.stations import Station
from companion.rules.model.board import load_board
from companion.rules.model.facts import Route
from companion.wording import say
from tests.browser.flows import claim, claim_by_list, claim_on_map, middle_of, on_map, pick_tickets, start_game
from tests.known import name_of, scored_cases

SEATTLE = ("Helena", "Seattle")
ONE_FOR_EACH_BOARD = {edition.board: edition for edition in reversed(editions().values())}


def taps(phone, *names):
    for name in names:
        phone.tap(name)


def routes(phone, player=0):
    return list(phone.game.position.holdings[phone.game.players[player].id].routes.values())


def tap_route(phone, board, link, length, off=(0, 0)):
    x, y = middle_of(board.key, *link)
    phone.tap_at(x + off[0], y + off[1])
    if phone.shows("Which route?"):
        titles = [f"{' – '.join(names)}, {length} long" for names in (link, map(board.label, link))]
        phone.tap(next(title for title in titles if phone.shows(title)))


@pytest.mark.parametrize("edition", ONE_FOR_EACH_BOARD.values(), ids=ONE_FOR_EACH_BOARD)
def test_every_route_is_claimed_in_two_taps_by_a_finger_10_px_off(phone, edition):
    start_game(phone, edition=edition.name)
    taps(phone, "Map", "Choose Red")
    board = load_board(edition.board)
    for turn, (link, tracks) in enumerate(board.links.items()):
        for length in {track.length for track in tracks}:
            before = phone.taps
            tap_route(phone, board, link, length, (10 * math.cos(turn), 10 * math.sin(turn)))
            assert phone.taps - before <= 2
            assert routes(phone) == [Route(phone.game.players[0].id, length, link)]
            phone.tap("Undo")


SMALLEST = {
    case["sheet"]["edition"]: case
    for case in sorted(scored_cases("usa", "europe", "more-editions"), key=lambda case: -len(str(case)))
}


@pytest.mark.parametrize("case", SMALLEST.values(), ids=name_of)
def test_a_known_game_tapped_in_gets_its_known_verdict(phone, case):
    position = sheet_from(case["sheet"]).position
    edition, board = position.edition, position.edition.map
    taps(phone, "New game", "Edition:", f"{edition.name}, 2 to", "More colours")
    for player in position.players:
        phone.tap(player.color.capitalize())
        phone.fill(f"{player.color.capitalize()}’s name", player.name)
    taps(phone, "Start", "Map")
    for holding in position.holdings.values():
        taps(phone, f"Choose {holding.player.name},", "Claim")
        for route in holding.routes.values():
            tap_route(phone, board, route.cities, route.length)
        for station in holding.facts_of(Station).values():
            taps(phone, "Station", "List by city", station.city)
    taps(phone, "Back", "End game")
    for holding in position.holdings.values():
        taps(phone, f"Next: {holding.player.name}’s", "Pick by cities")
        pick_tickets(phone, *(say(ticket) for ticket in holding.tickets.values()))
    phone.tap("Next: Bonuses")
    for (player, name), count in position.counts.items():
        color = name.removeprefix("passengers.").capitalize()
        taps(phone, f"{color} passengers: {position.player(player).name}", str(count))
    phone.tap("Show the verdict")
    got = verdict_json(phone.game.verdict)
    assert {key: got[key] for key in case["expect"]} == case["expect"]
    for sentence in verdict_json(sheet_from(case["sheet"]).verdict)["ruling"]:
        phone.see(sentence)


def test_a_taken_route_is_refused_with_an_offer_to_move_it(phone):
    start_game(phone)
    phone.tap("Map")
    claim_on_map(phone, "usa", "Red", SEATTLE)
    claim_by_list(phone, "Blue", SEATTLE)
    phone.see("Red has Helena – Seattle, so Blue cannot claim it.")
    phone.tap("Move it to Blue")
    assert (len(routes(phone, 0)), len(routes(phone, 1))) == (0, 1)
    phone.tap_at(*middle_of("usa", *SEATTLE))
    phone.tap("Remove")
    assert routes(phone, 1) == []


def test_with_nobody_chosen_a_tap_asks_whose_it_is(phone):
    start_game(phone)
    phone.tap("Map")
    phone.tap_at(*middle_of("usa", *SEATTLE))
    phone.tap("Claim for Blue")
    assert [route.cities for route in routes(phone, 1)] == [SEATTLE]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (["Log", "Red: route of 6", "Name it"], []),
        (["Map", "Choose Red", "Name 1 unnamed"], []),
        (["Map", "Choose Red"], ["Yes"]),
        (["End game", "Map", "Choose Red"], []),
    ],
)
def test_a_route_is_named_later_without_counting_twice(phone, before, after):
    start_game(phone)
    claim(phone, "Red", 6)
    taps(phone, *before)
    phone.tap_at(*middle_of("usa", *SEATTLE))
    taps(phone, *after)
    assert [route.cities for route in routes(phone)] == [SEATTLE]


def test_the_longest_path_so_far_is_summed_and_kept_apart_from_the_points(phone):
    start_game(phone)
    phone.tap("Map")
    claim_on_map(phone, "usa", "Red", SEATTLE, ("Denver", "Helena"))
    phone.tap("Longest path")
    assert phone.shows("6 + 4 = 10") or phone.shows("4 + 6 = 10")
    taps(phone, "Back", "Menu", "Show longest paths", "Close")
    phone.see("Red, 22 points, 35 trains left · path 10, has the card")


@pytest.mark.parametrize(("players", "crossed"), [(3, True), (4, False)])
def test_the_map_crosses_out_a_double_that_closes(phone, players, crossed):
    start_game(phone, ["Red", "Blue", "Green", "Yellow"][:players])
    phone.tap("Map")
    claim_by_list(phone, "Red", ("Boston", "New York"))
    shapes = [shape for control in phone.controls() for shape in getattr(control, "shapes", ())]
    assert any(shape.key.startswith("Cross") for shape in shapes) == crossed


def test_a_path_that_earns_nothing_says_so(phone):
    start_game(phone, edition="New York")
    phone.tap("Map")
    claim_by_list(phone, "Red", ("Chelsea", "Soho"))
    phone.tap("Longest path")
    phone.see("Path 4, no bonus in this game")


def test_secret_tickets_show_only_to_their_owner_and_a_clash_waits_for_the_reveal(phone):
    start_game(phone)
    phone.tap("Map")
    claim_on_map(phone, "usa", "Red", ("Denver", "Santa Fe"), ("El Paso", "Santa Fe"))
    phone.tap("Back")
    before = phone.text()
    for name, state in (("Red", "Completed, +4"), ("Blue", "Not yet")):
        taps(phone, "Tickets", f"Show {name}’s tickets", "Add a ticket")
        phone.see_no("In hand")
        pick_tickets(phone, "Denver – El Paso")
        phone.see(f"Denver – El Paso, {state}")
        assert "tickets/" not in str(phone.app.navigator.for_reload)
        phone.tap("Hide tickets")
        assert phone.text() == before
    taps(phone, "End game", "Next: Red", "Next: Blue")
    phone.see("entered 2 times, by Red and Blue")


def test_the_table_can_overrule_a_ticket_and_correct_its_value(phone):
    start_game(phone)
    phone.tap("Map")
    claim_on_map(phone, "usa", "Red", ("Denver", "Santa Fe"))
    taps(phone, "Back", "End game", "Next: Red", "Pick by cities")
    pick_tickets(phone, "Denver – El Paso")
    phone.tap("Denver – El Paso, Failed")
    phone.see("lacks El Paso – Santa Fe")
    taps(phone, "Call it completed", "Denver – El Paso", "Value: 4", "5", "Done")
    taps(phone, "Next: Blue", "Next: Bonuses", "Show the verdict")
    phone.see("1st, Red, 17 points")
    phone.see("overruled")


def test_a_ticket_that_unnamed_routes_could_complete_is_asked_about(phone):
    start_game(phone)
    claim(phone, "Red", 2, 2)
    taps(phone, "End game", "Next: Red", "Pick by cities", "Type another")
    phone.fill("From", "denver")
    phone.fill("To", "Miamy")
    phone.tap("Next: its value")
    phone.see("Did you mean Miami?")
    phone.fill("To", "miami")
    taps(phone, "Next: its value", "1", "4", "Done", "Done")
    taps(phone, "Next: Blue", "Next: Bonuses", "Holds the card: Red", "Show the verdict")
    phone.see("cannot tell whether Red's Denver – Miami was completed")
    taps(phone, "Answer", "Call it failed", "Show the verdict")
    assert phone.game.verdict.scores[0].total == 0


def test_a_station_is_built_by_a_tap_on_its_city(phone):
    start_game(phone, edition="Europe")
    taps(phone, "Map", "Choose Red", "Station")
    phone.tap_at(*on_map("europe", lambda layout: layout.places["Moskva"].at))
    phone.see("Red: station in Moskva")


def test_a_tap_on_the_longest_path_tab_changes_nothing(phone):
    start_game(phone)
    taps(phone, "Map", "Choose Red", "Longest path")
    phone.see_no("List by city")
    phone.tap_at(*middle_of("usa", *SEATTLE))
    assert phone.game.entries == ()
    phone.tap("Claim")
    phone.tap_at(*middle_of("usa", *SEATTLE))
    assert len(routes(phone)) == 1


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
def test_naming_a_route_with_one_of_another_length_asks(phone, way, answer, after):
    start_game(phone)
    claim(phone, "Red", 4)
    taps(phone, *way)
    phone.tap_at(*middle_of("usa", *SEATTLE))
    assert [route.length for route in routes(phone)] == [4]
    phone.tap(answer)
    assert [(route.length, route.cities) for route in routes(phone)] == after


def test_naming_a_route_with_one_that_is_held_asks(phone):
    start_game(phone)
    claim(phone, "Red", 6)
    phone.tap("Map")
    claim_on_map(phone, "usa", "Blue", SEATTLE)
    taps(phone, "Back", "Log", "Red: route of 6", "Name it")
    phone.tap_at(*middle_of("usa", *SEATTLE))
    phone.see("Blue has Helena – Seattle, so Red cannot claim it.")
    assert routes(phone)[0].cities is None
    phone.tap("name it, flagged")
    assert routes(phone)[0].cities == SEATTLE


def test_one_undo_takes_back_the_whole_of_yes(phone):
    start_game(phone)
    claim(phone, "Red", 6)
    taps(phone, "Map", "Choose Red")
    phone.tap_at(*middle_of("usa", *SEATTLE))
    before = routes(phone)
    taps(phone, "Yes", "Undo")
    assert routes(phone) == before


@pytest.mark.parametrize("reload", [False, True])
def test_a_tap_after_the_last_route_is_named_asks_before_it_adds_one(phone, reload):
    start_game(phone)
    taps(phone, "Red claims 6", "Map", "Choose Red", "Name 1 unnamed")
    phone.tap_at(*middle_of("usa", *SEATTLE))
    if reload:
        phone.reload()
    phone.tap_at(*middle_of("usa", "El Paso", "Los Angeles"))
    phone.see("Red has no unnamed route of 6")
    assert len(routes(phone)) == 1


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
