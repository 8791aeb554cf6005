"""The verdict in plain sentences, written for the player who lost."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from companion.rules.edition import INFERRED, Edition
from companion.rules.ladder import Rung, Tie, TieBreak, ladder
from companion.rules.objections import objections, tied_bonuses
from companion.rules.score import Score
from companion.rules.table_calls import table_calls
from companion.rules.tally import Tally
from companion.rules.words import counted, listed, ordinal


@dataclass(frozen=True)
class Line:
    role: Literal["step", "objection", "rule", "note"]
    text: str
    topic: str = "ties"  # Its page in the rules reference.


def ruling(
    edition: Edition, scores: Sequence[Score], ties: Sequence[Tie], tallies: Sequence[Tally]
) -> tuple[Line, ...]:
    names = {score.player.id: score.player.label for score in scores}
    lines = [] if ties and ties[0].place == 1 else [Line("step", _won_on_points(scores), "final-scoring")]
    lines += tie_ruling(edition, ties, names, {score.player.id: score for score in scores})
    lines += [Line("objection", text, "tied-bonus") for text in tied_bonuses(edition, scores)]
    lines += [Line("note", text, topic) for text, topic in table_calls(edition, tallies)]
    order = ("step", "objection", "rule", "note")
    return tuple(sorted(lines, key=lambda line: order.index(line.role)))


def tie_ruling(
    edition: Edition, ties: Sequence[Tie], names: Mapping[str, str], scores: Mapping[str, Score] | None = None
) -> list[Line]:
    """Without `scores` it knows only the figures in the ties, as when a table kept its own score."""
    lines = [Line("step", text) for tie in ties for text in _steps(edition, tie, names)]
    lines += [Line("objection", text, topic) for tie in ties for text, topic in objections(edition, tie, names, scores)]
    lines.append(Line("rule", rule_text(edition)))
    lines += [Line("note", text) for text in _footing(edition, ties)]
    return _once(lines)


def _once(lines: Sequence[Line]) -> list[Line]:
    """Two ties may go the same way, but an objection needs only one answer."""
    return [line for index, line in enumerate(lines) if line.role == "step" or line not in lines[:index]]


def _won_on_points(scores: Sequence[Score]) -> str:
    winner, *others = sorted(scores, key=lambda score: -score.total)
    second = [score.player.label for score in others if score.total == others[0].total]
    return (
        f"{winner.player.label} wins with {counted(winner.total, 'point')}, {winner.total - others[0].total} ahead of "
        f"{listed(second)}, so first place needs no tie-break."
    )


def _steps(edition: Edition, tie: Tie, names: Mapping[str, str]) -> Iterator[str]:
    steps = ladder(edition)
    prize = "the win" if tie.place == 1 else f"{ordinal(tie.place)} place"
    points = "points" if tie.points is None else counted(tie.points, "point")
    level = f"{listed(names[player] for player in tie.level)} are level on {points}."
    yield level if tie.place == 1 else f"For {prize}, {level}"
    for step, rung in zip(steps, tie.rungs, strict=False):
        kept, dropped = listed(names[p] for p in rung.kept), listed(names[p] for p in rung.dropped)
        if len(rung.kept) == 1:
            result = f"{kept} wins" if tie.place == 1 else f"{kept} takes {prize}"
        elif dropped:
            result = f"{dropped} {'drop' if len(rung.dropped) > 1 else 'drops'} out and {kept} are still level"
        else:
            result = "that settles nothing"
        yield f"{step.name}{' (house rule)' if step.house else ''}: {_compared(step, rung, names)}, so {result}."
    if len(tie.winners) > 1:
        yield f"No tie-break is left, so {listed(names[player] for player in tie.winners)} share {prize}."
    elif unreached := steps[len(tie.rungs) :]:
        yield f"Never reached: {listed(_mention(step) for step in unreached)}."


def _mention(step: TieBreak) -> str:
    name = f"the {step.name}" if step.form == "card" else step.name.lower()
    return f"{name} (house rule)" if step.house else name


def _compared(step: TieBreak, rung: Rung, names: Mapping[str, str]) -> str:
    groups: dict[int, list[str]] = {}
    for player, figure in sorted(rung.figures, key=lambda item: item[1], reverse=not step.fewest):
        groups.setdefault(figure, []).append(names[player])
    if step.form == "seat":
        return listed(f"{who[0]} started {ordinal(seat)}" for seat, who in groups.items())
    if step.form == "count":
        return "; ".join(
            f"{listed(who)} have {n} each" if who[1:] else f"{who[0]} has {n}" for n, who in groups.items()
        )
    holders, others = groups.get(1, []), groups.get(0, [])
    if not holders:
        return f"neither {others[0]} nor {others[1]} holds it" if len(others) == 2 else "none of them holds it"
    if not others:
        return f"{listed(holders)} {'both' if len(holders) == 2 else 'all'} hold it"
    hold, do = "hold" if holders[1:] else "holds", "do" if others[1:] else "does"
    return f"{listed(holders)} {hold} it; {listed(others)} {do} not"


def rule_text(edition: Edition) -> str:
    source = {INFERRED: "inferred from the base game"}.get(edition.printing.source, edition.printing.source)
    cited = edition.title if edition.tables_own else f"{edition.name}, {source}"
    official = [step.rule for step in ladder(edition) if not step.house]
    steps = f" A tie goes to {', then to '.join(official)}." if official else ""
    house = "".join(f" By house rule it then goes to {step.rule}." for step in ladder(edition) if step.house)
    return f"The rule ({cited}): the highest total wins.{steps}{house} Players still level share the win."


def _footing(edition: Edition, ties: Sequence[Tie]) -> Iterator[str]:
    """What the result rests on that no rulebook says."""
    if not ties or edition.tables_own:
        return
    steps = {step.key: step for step in ladder(edition)}
    rungs = [rung for tie in ties for rung in tie.rungs]
    house = [steps[rung.step] for rung in rungs if steps[rung.step].house]
    if edition.printing.source == INFERRED:
        yield f"These steps are inferred: the {edition.name} booklet was not seen, so the base game's are assumed."
    if house:
        yield f"{house[0].name} is a house rule that this table chose. By the official steps the place is shared."
    if edition.printing.silent_on_shared and any(len(tie.winners) > 1 for tie in ties):
        yield "This rulebook stops after its last step. Sharing is a convention, taken from the current USA rulebook."
    if any(steps[r.step].form == "card" and sum(held for _, held in r.figures) > 1 for r in rungs):
        yield "By convention, each player tied for the longest path counts as holding the card."
    if any(rung.step == "longest_path" and not steps[rung.step].house for rung in rungs):
        yield "The rulebook's “longest route” is read, by convention, as the longest continuous path."
    if any(tie.place > 1 for tie in ties):
        yield "The rulebook breaks ties for first place only. By convention, lower places follow the same steps."
