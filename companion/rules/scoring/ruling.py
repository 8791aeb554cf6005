"""The verdict in plain sentences, written for the player who lost."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from companion.rules.model.edition import INFERRED, Edition
from companion.rules.network.tally import Tally
from companion.rules.scoring.ladder import STEPS, Rung, Tie, TieBreak, ladder
from companion.rules.scoring.objections import objections, tied_bonuses
from companion.rules.scoring.score import Score
from companion.rules.scoring.table_calls import table_calls
from companion.spelling import counted, listed, ordinal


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
    if not ties:
        return [Line("rule", _highest_wins(edition), "final-scoring")]
    lines = [Line("step", text) for tie in ties for text in tie_steps(edition, tie, names)]
    # Two ties may go the same way, but an objection needs only one answer.
    answers: dict[str, Line] = {}
    for tie in ties:
        for text, topic in objections(edition, tie, names, scores):
            answers.setdefault(text.partition(":")[0], Line("objection", text, topic))
    notes = [Line("note", text) for text in _footing(edition, ties, names)]
    return [*lines, *answers.values(), Line("rule", rule_text(edition)), *notes]


def _points(points: int) -> str:
    return counted(points, "point").replace("-", "−")


def _prize(tie: Tie) -> str:
    return "the win" if tie.place == 1 else f"{ordinal(tie.place)} place"


def _won_on_points(scores: Sequence[Score]) -> str:
    winner, *others = sorted(scores, key=lambda score: -score.total)
    second = [score.player.label for score in others if score.total == others[0].total]
    return (
        f"{winner.player.label} wins with {_points(winner.total)}, {winner.total - others[0].total} ahead of "
        f"{listed(second)}, so first place needs no tie-break."
    )


def tie_steps(edition: Edition, tie: Tie, names: Mapping[str, str]) -> Iterator[str]:
    """Who was level, then one sentence for each rung, then what was left over."""
    steps, prize = ladder(edition), _prize(tie)
    points = "points" if tie.points is None else _points(tie.points)
    level = f"{listed(names[player] for player in tie.level)} are level on {points}."
    yield level if tie.place == 1 else f"For {prize}, {level}"
    for step, rung in zip(steps, tie.rungs, strict=False):
        kept, dropped = listed(names[p] for p in rung.kept), listed(names[p] for p in rung.dropped)
        if len(rung.kept) == 1:
            result = f"{kept} wins" if tie.place == 1 else f"{kept} takes {prize}"
        elif dropped:
            result = f"{dropped} {'drop' if len(rung.dropped) > 1 else 'drops'} out, leaving {kept} level"
        else:
            result = "that settles nothing"
        aside = " (house rule)" if step.house else " (fewest wins)" if step.fewest else ""
        yield f"{step.name}{aside}: {_compared(step, rung, names)}, so {result}."
    if len(tie.winners) > 1:
        reason = "No tie-break is left" if steps else "This game has no tie-break"
        yield f"{reason}, so {listed(names[player] for player in tie.winners)} share {prize}."
    elif unreached := steps[len(tie.rungs) :]:
        yield f"Never reached: {listed(_mention(step) for step in unreached)}."


def _mention(step: TieBreak) -> str:
    tables_word = step.key not in STEPS
    name = f"the {step.name}" if step.form == "card" else step.name if tables_word else step.name.lower()
    return f"{name} (house rule)" if step.house else name


def _compared(step: TieBreak, rung: Rung, names: Mapping[str, str]) -> str:
    groups: dict[int, list[str]] = {}
    for player, figure in sorted(rung.values, key=lambda item: item[1], reverse=not step.fewest):
        groups.setdefault(figure, []).append(names[player])
    if step.form == "seat":
        return listed(f"{who[0]} started {ordinal(seat)}" for seat, who in groups.items())
    if step.form == "count":
        parts = []
        for count, who in groups.items():
            amount = f"a path of {count}" if step.key == "longest_path" else str(count).replace("-", "−")
            parts.append(f"{listed(who)} have {amount} each" if who[1:] else f"{who[0]} has {amount}")
        if len(groups) == len(rung.values) or len(groups) == 1:
            return listed(parts)
        return f"{', '.join(parts[:-1])}, and {parts[-1]}"
    holders, others = groups.get(1, []), groups.get(0, [])
    if not holders:
        return f"neither {others[0]} nor {others[1]} holds it" if len(others) == 2 else "none of them holds it"
    if not others:
        return f"{listed(holders)} {'both' if len(holders) == 2 else 'all'} hold it"
    hold, do = "hold" if holders[1:] else "holds", "do" if others[1:] else "does"
    return f"{listed(holders)} {hold} it {'while' if holders[1:] or others[1:] else 'and'} {listed(others)} {do} not"


def _highest_wins(edition: Edition) -> str:
    source = {INFERRED: "inferred from the base game"}.get(edition.printing.source, edition.printing.source)
    source = "table's own" if edition.tables_own else source
    return f"The rule ({edition.name}, {source}): the highest total wins."


def _added(edition: Edition, step: TieBreak) -> bool:
    """Whether the step came with a bonus that the table switched on, and so is in no book."""
    return not step.house and step.key not in edition.ladder


def rule_text(edition: Edition) -> str:
    steps = ladder(edition)
    printed = [step.rule for step in steps if not step.house and not _added(edition, step)]
    parts = [_highest_wins(edition)]
    if printed:
        parts.append(f"A tie goes to {', then to '.join(printed)}.")
    for step in steps[len(printed) :]:
        why = "By house rule" if step.house else "With the bonus that this table switched on,"
        parts.append(f"{why} {'it then' if parts[1:] else 'a tie'} goes to {step.rule}.")
    if not any(step.form == "seat" for step in steps):
        parts.append("Players still level share the win.")
    return " ".join(parts)


def _footing(edition: Edition, ties: Sequence[Tie], names: Mapping[str, str]) -> Iterator[str]:
    """What the result rests on that no rulebook says."""
    steps = {step.key: step for step in ladder(edition)}
    rungs = [rung for tie in ties for rung in tie.rungs]
    inferred = edition.printing.source == INFERRED
    if inferred:
        yield f"These steps are inferred: the {edition.name} booklet was not seen, so the base game's are assumed."
    for tie in ties:
        if tie.rungs and tie.rungs[-1].dropped and (step := steps[tie.rungs[-1].step]).house:
            level = listed(names[player] for player, _ in tie.rungs[-1].values)
            yield f"{step.name} is a house rule that this table chose. Without it, {level} would share {_prize(tie)}."
    if edition.tables_own:
        return
    if any(_added(edition, steps[rung.step]) for rung in rungs):
        yield f"The card is no tie-break in {edition.name} as printed. It counts because the table plays with it."
    if gone := [_mention(STEPS[key]) for key in edition.ladder if key not in steps]:
        yield f"Left out, as the table plays without the bonus: {listed(gone)}."
    if edition.printing.silent_on_shared and any(len(tie.winners) > 1 for tie in ties):
        book = "The base game's rulebook" if inferred else "This rulebook"
        yield f"{book} stops after its last step. Sharing is a convention, taken from the current USA rulebook."
    if any(steps[r.step].form == "card" and sum(held for _, held in r.values) > 1 for r in rungs):
        yield "By convention, each player tied for the longest path counts as holding the card."
    if any(rung.step == "longest_path" and not steps[rung.step].house for rung in rungs):
        yield "The rulebook's “longest route” is read, by convention, as the longest continuous path."
    if any(tie.place > 1 for tie in ties):
        yield "The rulebook breaks ties for first place only. By convention, lower places follow the same steps."
