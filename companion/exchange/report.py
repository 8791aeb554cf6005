"""A verdict as text to read or share, and as the JSON of `companion score`."""

from collections.abc import Sequence
from typing import Any

from companion.rules.game.amendments import Amendment
from companion.rules.model import Score, Verdict
from companion.wording import day_and_time, say, t
from companion.wording.log import amendment_changes, result_before

_POINTS = ("route_points", "ticket_points", "tickets_completed", "longest_path", "bonus_points", "total")
_SCORE_KEYS = (*_POINTS, "rank", "contradicted")


def _standing(score: Score) -> str:
    parts = {"routes": score.route_points, "tickets": score.ticket_points, "bonus": score.bonus_points}
    completed = score.tickets_completed
    return t("report-standing", rank=score.rank, player=score.player, total=score.total, completed=completed, **parts)


def verdict_text(title: str, verdict: Verdict, amendments: Sequence[Amendment] = ()) -> str:
    lines = [title, *map(_standing, verdict.standings), "", *(say(line.reason) for line in verdict.ruling)]
    for amendment in amendments:
        heading = t("report-amended", when=day_and_time(amendment.at))
        lines += ["", heading, *amendment_changes(amendment), result_before(amendment)]
    return "\n".join(lines)


def verdict_json(verdict: Verdict) -> dict[str, Any]:
    return {
        "players": [{"name": say(s.player)} | {key: getattr(s, key) for key in _SCORE_KEYS} for s in verdict.scores],
        "winners": [say(score.player) for score in verdict.winners],
        "decided_by": verdict.decided_by,
        "ruling": [say(line.reason) for line in verdict.ruling],
    }
