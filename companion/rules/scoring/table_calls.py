"""Where a result rests on the table's word or on a convention, and not on the board and the book."""

from collections.abc import Iterator, Sequence

from companion.rules.mechanics import rule_for
from companion.rules.model.edition import Edition
from companion.rules.model.position import CARD
from companion.rules.network.tally import Tally
from companion.spelling import listed

_CALL = "A call by the table stands."


def table_calls(edition: Edition, tallies: Sequence[Tally]) -> Iterator[tuple[str, str]]:
    """Each sentence comes with its page in the rules reference."""
    for tally in tallies:
        for outcome in tally.outcomes:
            if outcome.overruled:
                said, shown = ("completed", "do not complete") if outcome.completed else ("failed", "complete")
                ticket = f"{tally.name}'s {outcome.ticket.title} counts as {said}"
                yield f"The table overruled the app: {ticket}, though the routes entered {shown} it.", "tickets"
        if tally.computed_path is not None and tally.path != tally.computed_path:
            measured = f"it measured {tally.name}'s longest path as {tally.path}"
            yield (
                f"The table overruled the app: {measured}, where the routes give {tally.computed_path}.",
                "longest-path",
            )
        if tally.holding.count(CARD) and not edition.bonus("longest_path"):
            yield f"{tally.name} is marked for the Longest Path card, but this game has no such bonus.", "longest-path"
    for bonus in edition.bonuses:
        rule = rule_for(bonus)
        calls = list(rule.calls(tallies)) if bonus.on else []
        for call in calls:
            yield f"{call} {_CALL}", rule.topic
        if bonus.switched:
            yield f"The table switched the {bonus.name.lower()} bonus {'on' if bonus.on else 'off'}.", rule.topic
        if bonus.on and bonus.kind == "longest_path" and not calls:
            yield from _unmeasured_card(tallies)
        if bonus.on and bonus.kind == "most_tickets" and not any(tally.tickets_completed for tally in tallies):
            yield "Nobody completed a ticket, and by convention nobody earns a bonus with nothing.", rule.topic


def _unmeasured_card(tallies: Sequence[Tally]) -> Iterator[tuple[str, str]]:
    marked = [tally.name for tally in tallies if tally.holding.count(CARD)]
    if marked and any(tally.path is None for tally in tallies):
        gave = f"The table gave the Longest Path card to {listed(marked)}"
        yield f"{gave}. That is the table's call, as not every path was measured.", "longest-path"
    elif not any(tally.holding.trains for tally in tallies):
        yield "Nobody claimed a route, and by convention nobody earns a bonus with nothing.", "longest-path"
