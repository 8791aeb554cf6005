"""One small module for each kind of bonus. An edition names the kinds that it uses."""

from companion.rules.mechanics.attractions import Attractions
from companion.rules.mechanics.base import BonusRule
from companion.rules.mechanics.counted import ForEach, ForMost, FreePoints
from companion.rules.mechanics.districts import Districts
from companion.rules.mechanics.longest_path import LongestPath
from companion.rules.mechanics.mandalas import Mandalas
from companion.rules.mechanics.most_tickets import MostTickets
from companion.rules.mechanics.passengers import Passengers
from companion.rules.mechanics.stations import Stations
from companion.rules.model.edition import Bonus

KINDS: dict[str, type[BonusRule]] = {
    "longest_path": LongestPath,
    "most_tickets": MostTickets,
    "stations": Stations,
    "passengers": Passengers,
    "mandalas": Mandalas,
    "attractions": Attractions,
    "districts": Districts,
    "most": ForMost,
    "each": ForEach,
    "free": FreePoints,
}


def rule_for(bonus: Bonus) -> BonusRule:
    return KINDS[bonus.kind](bonus)
