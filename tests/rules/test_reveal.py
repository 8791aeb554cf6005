from itertools import pairwise

import pytest

from companion.rules.disputes.reveal import reveal_steps
from companion.rules.editions.printed import editions
from companion.rules.mechanics.longest_path import CARD
from companion.rules.model.facts import Player, Route, Ticket
from companion.rules.model.position import Position
from companion.rules.scoring.verdict import judge
from companion.wording.reveal import caption
from tests.simulator import play


@pytest.mark.parametrize("edition", editions().values(), ids=editions())
def test_it_runs_from_the_routes_through_every_ticket_to_the_verdicts_totals(edition):
    verdict = judge(play(3, edition))
    played = reveal_steps(verdict)
    assert played[0].totals == {score.player.id: score.route_points for score in verdict.scores}
    assert played[-1].totals == {score.player.id: score.total for score in verdict.scores}
    assert played[-1].lit == tuple(score.player.id for score in verdict.winners)
    assert sorted(b.outcome.key for b in played if b.outcome) == sorted(
        o.key for s in verdict.scores for o in s.tickets
    )
    kinds = [step.kind for step in played]
    assert kinds == sorted(kinds, key=["routes", "ticket", "bonus", "tie", "winner"].index)
    for before, step in pairwise(played):
        assert step.totals == {player: total + step.gains.get(player, 0) for player, total in before.totals.items()}


def test_a_tie_plays_out_rung_by_rung():
    facts = [Route("a", 6), Route("b", 4), Ticket("b", 4, completed=True), Ticket("a", 3, completed=True)]
    facts += [Ticket("b", 3, completed=False)]
    players = Player("a", "red", "Ann"), Player("b", "blue", "Bo")
    position = Position(editions()["usa"], players, dict(zip("12345", facts, strict=True)), {("b", CARD): 1})
    verdict = judge(position)
    assert [caption(position.edition, verdict, step)[:2] for step in reveal_steps(verdict)] == [
        ("The routes are in", "Ann leads by 8."),
        ("Bo's ticket 1 of 2", "Ann leads by 11."),
        ("Bo's ticket 2 of 2", "Ann leads by 7."),
        ("Ann's ticket 1 of 1", "Ann leads by 10."),
        ("Longest path", "+10 for Bo. Ann and Bo are level at the top."),
        ("A tie!", "Ann and Bo are level on 18 points."),
        ("Tie-break 1", "Tickets completed: Ann and Bo have 1 each, so that settles nothing."),
        ("Tie-break 2", "Longest Path card: Bo holds it and Ann does not, so Bo wins."),
        ("Bo wins", "With 18 points, on the tie-break."),
    ]
