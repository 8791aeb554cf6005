"""The steps that break a tie. A mechanic adds its own."""

from dataclasses import dataclass
from typing import Literal

SHARED = "shared"  # Stands for the deciding step where none decided.


@dataclass(frozen=True)
class TieBreak:
    key: str
    bonus: str = ""  # The bonus whose count it compares. The step goes when that is switched off.
    form: Literal["count", "card", "seat"] = "count"
    fewest: bool = False
    name: str = ""  # Only where the table named it.
    house: bool = False


POINTS = TieBreak("points")
MOST_TICKETS = TieBreak("tickets")
LONGER_PATH = TieBreak("longest_path")
LATER_SEAT = TieBreak("later_seat", form="seat")
HOUSE_TIEBREAKS = (LONGER_PATH.key, LATER_SEAT.key)
