"""A verdict as text to read or share, and as the JSON of `companion score`."""

from collections.abc import Sequence
from typing import Any

from companion.rules.game.amendments import Amendment
from companion.rules.model.results import Verdict
from companion.wording import signed
from companion.wording.dates import day_and_time


def standings_lines(verdict: Verdict) -> list[str]:
    return [
        f"{ordinal(s.rank)}  {s.player.label}: {s.total} (routes {s.route_points}, "
        f"tickets {signed(s.ticket_points)} with {s.tickets_completed} completed, bonus {s.bonus_points})"
        for s in verdict.standings
    ]


def verdict_text(title: str, verdict: Verdict, amendments: Sequence[Amendment] = ()) -> str:
    lines = [title, *standings_lines(verdict), "", *(line.text for line in verdict.ruling)]
    for amendment in amendments:
        lines += ["", f"Amended {day_and_time(amendment.at)}", *amendment.changes, amendment.result_before]
    return "\n".join(lines)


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
