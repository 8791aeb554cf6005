import pytest

from companion.errors import CompanionError
from companion.rules.editions.printed import editions
from companion.rules.game.amendments import amendments
from companion.rules.game.entries import (
    OWNER,
    Change,
    Confirm,
    Count,
    Forgotten,
    Redo,
    Remove,
    Seat,
    Stage,
    Tap,
    Undo,
    new_id,
)
from companion.rules.game.referee import Stale, drop_amendment, enter, finish
from companion.rules.game.replay import Game
from companion.rules.game.undo import UndoScope, last_edits, reversal
from companion.rules.mechanics.longest_path import CARD
from companion.rules.mechanics.stations import Station
from companion.rules.model.facts import Player, Route, Ticket
from companion.rules.model.problems import Refused, Unsettled
from companion.rules.scoring.fault_reasons import TooFewTrains
from companion.session.sharing.secrets import seen_by
from companion.wording import say
from companion.wording.log import amendment_changes, log
from tests.saying import refused

ANN, BO, CY, DEV = (
    Player(n.lower(), c, n) for n, c in [("Ann", "red"), ("Bo", "blue"), ("Cy", "green"), ("Dev", "black")]
)
DOUBLE = ("Boston", "New York")


def play(game, *actions, by=OWNER):
    for action in actions:
        button = {Undo: "undo", Redo: "redo"}.get(type(action), "")
        game = enter(game, action, by, Tap(new_id(), button=button))
    return game


def usa(*actions, players=(ANN, BO), edition="usa"):
    return play(Game.start(editions()[edition], players), *actions)


def confirmed(game):
    return play(game, *map(Confirm, game.unconfirmed))


def finished(game):
    game = confirmed(game)
    return play(game, finish(game))


def points(game):
    return [holding.route_points for holding in game.position.holdings.values()]


def edits(game):
    return last_edits(game, UndoScope(OWNER))


def undo(game, by=OWNER):
    return play(game, *reversal(game, last_edits(game, UndoScope(by))[0]), by=by)


def redo(game):
    return play(game, *reversal(game, edits(game)[1]))


def test_a_claim_never_leaves_fewer_than_no_trains():
    game = usa(*[Route("ann", 6)] * 7)
    with refused(Refused, "Ann has 3 trains left of 45, too few for a route of 4") as caught:
        play(game, Route("ann", 4))
    assert caught.value.fault.reason == TooFewTrains(ANN, left=3, length=4, trains=45, piece="train")
    assert play(game, Route("ann", 3)).position.holdings["ann"].trains_left == 0


def test_a_correction_flags_the_later_entry_which_still_scores_and_blocks_the_verdict():
    game = usa(Route("ann", 1), *[Route("ann", 6)] * 7, Count("ann", CARD, 1))
    game = play(game, Change(game.entries[0].id, Route("ann", 6)))
    assert [fault.fact for fault in game.faults] == [game.entries[7].id]
    assert points(game) == [120, 0]
    game = play(game, Stage("scoring"))
    with pytest.raises(Refused):
        finished(game)
    assert finished(play(game, Remove(game.entries[7].id))).verdict.scores[0].total == 115


def test_a_forgotten_route_is_accepted_even_when_impossible():
    game = usa(*[Route("ann", 6)] * 7, Forgotten(Route("ann", 5)))
    assert [fault.fact for fault in game.faults] == [game.entries[-1].id]


def test_the_last_round_starts_once_with_whoever_got_there_first():
    game = usa(*[Route("bo", 6), Route("ann", 6)] * 7)
    assert game.position.last_round_by is None
    assert play(game, Route("bo", 1), Route("ann", 3)).position.last_round_by == BO


def test_undo_and_redo_run_all_the_way_and_a_new_entry_ends_redo():
    game = usa(Route("ann", 3), Route("bo", 4), Stage("scoring"))
    game = undo(undo(undo(game)))
    assert (points(game), game.stage, edits(game)[0]) == ([0, 0], "play", None)
    game = redo(redo(game))
    assert points(game) == [4, 7]
    assert edits(play(game, Route("ann", 1)))[1] is None


def test_undo_takes_back_only_its_authors_entry():
    game = play(usa(Route("ann", 3)), Route("bo", 4), by="bo")
    assert points(undo(game)) == [0, 7]


def test_a_second_undo_of_one_entry_is_noticed():
    game = usa(Route("ann", 3))
    with pytest.raises(Stale):
        play(game, *[Undo(game.entries[0].id)] * 2)


@pytest.mark.parametrize(
    ("players", "second", "words"),
    [
        ((ANN, BO, CY), "bo", "With 3 players the other side of a double route closes"),
        ((ANN, BO, CY, DEV), "ann", "One player cannot hold both sides"),
    ],
)
def test_the_second_side_of_a_double_is_refused_with_its_rule(players, second, words):
    game = usa(Route("ann", 2, DOUBLE), players=players)
    with refused(Refused, words) as caught:
        play(game, Route(second, 2, DOUBLE))
    assert caught.value.fault.clash == game.entries[0].id


def test_a_player_who_leaves_closes_doubles_and_leaves_flagged_routes():
    game = usa(Route("ann", 2, DOUBLE), Route("bo", 2, DOUBLE), Route("dev", 1), players=(ANN, BO, CY, DEV))
    assert game.faults == []
    game = play(game, Seat((BO, ANN, CY)))
    assert [fault.fact for fault in game.faults] == [entry.id for entry in game.entries[1:3]]
    assert undo(game).faults == []


@pytest.mark.parametrize("other", [Player("x", "red", "Cy"), Player("x", "pink", " ANN")])
def test_two_players_never_share_a_colour_or_a_name(other):
    with pytest.raises(CompanionError):
        usa(Seat((ANN, other)))


def test_a_city_holds_one_station_and_a_player_three():
    game = usa(Station("ann", "Wien"), Station("ann"), Station("ann"), edition="europe")
    with refused(Refused, "Ann has a station in Wien"):
        play(game, Station("bo", "Wien"))
    with refused(Refused, "only 3"):
        play(game, Station("ann", "Roma"))


def test_tickets_leave_no_trace_until_the_reveal():
    plain = usa(Route("ann", 3), Route("bo", 1))
    plain = undo(plain)
    game = play(plain, Ticket("ann", 4, ("Denver", "El Paso")), Ticket("bo", 4, ("Denver", "El Paso")), Ticket("bo", 9))
    game = play(game, Remove(game.entries[-1].id))
    assert (log(game), edits(game), game.faults) == (log(plain), edits(plain), [])
    assert seen_by(game, []) == plain
    assert [t.player for t in seen_by(game, ["ann"]).position.facts.values() if isinstance(t, Ticket)] == ["ann"]
    assert "entered 2 times, by Ann and Bo" in say(play(game, Stage("scoring")).faults[0].reason)


def test_no_verdict_until_every_step_is_confirmed_and_the_card_is_settled():
    game = usa(Route("ann", 3), Route("bo", 3), Route("bo", 1), Stage("scoring"))
    with pytest.raises(Stale):
        finish(play(game, *map(Confirm, game.steps[:-1])))
    with pytest.raises(Unsettled):
        finished(game)
    assert play(confirmed(game), Stage("play"), Stage("scoring")).unconfirmed == game.steps


def test_a_verdict_reached_before_another_entry_landed_is_not_stored():
    game = confirmed(usa(Stage("scoring")))
    with pytest.raises(Stale):
        play(game, Ticket("bo", 5, completed=True), finish(game))


def test_an_amendment_keeps_what_changed_and_the_verdict_before():
    game = finished(usa(Route("ann", 3), Count("ann", CARD, 1), Stage("scoring")))
    with pytest.raises(Stale):
        play(game, Route("bo", 6))
    amending = play(game, Stage("scoring"), Ticket("bo", 20, completed=True))
    assert (amending.verdict, amending.as_judged) == (game.verdict, game)
    dropped = play(amending, *drop_amendment(amending))
    assert (dropped.stage, dropped.position) == ("finished", game.position)
    amended = finished(amending)
    assert [verdict.winners[0].player for _, verdict in amended.verdicts] == [ANN, BO]
    assert [amendment_changes(amendment) for amendment in amendments(amended)] == [["Bo: 20-point ticket, completed"]]
    assert amended.played_at == game.played_at


def test_an_amendment_says_what_a_corrected_entry_was():
    game = finished(usa(Route("ann", 3), Route("ann", 1), Count("ann", CARD, 1), Stage("scoring")))
    game = finished(play(game, Stage("scoring"), Change(game.entries[0].id, Route("bo", 4))))
    assert amendment_changes(amendments(game)[0])[0] == "Bo: route of 4, corrected from Ann’s route of 3"
