"""Everything that can be measured about one player before the bonuses compare them."""

from dataclasses import dataclass
from functools import lru_cache

from companion.rules.model import PATH, Borrowed, Holding, Outcome, Player
from companion.rules.network.paths import Path, longest_path

# A screen redraws far more often than a network changes.
_path_of = lru_cache(maxsize=64)(longest_path)


def named_path(holding: Holding) -> Path:
    """The longest path over the routes that have names."""
    return _path_of(holding.named)


@dataclass(frozen=True)
class Tally:
    holding: Holding
    outcomes: tuple[Outcome, ...]
    borrowed: tuple[Borrowed, ...]

    @property
    def player(self) -> Player:
        return self.holding.player

    @property
    def id(self) -> str:
        return self.holding.player.id

    @property
    def tickets_completed(self) -> int:
        return sum(bool(outcome.completed) for outcome in self.outcomes)

    @property
    def ticket_points(self) -> int:
        return sum(outcome.points for outcome in self.outcomes)

    @property
    def computed_path(self) -> int | None:
        return named_path(self.holding).length if self.holding.all_named else None

    @property
    def path(self) -> int | None:
        measured = self.holding.count(PATH)
        return self.computed_path if measured is None else measured
