"""Everything that can be measured about one player before the bonuses compare them."""

from dataclasses import dataclass
from functools import lru_cache

from companion.rules.model.position import PATH, Holding, Position
from companion.rules.model.problems import Question
from companion.rules.network.paths import Path, longest_path
from companion.rules.network.tickets import Borrowed, Outcome, judge_tickets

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
    def id(self) -> str:
        return self.holding.player.id

    @property
    def name(self) -> str:
        return self.holding.player.label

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

    @property
    def questions(self) -> list[Question]:
        return [
            Question(
                f"The app cannot tell {'which country' if o.ticket.prizes else 'whether'} {self.name}'s "
                f"{o.ticket.title} {'reached' if o.ticket.prizes else 'was completed'}"
                f"{', as not everything on the board is named' if o.ticket.cities and o.by_routes is None else ''}.",
                self.id,
                ticket=o.key,
            )
            for o in self.outcomes
            if o.completed is None
        ]


def tally(position: Position, player: str) -> Tally:
    holding = position.holdings[player]
    return Tally(holding, *judge_tickets(position, holding))


def tallies(position: Position) -> list[Tally]:
    return [tally(position, player) for player in position.holdings]


def would_hold_card(position: Position) -> list[str]:
    """Who holds the card if the game ends now, however the unnamed routes lie."""
    if not position.edition.bonus("longest_path"):
        return []
    least = {key: named_path(holding).length for key, holding in position.holdings.items()}
    most = {key: least[key] if h.all_named else h.trains for key, h in position.holdings.items()}
    return [key for key, path in least.items() if path and all(path >= most[other] for other in most if other != key)]
