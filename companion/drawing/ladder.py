"""A tie's steps as stops along a line, for the screen and for the shared picture."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from companion.rules.model import POINTS, Edition, Player, Tie
from companion.wording import say, t

LEVEL, NARROWED, DECIDED, UNREACHED = "level", "narrowed", "decided", "unreached"


class LadderStop(NamedTuple):
    name: str
    state: str
    rows: Sequence[tuple[Player, str, bool]] = ()  # Who was still level, what they had, and whether they stay.


def stops(edition: Edition, tie: Tie, players: Mapping[str, Player], last: str, unknown: str) -> Iterator[LadderStop]:
    """`last` names the stop at which the place is shared, and `unknown` stands for points that nobody gave."""
    points = unknown if tie.points is None else str(tie.points)
    yield LadderStop(say(POINTS), LEVEL, [(players[key], points, True) for key in tie.level])
    for step, rung in zip_longest(edition.steps, tie.rungs):
        name = t("verdict-step", step=step, house=step.house)
        if rung:
            values = {p: t(f"verdict-value.{step.form}", value=n, bound=rung.bound(p)) for p, n in rung.values}
            rows = [(players[player], value, player in rung.kept) for player, value in values.items()]
            yield LadderStop(name, DECIDED if len(rung.kept) == 1 else NARROWED if rung.dropped else LEVEL, rows)
        else:
            yield LadderStop(name, UNREACHED)
    sharing = [(players[key], "", True) for key in tie.winners]
    yield LadderStop(last, DECIDED, sharing) if sharing[1:] else LadderStop(last, UNREACHED)
