"""One small module for each kind of bonus. An edition names the kinds that it uses."""

from companion.rules.bonuses.attractions import Attractions
from companion.rules.bonuses.base import BonusRule
from companion.rules.bonuses.counted import ForEach, ForMost, FreePoints
from companion.rules.bonuses.districts import Districts
from companion.rules.bonuses.longest_path import LongestPath
from companion.rules.bonuses.mandalas import Mandalas
from companion.rules.bonuses.most_tickets import MostTickets
from companion.rules.bonuses.passengers import Passengers
from companion.rules.bonuses.stations import Stations
from companion.rules.edition import Bonus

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
