"""The scores as a game went: after each claim, then with the routes, the tickets and the bonuses all counted."""

from dataclasses import dataclass
from itertools import accumulate

from companion.rules.game.replay import Game
from companion.rules.model.facts import Player, Route

STAGES = ("Routes", "Tickets", "Bonuses")


@dataclass(frozen=True)
class Course:
    player: Player
    claims: tuple[int, ...]  # From the start, then after each claim by anyone.
    stages: tuple[int, ...]  # After each of STAGES. Empty until there is a verdict, since tickets are secret.

    @property
    def last(self) -> int:
        return (*self.claims, *self.stages)[-1]


def courses(game: Game) -> list[Course]:
    """In seat order. A corrected claim shows as corrected, and routes counted at the end have no order to show."""
    position, verdict = game.as_judged.position, game.verdict
    routes = [fact for fact in position.facts.values() if isinstance(fact, Route) and game.setup.live]

    def claims(player: Player) -> tuple[int, ...]:
        gains = (position.edition.pays.get(route.length, 0) * (route.player == player.id) for route in routes)
        return tuple(accumulate(gains, initial=position.holdings[player.id].marker_balance or 0))

    if not verdict:
        return [Course(player, claims(player), ()) for player in position.players]
    return [
        Course(s.player, claims(s.player), (s.route_points, s.route_points + s.ticket_points, s.total))
        for s in verdict.scores
    ]
