"""The scores as a game went: after each claim, then with the routes, the tickets and the bonuses all counted."""

from dataclasses import dataclass
from itertools import accumulate

from companion.rules.game.replay import Game
from companion.rules.model import Player

STAGES = ("routes", "tickets", "bonuses")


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
    every_claim = position.terms.values() if game.setup.live else ()

    def claims(player: Player) -> tuple[int, ...]:
        gains = (terms.pays(player.id) for terms in every_claim)
        return tuple(accumulate(gains, initial=position.holdings[player.id].marker_balance or 0))

    if not verdict:
        return [Course(player, claims(player), ()) for player in position.players]
    stages = {s.player: (s.route_points, s.route_points + s.ticket_points, s.total) for s in verdict.scores}
    return [Course(player, claims(player), stages[player]) for player in stages]
