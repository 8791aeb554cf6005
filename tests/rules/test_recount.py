from dataclasses import replace

from companion.rules.disputes.recount import Reading, Recount, final_scores
from companion.rules.disputes.slips import Gap
from companion.rules.editions.printed import editions
from companion.rules.game.entries import OWNER, Remove
from companion.rules.game.referee import enter
from companion.rules.mechanics.longest_path import CARD
from companion.rules.model.facts import Player, Route, Ticket
from companion.rules.model.position import MARKER, Position
from tests.planted_slips import planted_games, rates
from tests.simulator import game_of

PLAYERS = (Player("a", "red", "Ann"), Player("b", "blue", "Bo"))


def usa(ann, bo=(2,), more=(), counts=None):
    facts = [*(Route("a", n) for n in ann), *(Route("b", n) for n in bo), *more]
    return Position(editions()["usa"], PLAYERS, {str(n): fact for n, fact in enumerate(facts)}, counts or {})


def brief(slip):
    return slip.kind, slip.player, slip.length


def found(recount):
    return [brief(cause.slip) for cause in recount.causes]


def fixed(position, fix):
    game = game_of(position, "scoring")
    for move in fix.moves:
        game = enter(game, move, OWNER)
    return game.position


def test_the_true_cause_is_among_the_first_three_in_nine_games_of_ten():
    hits = rates(planted_games(range(1000)), within=3)
    assert min(hits.values()) >= 0.9, hits


def test_readings_that_agree_have_no_cause():
    recount = Recount(usa([3, 4]), {"a": Reading(11, 38), "b": Reading(trains_left=43)})
    assert (recount.checked, recount.differing, recount.causes) == (["a", "b"], [], [])


def test_when_the_trains_agree_the_marker_is_what_is_wrong():
    recount = Recount(usa([3, 6]), {"a": Reading(10, 36)})
    assert found(recount) == [("trains_for_points", "a", 6)]
    assert not recount.causes[0].slip.fixes and not recount.causes[0].also


def test_a_marker_that_counted_trains_all_game():
    assert found(Recount(usa([3, 5, 6]), {"a": Reading(14, 31)}))[0] == ("all_trains_for_points", "a", None)


def test_mirrored_gaps_are_one_route_and_a_named_route_keeps_its_name():
    position = usa([1], [], [Route("b", 4, ("Denver", "Omaha"))])
    recount = Recount(position, {"a": Reading(8, 40), "b": Reading(0, 45)})
    assert (found(recount), recount.causes[0].slip.about) == ([("other_player", "a", 4)], PLAYERS[1])
    assert fixed(position, recount.causes[0].slip.fixes[0]).holdings["a"].named == (("Denver", "Omaha", 4),)


def test_the_table_says_which_named_route_to_take_out():
    position = usa([], [2], [Route("a", 4, ("Denver", "Omaha")), Route("a", 4, ("Chicago", "Omaha"))])
    slip = Recount(position, {"a": Reading(7, 41), "b": Reading(2)}).causes[0].slip
    assert brief(slip) == ("not_laid", "a", 4)
    assert [fix.route.cities for fix in slip.fixes] == [("Denver", "Omaha"), ("Chicago", "Omaha")]
    assert [fix.moves for fix in slip.fixes] == [(Remove("1"),), (Remove("2"),)]


def test_two_slips_are_fixed_one_after_the_other():
    position, readings = usa([1]), {"a": Reading(26, 33)}
    for _ in range(2):
        position = fixed(position, Recount(position, readings).causes[0].slip.fixes[0])
    assert sorted(route.length for route in position.holdings["a"].routes.values()) == [1, 5, 6]


def test_a_gap_that_nothing_explains_is_said_to_be_so():
    recount = Recount(usa([1]), {"a": Reading(77, 44)})
    assert (recount.causes, recount.unexplained) == ([], ["a"])


def test_a_lap_hides_no_other_slip():
    position, readings = usa([6] * 7), {"a": Reading(9, 0)}
    slip = Recount(position, readings).causes[0].slip
    assert brief(slip) == ("missed", "a", 3)
    (lap,) = Recount(fixed(position, slip.fixes[0]), readings).causes
    assert (lap.slip.kind, lap.slip.entered, lap.slip.gaps) == ("lap", 9, {"a": Gap(9 - 109, 0)})


def test_final_totals_know_about_failed_tickets_and_scores_below_zero():
    position = usa([3], more=[Ticket("a", 9, completed=False)], counts={("b", CARD): 1})
    recount = Recount(position, {"a": Reading(95, 42)}, final_scores(position))
    (lap,) = recount.causes
    assert (lap.slip.kind, lap.slip.entered, lap.slip.gaps) == ("lap_backwards", 95, {"a": Gap(95 + 5, 0)})
    (kept,) = replace(recount, readings={"a": Reading(4, 42)}).causes
    assert (kept.slip.kind, kept.slip.about) == ("marker_keeps_failed", Ticket("a", 9, completed=False))
    slip = replace(recount, readings={"a": Reading(13, 42)}).causes[0].slip
    assert final_scores(fixed(position, slip.fixes[0]))["a"].total == 13


def test_a_markers_number_alone_says_nothing_of_trains_and_can_be_retyped():
    position = usa([], counts={("a", MARKER): 45})
    recount = Recount(position, {"a": Reading(54, 3)})
    assert recount.gap("a") == (9, None)
    assert fixed(position, recount.causes[0].slip.fixes[0]).holdings["a"].route_points == 54


def test_a_fix_drops_a_stored_marker_that_it_would_contradict():
    position = usa([3], counts={("a", MARKER): 4})
    after = fixed(position, Recount(position, {"a": Reading(19, 36)}).causes[0].slip.fixes[0])
    assert (after.holdings["a"].route_points, game_of(after, "scoring").faults) == (19, [])


def test_no_missed_route_is_offered_that_the_trains_could_not_have_laid():
    assert "missed" not in [
        cause.slip.kind for cause in Recount(usa([5] * 8), {"a": Reading(95)}).causes if not cause.also
    ]
