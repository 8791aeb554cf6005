"""Where a result rests on the table's word or on a convention, and not on the board and the book."""

from collections.abc import Iterator, Sequence

from companion.errors import Reason
from companion.rules.mechanics.base import every_mechanic
from companion.rules.model import Bonus, Edition, Line, Player, Ticket
from companion.rules.network.tally import Tally


class TicketOverruled(Reason, kind="ticket-overruled"):
    player: Player
    ticket: Ticket
    completed: bool


class PathOverruled(Reason, kind="path-overruled"):
    player: Player
    measured: int
    computed: int


class CallStands(Reason, kind="call-stands"):
    call: Reason


class BonusSwitched(Reason, kind="bonus-switched"):
    bonus: Bonus
    on: bool


def table_calls(edition: Edition, tallies: Sequence[Tally]) -> Iterator[Line]:
    mechanics = every_mechanic(edition)
    for each in tallies:
        for outcome in each.outcomes:
            if outcome.overruled:
                yield Line("note", TicketOverruled(each.player, outcome.ticket, bool(outcome.completed)), "tickets")
        if each.computed_path is not None and each.path is not None and each.path != each.computed_path:
            yield Line("note", PathOverruled(each.player, each.path, each.computed_path), "longest-path")
        yield from (Line("note", reason, m.topic) for m in mechanics if not m.on for reason in m.unused(each))
    for mechanic in mechanics:
        reasons: list[Reason] = [CallStands(call) for call in mechanic.calls(tallies)] if mechanic.on else []
        if mechanic.switched:
            reasons.append(BonusSwitched(mechanic, mechanic.on))
        if mechanic.on:
            reasons += mechanic.notes(tallies)
        yield from (Line("note", reason, mechanic.topic) for reason in reasons)
