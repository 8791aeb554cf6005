from companion.history.course import courses
from companion.rules.editions.printed import editions
from companion.rules.game.entries import Stage, Undo
from companion.rules.game.replay import Game
from companion.rules.model.facts import Player, Route, Ticket
from tests.history.seasons import played, then

SHEET = {
    "edition": "usa",
    "players": [
        {"name": "Ann", "routes": [6, 1], "tickets": [{"points": 9, "completed": False}], "longest_path_award": True},
        {"name": "Bo", "routes": [3], "tickets": [{"points": 5, "completed": True}]},
    ],
}


def test_follows_each_claim_then_tickets_then_bonuses():
    ann, bo = courses(played(SHEET, "g"))
    assert (ann.claims, ann.stages) == ((0, 15, 15, 16), (16, 7, 17))
    assert (bo.claims, bo.stages) == ((0, 0, 4, 4), (4, 9, 9))


def test_an_amendment_under_way_does_not_show():
    game = played(SHEET, "g")
    assert courses(then(game, Stage("scoring"), Route("p2", 6))) == courses(game)


def test_a_game_in_play_shows_no_ticket_and_no_undone_claim():
    game = Game.start(editions()["usa"], [Player("a", "red"), Player("b", "blue")])
    game = then(game, Route("a", 2), Ticket("a", 20, completed=True), Route("b", 6))
    assert [(c.claims, c.stages) for c in courses(then(game, Undo(game.entries[-1].id)))] == [
        ((0, 2), ()),
        ((0, 0), ()),
    ]
