"""The tie-break steps, and the climb through them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from companion.rules.model.edition import Edition
from companion.rules.scoring.score import Score

SHARED = "shared"


@dataclass(frozen=True)
class TieBreak:
    key: str
    name: str
    rule: str  # Completes "Of those still level, ...".
    measure: Callable[[Score], int | None]
    form: Literal["count", "card", "seat"] = "count"
    fewest: bool = False
    house: bool = False


POINTS = TieBreak("points", "Points", "the highest total wins", lambda score: score.total)

_STEPS = (
    TieBreak("tickets", "Tickets completed", "whoever completed the most tickets", lambda s: s.tickets_completed),
    TieBreak(
        "stations", "Stations built", "whoever built the fewest stations", lambda s: s.counted("stations"), fewest=True
    ),
    TieBreak(
        "longest_path_card",
        "Longest Path card",
        "whoever holds the Longest Path card",
        lambda s: int(s.holds_card),
        "card",
    ),
    TieBreak("longest_path", "Length of path", "whoever has the longer continuous path", lambda s: s.longest_path),
    TieBreak("passengers", "Passengers", "whoever has the most passengers in all", lambda s: s.counted("passengers")),
    TieBreak("later_seat", "Starting order", "whoever started later", lambda s: s.seat, "seat"),
)
STEPS = {step.key: step for step in _STEPS}


def tie_break(edition: Edition, key: str) -> TieBreak:
    """A named step, or `most:` or `fewest:` and the key of one of the edition's bonuses."""
    if key in STEPS:
        return STEPS[key]
    way, _, counted = key.partition(":")
    name = next(bonus.name for bonus in edition.bonuses if bonus.key == counted)
    return TieBreak(key, name, f"whoever has the {way} in {name}", lambda s: s.counted(counted), fewest=way == "fewest")


def ladder(edition: Edition) -> tuple[TieBreak, ...]:
    """The steps after points, in order."""
    steps = [tie_break(edition, key) for key in edition.steps]
    if edition.house_tiebreak and edition.house_tiebreak not in edition.steps:
        steps.append(replace(STEPS[edition.house_tiebreak], house=True))
    return tuple(steps)


@dataclass(frozen=True)
class Rung:
    """One step, as it went."""

    step: str
    values: tuple[tuple[str, int], ...]  # For each player who was still level.
    kept: tuple[str, ...]

    @property
    def dropped(self) -> tuple[str, ...]:
        return tuple(player for player, _ in self.values if player not in self.kept)


@dataclass(frozen=True)
class Tie:
    """Players level on points, and how the place was given."""

    place: int
    level: tuple[str, ...]
    rungs: tuple[Rung, ...]
    points: int | None = None  # Unknown where the table kept the score itself.

    @property
    def winners(self) -> tuple[str, ...]:
        return self.rungs[-1].kept if self.rungs else self.level

    @property
    def decided_by(self) -> str:
        return self.rungs[-1].step if len(self.winners) == 1 else SHARED


def climb(edition: Edition, level: Sequence[str], figure: Callable[[TieBreak, str], int]) -> tuple[Rung, ...]:
    """Asks for a figure only when it is needed, and stops at the step that leaves one player."""
    rungs = []
    for step in ladder(edition):
        if len(level) == 1:
            break
        figures = {player: figure(step, player) for player in level}
        best = min(figures.values()) if step.fewest else max(figures.values())
        level = tuple(player for player in level if figures[player] == best)
        rungs.append(Rung(step.key, tuple(figures.items()), level))
    return tuple(rungs)
