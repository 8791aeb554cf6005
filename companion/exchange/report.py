"""A verdict as text to read or share, and as the JSON of `companion score`."""

from typing import Any

from companion.rules.verdict import Verdict
from companion.rules.words import ordinal, signed


def standings_lines(verdict: Verdict) -> list[str]:
    return [
        f"{ordinal(s.rank)}  {s.player.label}: {s.total} (routes {s.route_points}, "
        f"tickets {signed(s.ticket_points)} with {s.tickets_completed} completed, bonus {s.bonus_points})"
        for s in verdict.standings
    ]


def verdict_text(title: str, verdict: Verdict) -> str:
    return "\n".join([title, *standings_lines(verdict), "", *(line.text for line in verdict.ruling)])


def verdict_json(verdict: Verdict) -> dict[str, Any]:
    return {
        "players": [
            {
                "name": score.player.label,
                "route_points": score.route_points,
                "ticket_points": score.ticket_points,
                "tickets_completed": score.tickets_completed,
                "longest_path": score.longest_path,
                "bonus_points": score.bonus_points,
                "total": score.total,
                "rank": score.rank,
            }
            for score in verdict.scores
        ],
        "winners": [score.player.label for score in verdict.winners],
        "decided_by": verdict.decided_by,
        "ruling": [line.text for line in verdict.ruling],
    }
