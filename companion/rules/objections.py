"""Answers to what the loser of a tie usually says next. Each comes with its page in the rules reference."""

from collections.abc import Iterator, Mapping, Sequence

from companion.rules.edition import Edition
from companion.rules.ladder import Rung, Tie
from companion.rules.score import Score
from companion.rules.words import listed

_CARD = "longest_path_card"


def objections(
    edition: Edition, tie: Tie, names: Mapping[str, str], scores: Mapping[str, Score] | None
) -> Iterator[tuple[str, str]]:
    for rung in tie.rungs:
        card_is_later = _CARD in edition.steps[1:] and rung.step in edition.steps[: edition.steps.index(_CARD)]
        if rung.dropped and card_is_later and rung.step in ("tickets", "stations"):
            yield from _before_the_card(rung, names, scores)
        if rung.step == "tickets":
            yield from _number_not_value(rung, scores)
        if rung.step == _CARD and not any(other.step == "longest_path" for other in tie.rungs):
            yield from _card_not_length(rung, scores)


def _before_the_card(
    rung: Rung, names: Mapping[str, str], scores: Mapping[str, Score] | None
) -> Iterator[tuple[str, str]]:
    rule = f"{rung.step.capitalize()} come before the card"
    if scores is None:
        yield f"{rule}, so holding it does not help {listed(names[p] for p in rung.dropped)}.", "tie-order"
    elif holders := [names[player] for player in rung.dropped if scores[player].holds_card]:
        hold = "hold" if holders[1:] else "holds"
        yield f"{rule}: {listed(holders)} {hold} it, but dropped out before it could count.", "tie-order"


def _number_not_value(rung: Rung, scores: Mapping[str, Score] | None) -> Iterator[tuple[str, str]]:
    rule = "The number of completed tickets counts, not their value"
    if scores is None:
        yield f"{rule}. Failed tickets play no part.", "ticket-count"
        return
    worth = {p: sum(o.points for o in scores[p].tickets if o.completed) for p, _ in rung.figures}
    poorest = min(rung.kept, key=lambda player: worth[player])
    richest = max(rung.dropped or rung.kept, key=lambda player: worth[player])
    if worth[richest] > worth[poorest]:
        rich, poor = scores[richest].player.label, scores[poorest].player.label
        values = f"{rich}'s are worth {worth[richest]} and {poor}'s {worth[poorest]}"
        yield f"{rule}: {values}, but those points are already in the totals.", "ticket-count"
    failed = [scores[p].player.label for p in rung.kept if any(not o.completed for o in scores[p].tickets)]
    if failed and rung.dropped:
        yield f"Failed tickets already cost {listed(failed)} points. They play no part in a tie-break.", "ticket-count"


def _card_not_length(rung: Rung, scores: Mapping[str, Score] | None) -> Iterator[tuple[str, str]]:
    rule = "The card counts, not the longer path"
    nobody = not any(held for _, held in rung.figures)
    paths = {p: path for p, _ in rung.figures if scores and (path := scores[p].longest_path) is not None}
    longest = max(paths, key=lambda player: paths[player], default=None)
    if scores and longest and paths[longest] > min(paths.values()) and rung.kept != (longest,):
        name = scores[longest].player.label
        yield f"{rule}: {name}'s path of {paths[longest]} is longer, but this step does not compare lengths.", "no-card"
    elif nobody:
        yield f"{rule}: when none of the tied players holds it, their paths are not compared.", "no-card"


def tied_bonuses(edition: Edition, scores: Sequence[Score]) -> Iterator[str]:
    for bonus in edition.bonuses_on:
        if bonus.kind in ("longest_path", "most_tickets", "most"):
            paid = [s.player.label for s in scores if any(a.key == bonus.key and a.points for a in s.awards)]
            if len(paid) > 1:
                tied = f"{listed(paid)} tie for {bonus.name.lower()}"
                yield f"A tied bonus is paid in full, not split: {tied} and get {bonus.points} each."
