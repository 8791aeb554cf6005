"""Holds an answer about paths against those traced on the map.

A colour may be traced in part, so its path is at least as long as measured. One that is not traced shows nothing.
"""

from collections.abc import Mapping

from companion.errors import Reason
from companion.rules.model import Player, TieBreak


class TypedBelowMeasured(Reason, kind="typed-below-measured"):
    player: Player
    typed: int
    measured: int


class HolderMeasuredShorter(Reason, kind="holder-measured-shorter"):
    holder: Player
    length: int
    longest: tuple[Player, ...]
    best: int


class LongestWithoutCard(Reason, kind="longest-without-card"):
    players: tuple[Player, ...]
    best: int
    holders: tuple[Player, ...]  # Whose paths measure the same.


class AsMeasured(Reason, kind="as-measured"):
    """What the ruling would be with the measured answers."""

    winners: tuple[Player, ...]
    same: bool
    next_step: TieBreak | None  # Where there would be more to ask.


def longest(paths: Mapping[str, int]) -> list[str]:
    best = max(paths.values(), default=0)
    return [color for color, length in paths.items() if length == best]


def card_doubt(held: Mapping[str, int], paths: Mapping[str, int], seats: int) -> Reason | None:
    """`held` says of each player in the tie whether they hold the card, and the box has `seats`."""
    holders, leaders = [color for color, holds in held.items() if holds and color in paths], longest(paths)
    if shorter := next((color for color in holders if color not in leaders), None):
        return HolderMeasuredShorter(Player(shorter, shorter), paths[shorter], _players(leaders), paths[leaders[0]])
    passed_over = [color for color in leaders if color in held and not held[color]]
    # With no holder to compare, someone who was not traced may have the longest path.
    everyone_traced = len(paths) >= seats and held.keys() <= paths.keys()
    if passed_over and (holders or everyone_traced):
        return LongestWithoutCard(_players(passed_over), paths[leaders[0]], _players(holders))
    return None


def _players(colors: list[str]) -> tuple[Player, ...]:
    return tuple(Player(color, color) for color in colors)
