"""A stored verdict played out one beat at a time, so that it ends on the very totals that were judged."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from companion.rules.model.edition import Edition
from companion.rules.network.tickets import Outcome
from companion.rules.scoring.ladder import ladder
from companion.rules.scoring.ruling import tie_steps
from companion.rules.scoring.verdict import Verdict
from companion.spelling import counted, listed, ordinal, signed


@dataclass(frozen=True)
class RevealStep:
    kind: Literal["routes", "ticket", "bonus", "tie", "winner"]
    title: str
    text: str
    totals: Mapping[str, int]  # After this beat, by player.
    lit: tuple[str, ...]  # Whom it is about.
    gains: Mapping[str, int] = field(default_factory=dict)
    notes: Mapping[str, str] = field(default_factory=dict)  # By player.
    outcome: Outcome | None = None

    @property
    def leaders(self) -> tuple[str, ...]:
        return _leaders(self.totals)


def _leaders(totals: Mapping[str, int]) -> tuple[str, ...]:
    return tuple(player for player, total in totals.items() if total == max(totals.values()))


def reveal_steps(edition: Edition, verdict: Verdict) -> list[RevealStep]:
    names = {score.player.id: score.player.label for score in verdict.scores}
    totals = {score.player.id: score.route_points for score in verdict.scores}
    found = [RevealStep("routes", "The routes are in", _lead({}, totals, names), totals, _leaders(totals))]

    def moved(gains: Mapping[str, int]) -> tuple[str, dict[str, int]]:
        before = found[-1].totals
        after = {player: total + gains.get(player, 0) for player, total in before.items()}
        return _lead(before, after, names), after

    # Whoever trails goes first, and each player's biggest ticket comes last.
    for score in sorted(verdict.scores, key=lambda score: score.route_points):
        player = score.player.id
        for number, outcome in enumerate(sorted(score.tickets, key=lambda outcome: abs(outcome.points)), 1):
            title, gains = f"{names[player]}'s ticket {number} of {len(score.tickets)}", {player: outcome.points}
            found.append(RevealStep("ticket", title, *moved(gains), (player,), gains, outcome=outcome))
    for first in sorted(verdict.scores[0].awards, key=lambda award: award.key != "longest_path"):
        awards = {s.player.id: award for s in verdict.scores for award in s.awards if award.key == first.key}
        gains = {player: award.points for player, award in awards.items() if award.points}
        notes = {player: award.why for player, award in awards.items()}
        lead, after = moved(gains)
        text = f"{_earned(gains, names)} {lead}".strip()
        found.append(RevealStep("bonus", first.name, text, after, (*gains,), gains, notes))
    return [*found, *_ending(edition, verdict, names, found[-1].totals)]


def _earned(gains: Mapping[str, int], names: Mapping[str, str]) -> str:
    """Nothing where the amounts differ, since each player's line shows their own."""
    if len(set(gains.values())) != 1:
        return "" if gains else "Nobody earns it."
    points = signed(next(iter(gains.values())))
    return f"{points} for {listed(names[player] for player in gains)}."


def _lead(before: Mapping[str, int], after: Mapping[str, int], names: Mapping[str, str]) -> str:
    leaders = _leaders(after)
    who = listed(names[player] for player in leaders)
    if len(leaders) > 1:
        return f"{who} are level at the top."
    first, second, *_ = sorted(after.values(), reverse=True)
    changed = before and _leaders(before) != leaders
    return f"{who} {'takes the lead' if changed else 'leads'} by {first - second}."


def _ending(
    edition: Edition, verdict: Verdict, names: Mapping[str, str], totals: Mapping[str, int]
) -> Iterator[RevealStep]:
    winners = tuple(score.player.id for score in verdict.winners)
    how = f"With {counted(totals[winners[0]], 'point')}".replace("-", "−")
    if tie := verdict.first_place_tie:
        level, *sentences = tie_steps(edition, tie, names)
        yield RevealStep("tie", "A tie!", level, totals, tie.level)
        for number, (step, rung, sentence) in enumerate(zip(ladder(edition), tie.rungs, sentences, strict=False), 1):
            words = {"card": lambda n: "holds the card" if n else "no card", "seat": ordinal}.get(step.form, str)
            notes = {player: words(figure) for player, figure in rung.values}
            yield RevealStep("tie", f"Tie-break {number}", sentence, totals, rung.kept, notes=notes)
        how += " each, and nothing left to part them" if winners[1:] else ", on the tie-break"
    title = f"{listed(names[player] for player in winners)} {'share the win' if winners[1:] else 'wins'}"
    places = {score.player.id: f"{ordinal(score.rank)} place" for score in verdict.scores}
    yield RevealStep("winner", title, f"{how}.", totals, winners, notes=places)
