"""Checks that an edition from a file can be played, and that what a game names is on its board."""

from collections.abc import Iterable

from companion.errors import CompanionError
from companion.rules.editions.own import COUNTED, LONGEST_ROUTE, MOST_POINTS, PRINTED, check_numbers, possible_steps
from companion.rules.model.edition import HOUSE_TIEBREAKS, Edition, editions
from companion.rules.model.position import Fact, Route, Ticket
from companion.rules.scoring.ladder import STEPS


def check_edition(edition: Edition) -> None:
    check_numbers(edition)
    # A bonus such as London's districts needs the board that it was printed for.
    on_this_board = [printed for printed in editions().values() if printed.board == edition.board]
    printed_kinds = {*PRINTED, *(bonus.kind for printed in on_this_board for bonus in printed.bonuses)}
    known = (
        edition.printings
        and (edition.board is None or edition.deck in {printed.deck for printed in on_this_board})
        and edition.house_tiebreak in (None, *HOUSE_TIEBREAKS)
        and all(
            bonus.key.startswith("counts.") if bonus.kind in COUNTED else bonus.key == bonus.kind in printed_kinds
            for bonus in edition.bonuses
        )
        and set(edition.ladder) <= {*STEPS, *possible_steps(edition.bonuses)}
    )
    if not known:
        raise CompanionError(f"The edition {edition.name} has a board or rule that this version does not know.")
    if any(abs(bonus.points) > MOST_POINTS for bonus in edition.bonuses):
        raise CompanionError(f"The edition {edition.name} has a bonus of more than {MOST_POINTS} points.")
    lengths, bonuses = [length for length, _ in edition.points], [bonus.key for bonus in edition.bonuses]
    if any(len(set(keys)) < len(keys) for keys in (lengths, bonuses, edition.ladder)):
        raise CompanionError(f"The edition {edition.name} lists a length, bonus or tie-break twice.")


def check_fact(edition: Edition, fact: Fact) -> None:
    if isinstance(fact, Route):
        if not 1 <= fact.length <= LONGEST_ROUTE:
            raise CompanionError(f"A route's length is {fact.length}, but must be from 1 to {LONGEST_ROUTE}.")
        if fact.cities and not (edition.map and fact.cities in edition.map.links):
            raise CompanionError(f"The route {' – '.join(fact.cities):.80} is not on the board of {edition.name}.")
    elif isinstance(fact, Ticket):
        if len(fact.cities) not in ((1,) if fact.prizes else (0, 2)):
            raise CompanionError("A ticket has too few or too many places.")
        check_places(edition, (*fact.cities, *(country for country, _ in fact.prizes)))
    elif fact.city is not None:
        check_places(edition, [fact.city])


def check_places(edition: Edition, places: Iterable[str]) -> None:
    for place in places:
        if not (edition.map and (place in edition.map.cities or place in edition.map.countries)):
            raise CompanionError(f"“{place[:40]}” is not on the board of {edition.name}.")
