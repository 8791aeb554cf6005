from companion.rules.position import Route
from tests.browser.flows import start_game


def test_a_tap_that_the_game_holds_is_not_recorded_again(pocket):
    start_game(pocket, ["Red", "Blue"])
    claim = Route(pocket.game.players[0].id, 3)
    for _ in range(2):
        pocket.run(pocket.app.trail.top.record(claim, tap="0123456789ab"))
        pocket.restart()
    assert [entry.action for entry in pocket.game.entries] == [claim]
    pocket.tap("Undo")
    pocket.run(pocket.app.trail.top.record(claim, tap="0123456789ab"))
    assert not pocket.game.position.facts
