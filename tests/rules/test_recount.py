from dataclasses import replace

from companion.rules.disputes.recount import Reading, Recount, final_scores
from companion.rules.editions.printed import editions
from companion.rules.game.entries import OWNER
from companion.rules.game.referee import enter
from companion.rules.model.facts import Player, Route, Ticket
from companion.rules.model.position import MARKER, Position
from tests.planted_slips import planted_games, rates
from tests.simulator import game_of

PLAYERS = (Player("a", "red", "Ann"), Player("b", "blue", "Bo"))


def usa(ann, bo=(2,), more=(), figures=None):
    facts = [*(Route("a", n) for n in ann), *(Route("b", n) for n in bo), *more]
    return Position(editions()["usa"], PLAYERS, {str(n): fact for n, fact in enumerate(facts)}, figures or {})


def texts(recount):
    return [cause.slip.text for cause in recount.causes]


def fixed(position, fix):
    game = game_of(position, "scoring")
    for move in fix.moves:
        game = enter(game, move, OWNER)
    return game.position


def test_the_true_cause_is_among_the_first_three_in_nine_games_of_ten():
    found = rates(planted_games(range(1000)), within=3)
    assert min(found.values()) >= 0.9, found


def test_figures_that_agree_have_no_cause():
    recount = Recount(usa([3, 4]), {"a": Reading(11, 38), "b": Reading(trains_left=43)})
    assert (recount.checked, recount.differing, recount.causes) == (["a", "b"], [], [])


def test_when_the_trains_agree_the_marker_is_what_is_wrong():
    recount = Recount(usa([3, 6]), {"a": Reading(10, 36)})
    assert texts(recount) == ["Ann's marker moved 6 for a route of 6, counting trains in place of its 15 points."]
    assert recount.causes[0].app_is_right


def test_a_marker_that_counted_trains_all_game():
    assert texts(Recount(usa([3, 5, 6]), {"a": Reading(14, 31)}))[:1] == [
        "Ann's marker counted trains in place of points for every route."
    ]


def test_mirrored_gaps_are_one_route_and_a_named_route_keeps_its_name():
    position = usa([1], [], [Route("b", 4, ("Denver", "Omaha"))])
    recount = Recount(position, {"a": Reading(8, 40), "b": Reading(0, 45)})
    assert texts(recount) == ["Ann's route of 4 was given to Bo."]
    assert fixed(position, recount.causes[0].slip.fixes[0]).holdings["a"].named == (("Denver", "Omaha", 4),)


def test_the_table_says_which_named_route_to_take_out():
    position = usa([], [2], [Route("a", 4, ("Denver", "Omaha")), Route("a", 4, ("Chicago", "Omaha"))])
    slip = Recount(position, {"a": Reading(7, 41), "b": Reading(2)}).causes[0].slip
    assert slip.text == "Ann's route of 4 was entered but not laid."
    assert [fix.label for fix in slip.fixes] == ["Remove Denver – Omaha", "Remove Chicago – Omaha"]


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
    assert slip.text == "Ann's route of 3 was never entered."
    assert texts(Recount(fixed(position, slip.fixes[0]), readings)) == [
        "Ann's marker has been round the track, so 9 on the track means 109."
    ]


def test_final_totals_know_about_failed_tickets_and_scores_below_zero():
    position = usa([3], more=[Ticket("a", 9, completed=False)], figures={("b", CARD): 1})
    recount = Recount(position, {"a": Reading(95, 42)}, final_scores(position))
    assert texts(recount) == ["Ann's marker has gone back past the start, so 95 on the track means −5."]
    assert texts(replace(recount, readings={"a": Reading(4, 42)})) == [
        "Ann's marker was not moved back for the failed 9-point ticket."
    ]
    slip = replace(recount, readings={"a": Reading(13, 42)}).causes[0].slip
    assert final_scores(fixed(position, slip.fixes[0]))["a"].total == 13


def test_a_markers_number_alone_says_nothing_of_trains_and_can_be_retyped():
    position = usa([], figures={("a", MARKER): 45})
    recount = Recount(position, {"a": Reading(54, 3)})
    assert recount.gap("a") == (9, None)
    assert fixed(position, recount.causes[0].slip.fixes[0]).holdings["a"].route_points == 54


def test_a_fix_drops_a_stored_marker_that_it_would_contradict():
    position = usa([3], figures={("a", MARKER): 4})
    after = fixed(position, Recount(position, {"a": Reading(19, 36)}).causes[0].slip.fixes[0])
    assert (after.holdings["a"].route_points, game_of(after, "scoring").faults) == (19, [])


def test_no_missed_route_is_offered_that_the_trains_could_not_have_laid():
    assert "missed" not in [
        cause.slip.kind for cause in Recount(usa([5] * 8), {"a": Reading(95)}).causes if not cause.also
    ]
