"""Checks that an edition from a file can be played, and that what a game names is on its board."""

from collections.abc import Iterable
from typing import Literal

from companion.errors import CompanionError, NeedsNewerRelease, Reason
from companion.rules.editions.own import LONGEST_ROUTE, MOST_POINTS, OutOfRange, check_numbers
from companion.rules.editions.printed import editions
from companion.rules.mechanics.base import every_mechanic
from companion.rules.model.edition import Edition, possible_steps
from companion.rules.model.facts import Building, Fact, Route, Ticket
from companion.rules.model.tie_break import HOUSE_TIEBREAKS
from companion.rules.scoring.faults import LONGEST_NAME


class Unsound(Reason, kind="unsound"):
    """Something that the app cannot have written."""

    flaw: Literal[
        "no_printing", "bonus_fit", "bonus_points", "listed_twice", "route", "place", "ticket_places",
        "other_players", "places", "score", "bonuses", "board_changes", "same_id", "undo", "correction", "time",
    ]  # fmt: skip
    edition: str = ""
    found: str = ""


class UnknownRule(Reason, kind="unknown-rule"):
    edition: str


def check_edition(edition: Edition) -> None:
    """Raises NeedsNewerRelease for a board, deck or tie-break that this release lacks."""
    decks = {(printed.board, printed.deck) for printed in editions().values()}
    steps = possible_steps(every_mechanic(edition))
    if (
        (edition.board is not None and (edition.board, edition.deck) not in decks)
        or edition.house_tiebreak not in (None, *HOUSE_TIEBREAKS)
        or any(key not in steps and ":" not in key for key in edition.ladder)
    ):
        raise NeedsNewerRelease(UnknownRule(edition.name[:LONGEST_NAME]))
    check_numbers(edition)
    if not edition.printings:
        raise CompanionError(Unsound("no_printing", edition.name))
    fitting = all(mechanic.fits(edition) for mechanic in every_mechanic(edition) if mechanic in edition.bonuses)
    if not fitting or not set(edition.ladder) <= set(possible_steps(edition.bonuses)):
        raise CompanionError(Unsound("bonus_fit", edition.name))
    if any(abs(bonus.points) > MOST_POINTS for bonus in edition.bonuses):
        raise CompanionError(Unsound("bonus_points", edition.name, str(MOST_POINTS)))
    lengths, bonuses = [length for length, _ in edition.points], [bonus.key for bonus in edition.bonuses]
    if any(len(set(keys)) < len(keys) for keys in (lengths, bonuses, edition.ladder)):
        raise CompanionError(Unsound("listed_twice", edition.name))


def check_fact(edition: Edition, fact: Fact) -> None:
    if isinstance(fact, Route):
        if not 1 <= fact.length <= LONGEST_ROUTE:
            raise CompanionError(OutOfRange("length", fact.length, 1, LONGEST_ROUTE))
        if fact.cities and not (edition.map and fact.cities in edition.map.links):
            raise CompanionError(Unsound("route", edition.name, " – ".join(fact.cities)[:80]))
        for mark in fact.marks:
            if not any(mark in mechanic.claim_marks for mechanic in every_mechanic(edition)):
                raise NeedsNewerRelease(UnknownRule(edition.name))
    elif isinstance(fact, Ticket):
        if len(fact.cities) not in ((1,) if fact.prizes else (0, 2)):
            raise CompanionError(Unsound("ticket_places"))
        check_places(edition, (*fact.cities, *(country for country, _ in fact.prizes)))
    elif isinstance(fact, Building) and fact.city is not None:
        check_places(edition, [fact.city])


def check_places(edition: Edition, places: Iterable[str]) -> None:
    for place in places:
        if not (edition.map and (place in edition.map.cities or place in edition.map.countries)):
            raise CompanionError(Unsound("place", edition.name, place[:40]))
