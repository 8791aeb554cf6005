"""An edition that a table defines for any other box or house rule. It is scored by length."""

from collections.abc import Mapping, Sequence

from companion.errors import CompanionError
from companion.rules.model.edition import FEWEST_PLAYERS, TABLES_OWN, Bonus, Edition, Printing
from companion.rules.scoring.faults import LONGEST_NAME
from companion.spelling import listed, name_key, tidy

MOST_PLAYERS, MOST_TRAINS, LONGEST_ROUTE, MOST_POINTS, MOST_BONUSES = 6, 200, 12, 99, 12
COUNTED = ("most", "each", "free")
PRINTED = {"longest_path": "Longest path", "most_tickets": "Most tickets"}


def own_bonus(kind: str, name: str = "", points: int = 0) -> Bonus:
    if kind in PRINTED:
        return Bonus(kind, kind, PRINTED[kind], points)
    return Bonus(f"counts.{name_key(name)}", kind, tidy(name), 0 if kind == "free" else points)


def possible_steps(bonuses: Sequence[Bonus]) -> list[str]:
    card = ["longest_path_card"] * any(bonus.kind == "longest_path" for bonus in bonuses)
    counted = [f"{way}:{b.key}" for b in bonuses if b.kind in COUNTED for way in ("most", "fewest")]
    return ["tickets", *card, "longest_path", *counted, "later_seat"]


def own_edition(
    name: str, trains: int, points: Mapping[int, int], bonuses: Sequence[Bonus], ladder: Sequence[str], key: str = "own"
) -> Edition:
    printing = Printing("own", "The table's own", "tickets as your box says", 0, TABLES_OWN)
    edition = Edition(
        key, tidy(name), MOST_PLAYERS, trains, tuple(sorted(points.items())), tuple(bonuses), tuple(ladder), (printing,)
    )
    check_numbers(edition)
    for index, bonus in enumerate(bonuses):
        if bonus.kind not in (*COUNTED, *PRINTED):
            raise CompanionError(f"A bonus's kind is {listed((*COUNTED, *PRINTED), 'or')}, not “{bonus.kind}”.")
        _check_name("Each bonus", bonus.name)
        if bonus.kind != "free" and not 0 < abs(bonus.points) <= MOST_POINTS:
            limits = f"from −{MOST_POINTS} to {MOST_POINTS}, and not 0"
            raise CompanionError(f"{bonus.name} pays {bonus.points}. A bonus pays {limits}.")
        if any(name_key(other.name) == name_key(bonus.name) for other in bonuses[:index]):
            raise CompanionError(f"Two bonuses are called {bonus.name}.")
    for index, step in enumerate(ladder):
        if step in ladder[:index]:
            raise CompanionError(f"The tie-break “{step}” is listed twice.")
        if step not in possible_steps(bonuses):
            raise CompanionError(f"The tie-break “{step}” needs a bonus that this edition does not have.")
    return edition


def check_numbers(edition: Edition) -> None:
    """The limits that keep any edition playable, whoever defined it."""
    _check_name("The edition", edition.name)
    _check("The number of players", edition.most_players, FEWEST_PLAYERS, MOST_PLAYERS)
    _check("The number of trains", edition.trains, 1, MOST_TRAINS)
    _check("The number of bonuses", len(edition.bonuses), 0, MOST_BONUSES)
    if not edition.points:
        raise CompanionError("The edition needs points for at least one length of route.")
    for length, pays in edition.points:
        _check("A route's length", length, 1, LONGEST_ROUTE)
        _check(f"What a route of {length} pays", pays, 1, MOST_POINTS)


def _check(what: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise CompanionError(f"{what} is {value}, but must be from {least} to {most}.")


def _check_name(what: str, name: str) -> None:
    if not 0 < len(name) <= LONGEST_NAME:
        raise CompanionError(f"{what} needs a name of up to {LONGEST_NAME} letters.")
