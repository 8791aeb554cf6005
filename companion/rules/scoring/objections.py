"""Answers to what the loser of a tie usually says next. Each comes with its page in the rules reference.

An answer gives the rule, a colon, and then how it bears on these players.
"""

from collections.abc import Iterator, Mapping, Sequence

from companion.rules.model.edition import Edition
from companion.rules.scoring.ladder import Rung, Tie
from companion.rules.scoring.score import Score
from companion.spelling import counted, listed

_CARD = "longest_path_card"


def objections(
    edition: Edition, tie: Tie, names: Mapping[str, str], scores: Mapping[str, Score] | None
) -> Iterator[tuple[str, str]]:
    before_card = edition.steps[: edition.steps.index(_CARD)] if _CARD in edition.steps else ()
    for rung in tie.rungs:
        if rung.dropped and rung.step in before_card and rung.step in ("tickets", "stations"):
            yield from _before_the_card(rung, names, scores)
        if rung.step == "tickets":
            yield from _number_not_value(rung, scores)
        if rung.step == _CARD and not any(other.step == "longest_path" for other in tie.rungs):
            yield from _card_not_length(rung, scores)
        if rung.dropped and rung.step == "longest_path":
            counts = f"A path is measured in {edition.piece[1]}, not routes or points"
            yield f"{counts}: it may loop and cross itself, but a side branch does not count.", "longest-path"
        if rung.dropped and rung.step == "passengers":
            yield "Passengers of all colours count together: who led in each colour plays no part.", "passengers"


def _before_the_card(
    rung: Rung, names: Mapping[str, str], scores: Mapping[str, Score] | None
) -> Iterator[tuple[str, str]]:
    rule = f"{rung.step.capitalize()} come before the card"
    if scores is None:
        yield f"{rule}: holding it would not help {listed((names[p] for p in rung.dropped), 'or')}.", "tie-order"
        return
    holders = [names[player] for player in rung.dropped if scores[player].holds_card]
    if holders and not all(scores[player].holds_card for player in rung.kept):
        hold = "hold" if holders[1:] else "holds"
        yield f"{rule}: {listed(holders)} {hold} it, but dropped out before that step.", "tie-order"


def _number_not_value(rung: Rung, scores: Mapping[str, Score] | None) -> Iterator[tuple[str, str]]:
    rule = "The number of completed tickets counts, not their value"
    if scores is None:
        yield f"{rule}: values and failed tickets are already in the totals.", "ticket-count"
        return
    worth = {p: sum(o.points for o in scores[p].tickets if o.completed) for p, _ in rung.values}
    # Only someone who did not win outright will argue, and they will point at whoever finished ahead or level.
    pairs = [(a, b) for a in worth for b in rung.kept if worth[a] > worth[b] and scores[a].rank >= scores[b].rank]
    if pairs:
        rich, poor = max(pairs, key=lambda pair: (-scores[pair[1]].rank, worth[pair[0]] - worth[pair[1]]))
        values = (
            f"{scores[rich].player.label}'s are worth {worth[rich]} and {scores[poor].player.label}'s {worth[poor]}"
        )
        yield f"{rule}: {values}, but those points are already in the totals.", "ticket-count"
    failed = {p: [o.points for o in scores[p].tickets if not o.completed] for p in worth}
    best, fewest = min(scores[player].rank for player in rung.kept), min(map(len, failed.values()))
    ahead = [player for player in rung.kept if scores[player].rank == best and len(failed[player]) > fewest]
    costs = [f"{scores[player].player.label} {counted(-sum(failed[player]), 'point')}" for player in ahead]
    if costs:
        yield f"Failed tickets play no part in a tie-break: they have already cost {listed(costs)}.", "ticket-count"


def _card_not_length(rung: Rung, scores: Mapping[str, Score] | None) -> Iterator[tuple[str, str]]:
    rule = "The card counts, not the longer path"
    holders = [player for player, held in rung.values if held]
    paths = {p: path for p, _ in rung.values if scores and (path := scores[p].longest_path) is not None}
    longest = max(paths, key=lambda player: paths[player], default=None)
    if scores and longest and paths[longest] > min(paths.values()) and rung.kept != (longest,):
        shortest = min(paths, key=lambda player: paths[player])
        longer = (
            f"{scores[longest].player.label}'s path of {paths[longest]} is longer than "
            f"{scores[shortest].player.label}'s {paths[shortest]}"
        )
        elsewhere = [score.player.label for score in scores.values() if score.holds_card]
        if longest not in holders and elsewhere:
            yield f"{rule}: {longer}, but the card went to {listed(elsewhere)}.", "no-card"
        elif not rung.dropped:
            yield f"{rule}: {longer}, but this step does not compare lengths.", "no-card"
    elif not holders:
        yield f"{rule}: when none of those still level holds it, their paths are not compared.", "no-card"


def tied_bonuses(edition: Edition, scores: Sequence[Score]) -> Iterator[str]:
    for bonus in edition.bonuses_on:
        if bonus.kind in ("longest_path", "most_tickets", "most"):
            paid = [s.player.label for s in scores if any(a.key == bonus.key and a.points for a in s.awards)]
            if len(paid) > 1:
                what = bonus.name if bonus.kind == "most" else bonus.name.lower()
                each = f"{'get' if bonus.points > 0 else 'lose'} {abs(bonus.points)} each"
                yield f"A tied bonus is paid in full, not split: {listed(paid)} tie for {what} and {each}."
