from dataclasses import replace
from pathlib import Path

from companion.exchange.sheet import read_sheet
from companion.rules.disputes.what_if import WhatIf
from companion.rules.editions.own import own_bonus, own_edition
from companion.rules.editions.printed import editions
from companion.rules.mechanics.base import Ask, Mechanic
from companion.rules.mechanics.counted import FreePointsGiven
from companion.rules.mechanics.longest_path import CARD
from companion.rules.mechanics.stations import Station
from companion.rules.model import MARKER, PATH, Bonus, Player, Position, Route, Ticket
from companion.rules.network import tickets
from tests.benchmarks.what_if import forget

PLAYERS = (Player("a", "red", "Ann"), Player("b", "blue", "Bo"), Player("c", "green", "Cy"))


def table(*facts, card=None, edition="usa", counts=(), players=2, **more):
    counts = dict(counts) | ({(card, CARD): 1} if card else {})
    edition = editions()[edition] if isinstance(edition, str) else edition
    return WhatIf(Position(edition, PLAYERS[:players], {str(n): fact for n, fact in enumerate(facts)}, counts, **more))


def on_sheet(name):
    return read_sheet((Path(__file__).parents[1] / "data" / name).read_bytes()).position


def changes(what_if, player, way):
    """By how much each such flip changes its number, and the totals then."""
    return {f.by: what_if.result([f]).totals for f in what_if.flips if (f.player, f.way) == (player, way)}


def hinges(what_if):
    return [(flip.player, flip.way, flip.about, what_if.decisive[flip].winners) for flip in what_if.hinges]


def flipped(what_if, *wanted):
    """Each is a player and a way. It takes the first flip that fits."""
    return what_if.result([next(flip for flip in what_if.flips if (flip.player, flip.way) == w) for w in wanted])


def without(what_if, route):
    return what_if.result([next(flip for flip in what_if.flips if flip.about == route)])


def test_a_clear_win_hangs_on_nothing_though_several_calls_together_may_turn_it():
    what_if = table(*[Route("a", 6)] * 2, Route("b", 1), Ticket("a", 4, completed=True), card="a")
    assert (what_if.hinges, what_if.actual.winners) == ([], ("a",))
    assert flipped(what_if, ("a", "failed"), ("a", "unclaimed"), ("b", "card_alone")).winners == ("b",)


def test_a_call_that_only_makes_a_tie_matters_if_the_tie_break_goes_the_other_way():
    what_if = table(Route("a", 3), Route("b", 2), Ticket("b", 2, completed=True), card="a")
    assert ("b", "card_shared", None, ("b",)) in hinges(what_if)


def test_a_shared_win_hangs_on_whatever_would_part_it():
    what_if = table(Route("a", 3), Route("b", 3), edition="usa-1910")
    assert what_if.actual.winners == ("a", "b")
    assert hinges(what_if)[0] == ("a", "unclaimed", Route("a", 3), ("b",))


def test_a_named_route_takes_its_ticket_and_the_card_with_it_even_where_the_table_confirmed_them():
    ann = Route("a", 2, ("Denver", "Santa Fe")), Route("a", 2, ("El Paso", "Santa Fe"))
    ticket = Ticket("a", 4, ("Denver", "El Paso"), completed=True)
    what_if = table(*ann, ticket, Route("b", 3, ("Chicago", "Duluth")), card="a")
    assert [score.total for score in without(what_if, ann[0]).scores] == [2 - 4, 4 + 10]


def test_what_unnamed_routes_leave_open_is_tried_both_ways():
    ann = Route("a", 2, ("Denver", "Santa Fe")), Route("a", 2, ("El Paso", "Santa Fe")), Route("a", 6), Route("a", 2)
    ticket = Ticket("a", 4, ("Denver", "El Paso"))
    safe = without(table(*ann, ticket, Route("b", 1), card="a"), ann[0])
    assert (safe.winners, safe.scores) == (("a",), ())
    close = table(*ann, ticket, Route("b", 6), Route("b", 5), Route("b", 2), card="a")
    assert without(close, ann[0]).winners == ()
    assert close.decisive[close.hinges[0]].winners == ("b",)


def test_a_failed_ticket_to_several_countries_is_flipped_to_its_best_prize():
    printed = next(ticket for ticket in editions()["switzerland"].tickets if ticket.prizes)
    what_if = table(Ticket("a", printed.points, printed.cities, prizes=printed.prizes), edition="switzerland")
    assert flipped(what_if, ("a", "reached")).scores[0].total == max(pays for _, pays in printed.prizes)


def test_a_game_from_markers_hangs_on_a_route_of_six():
    """Ivy 97, Jon 84."""
    what_if = WhatIf(on_sheet("what-if-from-markers.json"))
    assert [(flip.player, flip.way, flip.by) for flip in what_if.hinges] == [
        ("p2", "marker", 15),
        ("p1", "marker", -15),
    ]
    assert [what_if.decisive[flip].totals for flip in what_if.hinges] == [[97, 99], [82, 84]]
    assert sorted(changes(what_if, "p2", "marker")) == [-15, -10, -7, -4, -2, -1, 1, 2, 4, 7, 10, 15]


def test_a_marker_hangs_on_its_smallest_slip_and_takes_no_impossible_number():
    what_if = table(card="a", counts={("a", MARKER): 22, ("b", MARKER): 29})
    assert [(flip.player, flip.by) for flip in what_if.hinges if flip.kind == "marker"] == [("b", 4), ("a", -4)]
    what_if = table(card="a", counts={("a", MARKER): 2, ("b", MARKER): 9})
    assert min(changes(what_if, "a", "marker")) == -2
    assert changes(what_if, "a", "marker")[-2] == [0, 9 + 10]


def test_a_marker_that_play_went_on_from_is_turned_beside_its_routes():
    what_if = table(Route("a", 6), Route("b", 1), card="a", counts={("a", MARKER): 20}, marker_balance={"a": 20})
    assert changes(what_if, "a", "marker")[2] == [15 + 22 + 10, 1]
    assert changes(what_if, "a", "unclaimed")[0] == [20 + 10, 1]


def test_a_list_of_lengths_may_lack_a_route_that_the_trains_left_allow():
    what_if = table(*[Route("a", 6)] * 7, Route("b", 2, ("Denver", "Santa Fe")), card="a")
    assert changes(what_if, "a", "claimed") == {1: [116, 2], 2: [117, 2], 3: [119, 2]}
    assert changes(what_if, "b", "claimed") == {}


def test_the_card_goes_to_the_runner_up_first_wherever_they_sit():
    what_if = table(Route("a", 1), Route("b", 4), Route("c", 5), card="b", players=3)
    assert [(f.player, f.way) for f in what_if.hinges if f.kind == "card"] == [
        ("c", "card_shared"),
        ("a", "card_alone"),
    ]
    assert what_if.hinges[0].kind == "card"


def test_a_measured_path_takes_the_card_with_it():
    routes = [Route(player, 4) for player in "aaabbb"]
    what_if = table(*routes, card="a", counts={("a", PATH): 9, ("b", PATH): 8})
    paths = changes(what_if, "b", "path")
    assert (paths[-1], paths[1], paths[2], max(paths)) == ([31, 21], [31, 31], [21, 31], 4)


def test_a_station_taken_away_takes_its_ticket_and_one_more_costs_only_its_points():
    routes = Route("a", 1, ("Dieppe", "Paris")), Route("b", 2, ("Dieppe", "London"))
    ticket, unjoined = Ticket("a", 3, ("London", "Paris"), completed=True), Ticket("b", 3, ("Brest", "London"))
    what_if = table(
        *routes, Station("a", "London"), ticket, unjoined, Route("a", 2, ("Brest", "Dieppe")), edition="europe"
    )
    assert what_if.actual.totals == [3 + 3 + 8 + 10, 2 - 3 + 12]
    assert changes(what_if, "a", "unbuilt") == {0: [3 - 3 + 12 + 10, 11]}
    assert changes(what_if, "b", "built") == {0: [24, 11 - 4]}


def test_a_count_moves_a_majority_but_not_beyond_the_box():
    counts = {("a", "passengers.red"): 5, ("b", "passengers.red"): 5, ("a", "passengers.blue"): 1}
    what_if = table(edition="germany", counts=counts)
    tried = {(f.ask.key, f.by): what_if.result([f]).totals for f in what_if.flips if f.player == "b"}
    assert (tried["passengers.red", -1], tried["passengers.blue", 1]) == ([40, 10], [40, 40])
    assert ("passengers.red", 1) not in tried and ("passengers.blue", -1) not in tried


def test_districts_are_put_in_and_left_out_together():
    what_if = table(edition="london", counts={("a", MARKER): 20, ("a", "districts"): (2,)})
    assert changes(what_if, "a", "numbers")[3] == [25, 0]
    assert what_if.result([f for f in what_if.flips if f.player == "a" and f.way == "numbers" and f.by < 4]).totals == [
        24,
        0,
    ]


def test_a_tables_own_count_is_turned():
    edition = own_edition("Mine", 20, {1: 1}, [own_bonus("each", "Tolls", 3)], [])
    what_if = table(Route("a", 1), edition=edition)
    assert changes(what_if, "b", "count") == {1: [1, 3]}
    assert what_if.hinges[0].ask.name == "Tolls"


def test_a_new_mechanic_is_turned_through_what_it_asks(monkeypatch):
    monkeypatch.setattr(Bonus, "kinds", dict(Bonus.kinds))

    class Medal(Mechanic, kind="medal"):
        def asks(self, edition):
            return (Ask("medal", "mark", most=1),)

        def award(self, tally, tallies):
            return self.earned(5 * (tally.holding.count("medal") or 0), FreePointsGiven(), 0)

    what_if = table(
        edition=replace(editions()["usa"], bonuses=(Medal("medal"),), ladder=()), counts={("a", "medal"): 1}
    )
    assert (changes(what_if, "a", "mark"), changes(what_if, "b", "mark")) == ({-1: [0, 0]}, {1: [5, 5]})


def test_many_tickets_and_three_stations_take_little_work(monkeypatch):
    """Each of Ann's 25 tickets against each choice of loans would be over 400,000 checks."""
    position, work = on_sheet("what-if-slow.json"), []
    for name in ("joined", "networks"):
        real = getattr(tickets, name)
        monkeypatch.setattr(tickets, name, lambda *args, real=real: work.append(1) or real(*args))
    forget()
    what_if = WhatIf(position)
    assert (len(what_if.flips), len(what_if.hinges)) == (126, 11)
    assert len(work) < 8000
