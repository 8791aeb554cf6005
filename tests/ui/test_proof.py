"""Proof is the easy way, and whatever is against the table's word shows when it is entered and beside the winner."""

from dataclasses import replace

import pytest

from companion.rules.editions.printed import editions
from companion.rules.game.entries import Stage
from companion.rules.mechanics.longest_path import CARD
from companion.rules.model import MARKER, PATH, SPARES, Player, Position, Route, Ticket, pair
from tests.browser.flows import claim, start_game, taps
from tests.simulator import game_of, play, store

PLAYERS = Player("r", "red"), Player("b", "blue")
RED = [Route("r", 6, pair(*ends)) for ends in (("Seattle", "Helena"), ("Helena", "Duluth"), ("Duluth", "Toronto"))]
BLUE = [Route("b", 2, pair("Denver", "Santa Fe")), Route("b", 2, pair("Santa Fe", "El Paso"))]
DENVER = "tickets-pick Denver El Paso"


def open_game(phone, facts, counts=None, stage="scoring"):
    position = Position(editions()["usa"], PLAYERS, {f"e{n}": fact for n, fact in enumerate(facts)}, counts or {})
    open_position(phone, position, stage)


def open_position(phone, position, stage):
    phone.go(f"game/{phone.run(store(phone.library, game_of(position, stage)))}")


def picks(phone):
    return [button.identifier for button in phone.buttons() if button.identifier.startswith("tickets-pick ")]


def wait(phone, seconds):
    for _ in range(seconds):
        phone.run(phone.app.idle_second())
        phone.catch_up()


def test_a_finished_game_offers_its_ways_and_keeps_the_choice(phone):
    start_game(phone, button="home-score-finished")
    phone.see("Recommended\nCopy the board")
    phone.see_no("Next")
    taps(phone, "scoring-routes.by-board", "back")
    phone.see("Recommended")
    taps(phone, "scoring-routes.by-count")
    phone.reload()
    phone.see("Routes of Red")


def test_the_tickets_that_the_routes_complete_come_first_and_stay_in_place(phone):
    open_game(phone, [*RED, *BLUE])
    taps(phone, "scoring-step tickets-hand blue")
    before = picks(phone)
    assert before[0] == f"{DENVER} 4" and len(before) == 30
    phone.see_no("Is one missing?")
    taps(phone, DENVER, "tickets-pick Duluth Houston")
    phone.reload()
    phone.see("1 of 2 tickets completed")
    assert picks(phone) == before
    taps(phone, "tickets-pick Duluth Houston", "scoring-tickets.hand blue")
    phone.see("Is one missing?")
    taps(phone, "scoring-step tickets-hand red")
    phone.see("held by Blue")
    taps(phone, DENVER, "entry.move-to red")
    assert [ticket.player for ticket in phone.game.position.holdings["r"].tickets.values()] == ["r"]


def test_the_list_gives_no_secret_away_during_play(phone):
    open_game(phone, [*BLUE, Ticket("r", 4, ("Denver", "El Paso"))], stage="play")
    taps(phone, "tickets-title", "play-secrets.show blue", "tickets-hand.add")
    assert picks(phone)[0] == f"{DENVER} 4"
    phone.see_no("held by")


@pytest.mark.parametrize(("answer", "points"), [("yes", [-4]), ("another", [-4, 4])])
def test_picking_a_ticket_that_may_be_in_by_its_value_asks(phone, answer, points):
    open_game(phone, [*RED, *BLUE, Ticket("b", 4, completed=False)])
    taps(phone, "scoring-step tickets-hand blue", "tickets-by-cities", DENVER, f"tickets-same.{answer}", "done")
    tickets = phone.game.position.holdings["b"].tickets.values()
    assert [-t.points if t.completed is False else t.points for t in tickets] == points
    assert phone.shows("though the routes entered complete it") == (answer == "yes")


def test_end_game_asks_one_question_and_the_reveal_plays_itself(phone):
    open_position(phone, play(3, "europe", 3), "play")
    phone.tap("play-end")
    phone.reload()
    phone.see("Is every ticket in?")
    phone.see_no("Completed")
    phone.tap("scoring-all-in.yes")
    phone.see("The routes are in")
    wait(phone, 3)
    phone.see("ticket 1 of")
    phone.tap("verdict-reveal.previous")
    wait(phone, 9)
    phone.see("The routes are in")
    phone.tap("verdict-reveal.play")
    phone.reload()
    wait(phone, 60)
    phone.see("The ruling")


def test_the_question_can_be_declined_or_taken_back(phone):
    open_position(phone, play(3, "usa", 3), "play")
    taps(phone, "play-end", "back")
    assert phone.game.stage == "play"
    taps(phone, "play-end", "scoring-all-in.no")
    phone.reload()
    phone.see("Routes of Ann")


def _without_tickets(position):
    facts = {key: f for key, f in position.facts.items() if not (isinstance(f, Ticket) and f.player == "p1")}
    return replace(position, facts=facts)


def _by_length(position):
    facts = {key: replace(f, cities=None) if isinstance(f, Route) else f for key, f in position.facts.items()}
    return replace(position, facts=facts)


@pytest.mark.parametrize(
    ("edition", "change"),
    [("usa", _without_tickets), ("usa", _by_length), ("germany", lambda p: replace(p, counts={}))],
)
def test_with_anything_left_to_ask_final_scoring_goes_step_by_step(phone, edition, change):
    open_position(phone, change(play(3, edition, 3)), "play")
    phone.tap("play-end")
    phone.see("Routes of Ann")


def test_a_disproved_card_shows_at_once_and_the_evidence_is_one_tap_away(phone):
    open_game(phone, [*RED, Route("r", 1), Route("b", 6), Route("b", 6), Route("b", 4)])
    taps(phone, "scoring-next tickets-hand red", "scoring-next tickets-hand blue", "scoring-next scoring-bonuses")
    phone.see("holds the card, path of at least 18")
    phone.tap("scoring-count ask-longest_path_award blue")
    assert phone.text().count("Red's path of at least 18 is longer than Blue's at most 16") == 2
    phone.tap("scoring-finish")
    phone.see("Blue wins\n")
    phone.see("at most 16. The table's word stands, but by the evidence Red would win.")
    phone.tap("evidence-follow")
    phone.see("Red wins\n")
    assert len(phone.game.verdicts) == 2 and ("b", CARD) not in phone.game.position.counts


def test_evidence_that_leaves_a_question_opens_final_scoring_at_it(phone):
    routes = [Route(player, length) for player in "rb" for length in (6, 6, 3)]
    open_game(phone, routes, {("r", PATH): 4, ("b", PATH): 12}, "finished")
    phone.tap("evidence-follow")
    phone.see("Mark who holds it")
    assert phone.game.amending


def test_a_close_game_by_markers_says_so_beside_the_winner(phone):
    open_game(phone, [], {("r", MARKER): 60, ("b", MARKER): 58, ("r", CARD): 1}, "finished")
    phone.see("One slip could change the winner\nThis rests on the markers. Trace Red's and Blue's routes to be sure.")
    phone.tap("verdict-check.trace")
    assert phone.app.navigator.routes[-1].players == "r,b"


def test_a_ticket_that_decides_leads_to_its_hand_and_looking_changes_nothing(phone):
    open_game(phone, [*RED, *BLUE, Ticket("b", 22, completed=True), Ticket("b", 60, completed=True)], stage="finished")
    phone.tap("verdict-check.tickets")
    phone.see("2 of 2 tickets completed")
    phone.do(phone.app.go_home)
    assert not phone.run(phone.library.recent()).amending


def test_a_46th_train_can_be_a_spare(phone):
    start_game(phone)
    claim(phone, "Red", *[6] * 7, 4)
    phone.tap("spares-allow red")
    phone.see("Red, 112 points, 0 trains left")
    assert phone.game.position.counts == {(phone.game.players[0].id, SPARES): 1} and not phone.game.faults
    phone.tap("undo")
    assert phone.game.position.counts == {}
    taps(phone, "redo")
    phone.do(phone.app.navigator.top.record, Stage("scoring"))
    taps(phone, "scoring-routes.of red", "fewer spares", "done", "scoring-fix", "spares-allow red")
    assert not phone.game.faults


def test_a_marker_that_needs_spares_offers_them(phone):
    open_game(phone, [])
    taps(phone, "1", "1", "2", "more spares")
    assert not phone.game.faults


def test_a_player_who_was_passed_over_is_pointed_out(phone):
    open_game(phone, RED)
    phone.tap("scoring-step tickets-hand blue")
    phone.see("Blue has no routes yet.")


def test_a_path_given_before_the_routes_is_not_yet_doubted(phone):
    open_game(phone, [], {("r", PATH): 14, ("b", PATH): 4, ("b", CARD): 1})
    phone.tap("scoring-step scoring-bonuses")
    phone.see_no("Go by the evidence")
