"""Checks that a verdict from a file hangs together. It is not judged again: a board may have been corrected since."""

from collections.abc import Sequence

from companion.rules.model import Edition, Player, Score, Tie, Verdict
from companion.rules.validation.editions import check_fact, check_places, require

_LARGEST_SCORE = 10**7


def check_verdict(edition: Edition, players: Sequence[Player], verdict: Verdict) -> None:
    """`edition` and `players` are the game's when the verdict was given."""
    require([(score.seat, score.player) for score in verdict.scores] == list(enumerate(players, 1)), "other_players")
    for score in verdict.scores:
        _check_score(edition, players, score)
    require(_places_follow(verdict) and all(_tie_follows(edition, verdict, tie) for tie in verdict.ties), "places")


def _places_follow(verdict: Verdict) -> bool:
    ranks, totals = zip(*((score.rank, score.total) for score in verdict.standings), strict=True)
    in_order = all(rank == ranks.index(rank) + 1 for rank in ranks) and list(totals) == sorted(totals, reverse=True)
    return in_order and (verdict.first_place_tie is not None or totals[0] > totals[1])


def _tie_follows(edition: Edition, verdict: Verdict, tie: Tie) -> bool:
    level = set(tie.level)
    if not 2 <= len(level) == len(tie.level) or not level <= {score.player.id for score in verdict.scores}:
        return False
    if [rung.step for rung in tie.rungs] != [step.key for step in edition.steps[: len(tie.rungs)]]:
        return False
    for rung in tie.rungs:
        if sorted(player for player, _ in rung.values) != sorted(level) or not set(rung.kept) <= level:
            return False
        level = set(rung.kept)
    placed = [score.player.id for score in verdict.scores if score.rank == tie.place]
    return bool(placed) and sorted(placed) == sorted(tie.winners)


def _check_score(edition: Edition, players: Sequence[Player], score: Score) -> None:
    parts = [score.route_points, score.ticket_points, score.bonus_points, score.longest_path or 0]
    require(all(abs(part) <= _LARGEST_SCORE for part in parts), "score")
    require([award.key for award in score.awards] == [bonus.key for bonus in edition.bonuses_on], "bonuses")
    for outcome in score.tickets:
        check_fact(edition, outcome.ticket)
    for award in score.awards:
        check_places(edition, (*award.places, *(place for line in award.lines for place in line)))
    for loan in score.borrowed:
        check_places(edition, (loan.city, *loan.link))
        require(loan.owner in [player.id for player in players], "other_players")
