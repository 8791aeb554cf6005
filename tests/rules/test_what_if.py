from dataclasses import replace

import pytest

from companion.rules.disputes.what_if import WhatIf
from companion.rules.editions.printed import editions
from companion.rules.mechanics.longest_path import CARD
from companion.rules.model.facts import Player, Route, Ticket
from companion.rules.model.position import Position
from companion.rules.scoring.verdict import judge
from tests.simulator import by_length, play

PLAYERS = (Player("a", "red", "Ann"), Player("b", "blue", "Bo"))


def table(*facts, card=None, edition="usa"):
    counts = {(card, CARD): 1} if card else {}
    return WhatIf(Position(editions()[edition], PLAYERS, {str(n): fact for n, fact in enumerate(facts)}, counts))


def hinges(what_if):
    return [(flip.player, flip.way, flip.about, what_if.decisive[flip].winners) for flip in what_if.hinges]


def flipped(what_if, *wanted):
    """Each is a player and a way. It takes the first flip that fits."""
    return what_if.result([next(flip for flip in what_if.flips if (flip.player, flip.way) == w) for w in wanted])


def without(what_if, route):
    return what_if.result([next(flip for flip in what_if.flips if flip.about == route)])


@pytest.mark.parametrize("edition", editions())
@pytest.mark.parametrize("entered", [lambda position: position, by_length], ids=["named", "by length"])
def test_each_flip_gives_what_scoring_that_game_afresh_would(edition, entered):
    position = entered(play(7, edition, players=3))
    what_if = WhatIf(position)
    assert what_if.actual.scores == judge(position).scores
    for flip in what_if.flips:
        facts, counts = dict(position.facts), position.counts
        if flip.kind == "route":
            del facts[flip.key]
        elif flip.kind == "ticket":
            facts[flip.key] = flip.ticket
        else:
            counts = {k: v for k, v in counts.items() if k[1] != CARD} | {(p, CARD): 1 for p in flip.holders}
        afresh = replace(position, facts=facts, counts=counts)
        if all((afresh.holdings[p].count("longest_path") or 0) <= h.trains for p, h in afresh.holdings.items()):
            expected = [(score.total, score.rank) for score in judge(afresh).scores]
            assert [(score.total, score.rank) for score in what_if.result([flip]).scores] == expected, flip


def test_a_clear_win_hangs_on_nothing_though_several_calls_together_may_turn_it():
    what_if = table(*[Route("a", 6)] * 2, Route("b", 1), Ticket("a", 4, completed=True), card="a")
    assert (what_if.hinges, what_if.actual.winners) == ([], ("a",))
    assert flipped(what_if, ("a", "failed"), ("a", "unclaimed"), ("b", "card_alone")).winners == ("b",)


def test_a_call_that_only_makes_a_tie_matters_if_the_tie_break_goes_the_other_way():
    what_if = table(Route("a", 3), Route("b", 2), Ticket("b", 2, completed=True), card="a")
    assert hinges(what_if)[0] == ("b", "card_shared", None, ("b",))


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
    ann = Route("a", 2, ("Denver", "Santa Fe")), Route("a", 2, ("El Paso", "Santa Fe")), Route("a", 6)
    ticket = Ticket("a", 4, ("Denver", "El Paso"))
    safe = without(table(*ann, ticket, Route("b", 1), card="a"), ann[0])
    assert (safe.winners, safe.scores) == (("a",), ())
    close = table(*ann, ticket, Route("b", 6), Route("b", 5), card="a")
    assert without(close, ann[0]).winners == ()
    assert close.decisive[close.hinges[0]].winners == ("b",)


def test_a_failed_ticket_to_several_countries_is_flipped_to_its_best_prize():
    printed = next(ticket for ticket in editions()["switzerland"].tickets if ticket.prizes)
    what_if = table(Ticket("a", printed.points, printed.cities, prizes=printed.prizes), edition="switzerland")
    assert flipped(what_if, ("a", "reached")).scores[0].total == max(pays for _, pays in printed.prizes)
