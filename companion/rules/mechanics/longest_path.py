from collections.abc import Iterator, Sequence

from companion.rules.mechanics.base import Ask, Award, BonusRule, with_most
from companion.rules.model.edition import Edition
from companion.rules.model.position import CARD, PATH, Position
from companion.rules.model.problems import Fault, Question, Unsettled
from companion.rules.network.tally import Tally, named_path
from companion.spelling import listed


def path_ask(edition: Edition) -> Ask:
    return Ask(PATH, "Longest path", most=edition.trains, optional=True, within_trains=True)


def marked(tallies: Sequence[Tally]) -> list[Tally]:
    return [tally for tally in tallies if tally.holding.count(CARD)]


def holders(tallies: Sequence[Tally]) -> list[str]:
    """Who holds the card: those whom the table marked, or else those with the longest path."""
    if marks := marked(tallies):
        return [tally.id for tally in marks]
    known = {tally.id: path for tally in tallies if (path := tally.path) is not None}
    best = max(known.values(), default=0)
    if rivals := [tally for tally in tallies if tally.id not in known and tally.holding.trains >= best]:
        who = listed(tally.name for tally in rivals)
        message = f"The longest path is not settled: it is unknown for {who}, who could hold the card."
        raise Unsettled([Question(message, tally.id, count=CARD) for tally in rivals])
    return with_most(known)


class LongestPath(BonusRule):
    topic = "longest-path"
    drawn_as = "path"

    @property
    def rule(self) -> str:
        return f"The longest continuous path earns {self.bonus.points}, paid in full to each player tied for it."

    def asks(self, edition: Edition) -> tuple[Ask, ...]:
        return Ask(CARD, "Holds the card", "mark", most=1), path_ask(edition)

    def award(self, tally: Tally, tallies: Sequence[Tally]) -> Award:
        holds = tally.id in holders(tallies)
        length = "" if tally.path is None else f"path of {tally.path}"
        why = ", ".join(filter(None, ["holds the card" if holds else "", length])) or "does not hold the card"
        line = named_path(tally.holding).cities if tally.path and tally.path == tally.computed_path else ()
        return self.earned(self.bonus.points * holds, why, int(holds), [line] if line else [])

    def faults(self, position: Position) -> Iterator[Fault]:
        for key, holding in position.holdings.items():
            if holding.count(CARD) and not holding.route_points:
                message = f"{holding.player.label} is marked for the longest path but has no routes."
                yield Fault(f"{message} Nobody earns a bonus with nothing.", self.topic, key, count=CARD)

    def calls(self, tallies: Sequence[Tally]) -> Iterator[str]:
        marks = marked(tallies)
        for holder in marks:
            most = holder.holding.trains if holder.path is None else holder.path
            reach = f"{'at most ' if holder.path is None else ''}{most}"
            for other in tallies:
                if other.path is not None and other.path > most:
                    yield (
                        f"The table gave {holder.name} the card, though {other.name}'s path of {other.path} "
                        f"is longer than {holder.name}'s {reach}."
                    )
                elif other.path == most and not other.holding.count(CARD):
                    yield (
                        f"The table gave {holder.name} the card and not {other.name}, "
                        f"though {other.name}'s path of {most} is as long."
                    )
