"""A tap in final scoring changes what it was meant to, and the way back is plain."""

import flet as ft
import pytest

from companion.rules.disputes.recount import Reading, Recount, explain, final_scores
from companion.rules.disputes.what_if import WhatIf
from companion.rules.editions.printed import editions
from companion.rules.game.entries import Confirm, Count
from companion.rules.game.replay import tickets_step
from companion.rules.mechanics.longest_path import CARD
from companion.rules.model.facts import Player, Route, Ticket
from companion.rules.model.position import MARKER, PATH, Position
from companion.ui.kit.layout import TARGET
from companion.ui.shell.routes import ToHome
from companion.wording import say
from tests.browser.flows import claim, start_game
from tests.simulator import game_of, store
from tests.ui.headless import HeadlessPhone

PLAYERS = tuple(Player(color[0], color) for color in ("red", "blue", "green", "yellow"))
ZURICH = next(ticket for ticket in editions()["switzerland"].tickets if ticket.cities == ("Zürich",))


def taps(phone, *names):
    for name in names:
        phone.tap(name)


def scoring(phone, facts=(), counts=None, edition="usa", players=2):
    keyed = {f"e{number}": fact for number, fact in enumerate(facts)}
    position = Position(editions()[edition], PLAYERS[:players], keyed, counts or {})
    phone.go(f"game/{phone.run(store(phone.library, game_of(position, 'scoring')))}")


def to_the_obstacles(phone):
    phone.do(phone.app.navigator.top.record, *map(Confirm, phone.game.steps))
    taps(phone, "scoring-step scoring-bonuses", "scoring-finish")


def points(phone):
    return [holding.route_points for holding in phone.game.position.holdings.values()]


def test_a_lap_and_its_digits_come_in_either_order(phone):
    scoring(phone)
    taps(phone, "scoring-marker.lap 100", "4", "scoring-marker.next blue", "4", "scoring-marker.lap 100")
    assert points(phone) == [104, 104]
    taps(phone, "undo", "7")
    assert points(phone) == [104, 7]


def test_a_ticket_to_any_country_is_still_entered_twice_once_its_country_is_named(phone):
    held = [Ticket("r", ZURICH.points, ZURICH.cities, prizes=ZURICH.prizes), Ticket("b", 7, ("Zürich", "France"), True)]
    scoring(phone, held, edition="switzerland")
    assert [say(fault.reason) for fault in phone.game.faults] == [
        "Zürich – any country is entered 2 times, by Red and Blue, but the deck has 1 copy."
    ]


@pytest.mark.parametrize("facts", [[], [Route("r", 6)]], ids=["markers alone", "beside routes"])
def test_fix_it_lands_on_the_marker_at_fault(phone, facts):
    markers = zip(PLAYERS, (15, 67, 112, 58), strict=True)
    scoring(phone, facts, {(player.id, MARKER): number for player, number in markers}, players=4)
    to_the_obstacles(phone)
    taps(phone, "scoring-fix", "7", "2")
    assert points(phone) == [15, 67, 72, 58]


@pytest.mark.parametrize(
    ("edition", "counts", "answer", "after"),
    [
        ("usa", {("b", PATH): 9}, ["scoring-fix", "4"], {("b", PATH): 4}),
        ("nordic", {("b", PATH): 9}, ["scoring-fix", "scoring-count.clear"], {}),
        ("usa", {("g", CARD): 1}, ["scoring-fix", "scoring-count ask-longest_path_award green"], {}),
        ("usa", {}, ["scoring-fix.mark", "scoring-count ask-longest_path_award blue"], {("b", CARD): 1}),
        ("germany", {("b", "passengers.white"): 11}, ["scoring-fix", "3"], {("b", "passengers.white"): 3}),
        (
            "germany",
            {("r", "passengers.white"): 6, ("b", "passengers.white"): 6},
            ["scoring-fix", "scoring-count ask-passengers white blue", "4"],
            {("r", "passengers.white"): 6, ("b", "passengers.white"): 4},
        ),
        (
            "india",
            {("r", CARD): 1, ("b", "mandalas"): 31},
            ["scoring-fix", "1"],
            {("r", CARD): 1, ("b", "mandalas"): 1},
        ),
    ],
)
def test_fix_it_lands_on_the_count_at_fault(phone, edition, counts, answer, after):
    scoring(phone, [Route("r", 3), Route("r", 2), Route("b", 4)], counts, edition, players=3)
    to_the_obstacles(phone)
    taps(phone, *answer)
    assert phone.game.position.counts == after


def test_fix_it_on_the_routes_step_opens_the_flagged_route(phone):
    scoring(phone, [Route("r", 6)] * 8)
    taps(phone, "scoring-fix", "entry.length 3")
    assert (points(phone), phone.game.faults) == ([109, 0], [])


def test_the_last_step_and_the_verdict_are_recorded_together(phone):
    scoring(phone)
    taps(
        phone,
        "scoring-routes.by-count",
        "scoring-next tickets-hand red",
        "scoring-next tickets-hand blue",
        "scoring-next scoring-bonuses",
        "scoring-finish",
    )
    confirmation, verdict = phone.game.entries[-2:]
    assert phone.game.verdict
    assert confirmation.made_by == verdict.made_by


def swiss(phone):
    routes = [
        Route("r", 3, ("Schaffhausen", "Zürich")),
        Route("r", 1, ("Deutschland (Schaffhausen)", "Schaffhausen")),
    ]
    scoring(phone, [*routes, Ticket("r", ZURICH.points, ZURICH.cities, prizes=ZURICH.prizes)], edition="switzerland")
    taps(phone, "scoring-next tickets-hand red")
    phone.see("Zürich – any country, Completed, +3")
    taps(phone, "tickets-face 1", "tickets-call.reached Italia")
    phone.see("+11")


@pytest.mark.parametrize(
    ("call", "shown"),
    [
        ("tickets-call.routes", "Zürich – any country, Completed, +3"),
        ("tickets-call.failed", "Zürich – any country, Failed, by the table’s call, −3"),
        ("tickets-call.reached France", "Zürich – France, Completed, by the table’s call, +7"),
    ],
)
def test_a_ticket_to_any_country_keeps_its_other_countries_once_one_is_named(phone, call, shown):
    swiss(phone)
    taps(phone, "tickets-face 1 fact-ticket 11 Zürich Italia", call)
    phone.see(shown)


def test_a_ticket_whose_country_is_named_is_still_in_hand_and_would_fail_for_its_least_prize(phone):
    swiss(phone)
    position = phone.game.position
    what_if = WhatIf(position)
    (flip,) = (flip for flip in what_if.flips if flip.kind == "ticket")
    assert what_if.result([flip]).scores[0].ticket_points == -3
    final = final_scores(position)
    causes = explain(Recount(position, {"r": Reading(final["r"].total - 14)}, final)).causes
    alone = [cause.slips[0] for cause in causes if len(cause.slips) == 1]
    assert [slip.fixes[0].moves[0].fact.points for slip in alone if slip.kind == "ticket"] == [3]
    phone.tap("tickets-by-cities")
    phone.fill("tickets-picker.search", "Zürich Italia")
    assert phone.find("tickets-pick Zürich").selected


def test_markers_stay_when_play_goes_on(phone):
    start_game(phone)
    taps(phone, "play-end", "4", "5", "play-menu", "play-resume")
    phone.see("Red, 45 points, trains left unknown")
    claim(phone, "Red", 3)
    phone.see("Red, 49 points, trains left unknown")
    phone.see_no("Last round")
    taps(phone, "play-end", "scoring-routes.by-marker")
    phone.see("Marker of Red, 49")
    taps(phone, "scoring-routes.by-count")
    phone.see("Routes of Red, 49 points, 45 from the marker")
    taps(phone, "scoring-routes.of red", "entry-routes.drop-marker")
    assert points(phone) == [4, 0]


@pytest.mark.parametrize(
    "strayed",
    [
        [],
        ["scoring-next tickets-hand red", "back"],
        ["scoring-routes.of red", "more entry-routes.of 1", "done", "undo"],
    ],
)
def test_back_after_a_stray_end_game_goes_to_play_and_then_home(phone, strayed):
    start_game(phone)
    claim(phone, "Red", 3)
    taps(phone, "play-end", *strayed, "back")
    phone.see("Red, 4 points, 42 trains left")
    phone.back()
    phone.see("New game")


def _never_live(phone):
    start_game(phone, button="home-score-finished")


def _under_way(phone):
    start_game(phone)
    taps(phone, "play-end", "4")


def _confirmed_by_a_guest(phone):
    scoring(phone)
    phone.do(
        lambda: phone.app.navigator.top.session.record(Confirm(tickets_step("b")), permit=lambda game, action: "b")
    )


def _amending(phone):
    scoring(phone)
    to_the_obstacles(phone)
    phone.tap("verdict-amend")
    phone.do(phone.app.navigator.top.record, Count("r", PATH, 0))


@pytest.mark.parametrize("begin", [_never_live, _under_way, _confirmed_by_a_guest, _amending])
def test_back_leaves_any_other_scoring_as_it_is(phone, begin):
    begin(phone)
    session = phone.app.navigator.top.session
    phone.back()
    assert (phone.app.navigator.routes, session.game.stage) == ([ToHome()], "scoring")


def test_the_undone_message_keeps_clear_of_undo(phone):
    scoring(phone)
    taps(phone, "4", "5", "undo")
    (toast,) = (control for control in phone.controls() if control.key == "toast")
    assert toast.top >= TARGET
    phone.run(phone.session.dispatch_event(toast.content._i, "tap", None))
    phone.see_no("Undone")


@pytest.mark.parametrize("size", [(640, 360), (568, 320)])
def test_a_turned_phone_shows_the_number_being_typed_beside_the_keys(tmp_path, size):
    with HeadlessPhone(tmp_path, size) as phone:
        scoring(phone, players=4)
        taps(phone, "scoring-marker.of yellow", "3", "7")
        phone.see("Yellow’s marker\n37")
        taps(phone, "play-menu", "play-recount", "recount-trains_left.cell green", "1", "2")
        phone.see("Green’s trains left\n12")


def test_five_rows_and_the_last_round_notice_fit_a_small_phone(tmp_path):
    with HeadlessPhone(tmp_path, (320, 568)) as phone:
        start_game(phone, ["Red", "Blue", "Green", "Yellow", "Black"])
        claim(phone, "Yellow", *[6] * 7, 1)
        phone.see("Last round\nYellow plays last.")
        ids = {player.id for player in phone.game.players}
        rows = [control for control in phone.controls() if isinstance(control, ft.Container) and control.key in ids]

        def height(row):
            head, cars = row.content.controls
            return row.margin.top + row.padding.top + head.height + cars.controls[0].height + row.padding.bottom

        assert len(rows) == 5
        assert sum(map(height, rows)) <= 568 - 48 - 2 * 50
