"""A slip: one way in which the app's count and the board's come to part, how likely it is, and its fix."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from companion.rules.game.entries import Count
from companion.rules.model import MARKER, Bonus, Holding, Move, Player, Route, Ticket

Kind: TypeAlias = Literal[
    "missed", "doubled", "not_laid", "other_player", "wrong_length", "wrong_route",
    "ticket", "ticket_missed", "card", "retyped", "earlier_retyped",
    "trains_for_points", "all_trains_for_points", "marker_missed", "marker_doubled", "marker_off", "miscounted",
    "marker_lacks_ticket", "marker_keeps_failed", "marker_flips_ticket", "marker_lacks_bonus",
    "lap", "lap_backwards", "lap_too_far",
]  # fmt: skip

# The chance that one player has such a slip in one game. They are judgement, not fitted to any games.
CHANCE: Mapping[Kind, float] = {
    "missed": 0.08,
    "doubled": 0.05,
    "not_laid": 0.02,
    "other_player": 0.05,
    "wrong_length": 0.06,
    "ticket": 0.04,
    "ticket_missed": 0.01,
    "card": 0.02,
    "retyped": 0.01,
    "trains_for_points": 0.05,
    "all_trains_for_points": 0.02,
    "marker_missed": 0.06,
    "marker_doubled": 0.01,
    "marker_off": 0.02,
    "miscounted": 0.02,
    "marker_lacks_ticket": 0.02,
    "marker_keeps_failed": 0.02,
    "marker_flips_ticket": 0.01,
    "marker_lacks_bonus": 0.01,
}


class Gap(NamedTuple):
    """How many more points and trains laid the board shows than the app."""

    points: int
    trains: int


class Effect(NamedTuple):
    """What a fix does to a player's ticket or bonus."""

    player: Player
    about: Ticket | Bonus
    points: int


@dataclass(frozen=True)
class Fix:
    moves: tuple[Move, ...]
    old: Route | None = None  # The entered route that it takes away.
    new: Route | None = None  # The route that it puts in.
    effects: tuple[Effect, ...] = ()
    answers: bool = False  # Its moves also answer the questions that it opens.


@dataclass(frozen=True)
class Slip:
    kind: Kind
    player: str  # For a route given to another player, the one who really claimed it.
    gaps: Mapping[str, Gap]  # Its own points and trains, without any ticket or bonus that hangs on it.
    odds: float  # Of the game with this slip in it, against the game as entered.
    fixes: tuple[Fix, ...] = ()  # To choose from, the likeliest first. None where the slip is on the board.
    length: int | None = None  # The route's true length.
    entered: int | None = None  # The length or the marker's number that the table gave.
    about: Player | Ticket | Bonus | None = None
    times: int = 1  # How many routes too many were entered.
    marker: int | None = None  # For a slip on the board, where the marker belongs.

    @property
    def story(self) -> tuple[object, ...]:
        """The same for slips that differ only in which route they mean."""
        return self.kind, self.player, self.length, self.entered, self.about, self.times


def forget_marker(holding: Holding) -> list[Count]:
    """A marker's number stored beside the routes would contradict the corrected ones."""
    return [Count(holding.player.id, MARKER, None)] if MARKER in holding.counts and not holding.marker else []
