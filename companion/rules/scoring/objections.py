"""Answers to what the loser of a tie usually says next. A mechanic answers for its own step."""

from collections.abc import Iterator, Mapping, Sequence

from companion.errors import Reason
from companion.rules.mechanics.base import Contest, mechanics_on
from companion.rules.model import LONGER_PATH, MOST_TICKETS, Bonus, Edition, Line, Player, Rung, Score


class NumberNotValue(Reason, kind="number-not-value"):
    richer: Player | None = None  # None where the tickets' values are not known.
    worth: int = 0
    poorer: Player | None = None
    less: int = 0


class FailedTicketsCost(Reason, kind="failed-tickets-cost"):
    player: Player
    points: int


class FailedTicketsIgnored(Reason, kind="failed-tickets-ignored"):
    costs: tuple[FailedTicketsCost, ...]


class PathInTrains(Reason, kind="path-in-trains"):
    piece: str


class BonusPaidInFull(Reason, kind="bonus-paid-in-full"):
    players: tuple[Player, ...]
    bonus: Bonus
    points: int
    is_penalty: bool


def objections(contests: Sequence[Contest]) -> list[Line]:
    """Two ties may go the same way, but an objection needs only one answer."""
    answers: dict[tuple[str, str], Line] = {}
    for contest in contests:
        for rung in contest.tie.rungs:
            for line in _to_rung(contest, rung):
                answers.setdefault((rung.step, line.reason.kind), line)
    return list(answers.values())


def _to_rung(contest: Contest, rung: Rung) -> Iterator[Line]:
    for mechanic in mechanics_on(contest.edition):
        yield from mechanic.objections(contest, rung)
    if rung.step == MOST_TICKETS.key:
        yield from (Line("objection", reason, "ticket-count") for reason in _number_not_value(rung, contest.scores))
    if rung.dropped and rung.step == LONGER_PATH.key:
        yield Line("objection", PathInTrains(contest.edition.piece), "longest-path")


def _number_not_value(rung: Rung, scores: Mapping[str, Score] | None) -> Iterator[Reason]:
    if scores is None:
        yield NumberNotValue()
        return
    worth = {p: sum(o.points for o in scores[p].tickets if o.completed) for p, _ in rung.values}
    # Only someone who did not win outright will argue, and they will point at whoever finished ahead or level.
    pairs = [(a, b) for a in worth for b in rung.kept if worth[a] > worth[b] and scores[a].rank >= scores[b].rank]
    if pairs:
        rich, poor = max(pairs, key=lambda pair: (-scores[pair[1]].rank, worth[pair[0]] - worth[pair[1]]))
        yield NumberNotValue(scores[rich].player, worth[rich], scores[poor].player, worth[poor])
    failed = {p: [o.points for o in scores[p].tickets if not o.completed] for p in worth}
    best, fewest = min(scores[player].rank for player in rung.kept), min(map(len, failed.values()))
    if ahead := [player for player in rung.kept if scores[player].rank == best and len(failed[player]) > fewest]:
        yield FailedTicketsIgnored(tuple(FailedTicketsCost(scores[p].player, -sum(failed[p])) for p in ahead))


def tied_bonuses(edition: Edition, scores: Sequence[Score]) -> Iterator[Line]:
    for bonus in mechanics_on(edition):
        paid = tuple(s.player for s in scores if any(a.key == bonus.key and a.points for a in s.awards))
        if bonus.pays_all_tied and len(paid) > 1:
            yield Line("objection", BonusPaidInFull(paid, bonus, abs(bonus.points), bonus.points < 0), "tied-bonus")
