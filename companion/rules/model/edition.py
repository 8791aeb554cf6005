"""An edition is data. Each game stores its own copy, so a later fix or edit never changes an old game."""

from dataclasses import dataclass, replace
from functools import cache, cached_property

from companion.codec import decode
from companion.resources import read_json
from companion.rules.model.board import Board, DeckTicket, load_board
from companion.spelling import counted

FEWEST_PLAYERS = 2
LAST_ROUND_TRAINS = 2
HOUSE_TIEBREAKS = ("longest_path", "later_seat")
INFERRED, TABLES_OWN = "inferred", "table"

# A step that compares a bonus goes when the bonus is switched off.
_STEP_NEEDS = {"longest_path_card": "longest_path", "stations": "stations", "passengers": "passengers"}


@dataclass(frozen=True)
class Bonus:
    key: str
    kind: str  # A class in `bonuses`.
    name: str
    points: int
    on: bool = True
    switched: bool = False  # The table changed `on`.


@dataclass(frozen=True)
class Printing:
    key: str
    name: str
    deal: str
    keep: int
    source: str  # Of the tie-break steps: a rulebook, INFERRED or TABLES_OWN.
    silent_on_shared: bool = False  # Its book stops after the last step.
    cards: int = 0  # Train cards dealt, where known.
    first: str = ""


@dataclass(frozen=True)
class Edition:
    key: str
    name: str
    most_players: int
    trains: int
    points: tuple[tuple[int, int], ...]  # Each length and what it pays.
    bonuses: tuple[Bonus, ...]
    ladder: tuple[str, ...]
    printings: tuple[Printing, ...]  # The one on the table comes first.
    board: str | None = None
    deck: str = ""
    doubles_from: int = 0
    piece: tuple[str, str] = ("train", "trains")
    doubt: str = ""
    house_tiebreak: str | None = None

    @cached_property
    def pays(self) -> dict[int, int]:
        return dict(self.points)

    @property
    def printing(self) -> Printing:
        return self.printings[0]

    @property
    def tables_own(self) -> bool:
        return self.printing.source == TABLES_OWN

    @property
    def title(self) -> str:
        return f"{self.name} (table's own)" if self.tables_own else self.name

    @property
    def map(self) -> Board | None:
        return load_board(self.board) if self.board else None

    @property
    def tickets(self) -> tuple[DeckTicket, ...]:
        return self.map.deck(self.deck) if self.map else ()

    @property
    def bonuses_on(self) -> tuple[Bonus, ...]:
        return tuple(bonus for bonus in self.bonuses if bonus.on)

    def bonus(self, key: str) -> Bonus | None:
        return next((bonus for bonus in self.bonuses_on if bonus.key == key), None)

    @property
    def steps(self) -> tuple[str, ...]:
        """The tie-break steps in force, before any house step."""
        needs = {step: _STEP_NEEDS.get(step) or step.partition(":")[2] for step in self.ladder}
        steps = [step for step, bonus in needs.items() if not bonus or self.bonus(bonus)]
        if (path := self.bonus("longest_path")) and path.switched and "longest_path_card" not in steps:
            steps.append("longest_path_card")
        return tuple(steps)

    def pieces(self, count: int) -> str:
        return counted(count, *self.piece)

    def with_bonus(self, key: str, on: bool) -> "Edition":
        bonuses = (
            replace(b, on=on, switched=not b.switched) if b.key == key and b.on != on else b for b in self.bonuses
        )
        return replace(self, bonuses=tuple(bonuses))

    def with_printing(self, key: str) -> "Edition":
        return replace(self, printings=tuple(sorted(self.printings, key=lambda printing: printing.key != key)))

    def with_house_tiebreak(self, key: str | None) -> "Edition":
        return replace(self, house_tiebreak=key)


@cache
def editions() -> dict[str, Edition]:
    """The printed editions by key, the base game first."""
    return {data["key"]: decode(Edition, data) for data in read_json("editions.json")}
