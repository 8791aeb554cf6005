"""The Longest Path card. The length of a path is measured in every edition, and so is not this mechanic's."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from companion.errors import Reason
from companion.rules.mechanics.base import Ask, Contest, Mechanic, with_most
from companion.rules.model.edition import Edition
from companion.rules.model.facts import Player
from companion.rules.model.position import PATH, Position
from companion.rules.model.problems import Fault, Question, Unsettled
from companion.rules.model.results import Award, Line, Rung, Score
from companion.rules.model.tie_break import LATER_SEAT, LONGER_PATH, TieBreak
from companion.rules.network.tally import Tally, named_path

CARD = "longest_path_award"  # The count with which the table marks a holder.
CARD_STEP = TieBreak("longest_path_card", "longest_path", "card")


class PathAwarded(Reason, kind="path-awarded"):
    holds: bool
    length: int | None


class CardUnsettled(Reason, kind="card-unsettled"):
    rivals: tuple[Player, ...]


class CardWithoutRoutes(Reason, kind="card-without-routes"):
    player: Player


class CardNotInGame(Reason, kind="card-not-in-game"):
    player: Player


class CardAgainstPath(Reason, kind="card-against-path"):
    holder: Player
    reach: int
    measured: bool  # If not, `reach` is all of the holder's trains.
    rival: Player
    length: int
    as_long: bool


class CardByCall(Reason, kind="card-by-call"):
    holders: tuple[Player, ...]


class NobodyClaimedRoute(Reason, kind="nobody-claimed-route"): ...


class TiedHoldCard(Reason, kind="tied-hold-card"): ...


class BeforeTheCard(Reason, kind="before-the-card"):
    step: TieBreak
    dropped: tuple[Player, ...]
    hold_it: bool  # They are known to hold it.


class CardNotLength(Reason, kind="card-not-length"):
    longer: Player | None = None  # None where nobody in the tie holds the card, and no paths differ.
    length: int = 0
    shorter: Player | None = None
    shorter_length: int = 0
    holders: tuple[Player, ...] = ()  # Where the card went to others.


def path_ask(edition: Edition) -> Ask:
    return Ask(PATH, most=edition.trains, optional=True, within_trains=True)


def has_card(edition: Edition) -> bool:
    return bool(edition.bonus(CARD_STEP.bonus))


def holds_card(score: Score) -> bool:
    return bool(score.measure(CARD_STEP))


def would_hold_card(position: Position) -> list[str]:
    """Who holds the card if the game ends now, however the unnamed routes lie."""
    if not has_card(position.edition):
        return []
    least = {key: named_path(holding).length for key, holding in position.holdings.items()}
    most = {key: least[key] if h.all_named else h.trains for key, h in position.holdings.items()}
    return [key for key, path in least.items() if path and all(path >= most[other] for other in most if other != key)]


def _marked(tallies: Sequence[Tally]) -> list[Tally]:
    return [tally for tally in tallies if tally.holding.count(CARD)]


def _holders(tallies: Sequence[Tally]) -> list[str]:
    """Those whom the table marked, or else those with the longest path."""
    if marks := _marked(tallies):
        return [tally.id for tally in marks]
    known = {tally.id: path for tally in tallies if (path := tally.path) is not None}
    best = max(known.values(), default=0)
    if rivals := tuple(tally.player for tally in tallies if tally.id not in known and tally.holding.trains >= best):
        raise Unsettled([Question(CardUnsettled(rivals), rival.id, count=CARD) for rival in rivals])
    return with_most(known)


class LongestPath(Mechanic, kind="longest_path"):
    topic = "longest-path"
    drawn_as = "path"
    pays_all_tied = in_own_editions = adds_its_step = True

    @property
    def tie_breaks(self) -> tuple[TieBreak, ...]:
        return (CARD_STEP,)

    def asks(self, edition: Edition) -> tuple[Ask, ...]:
        return Ask(CARD, "mark", most=1), path_ask(edition)

    def award(self, tally: Tally, tallies: Sequence[Tally]) -> Award:
        holds = tally.id in _holders(tallies)
        line = named_path(tally.holding).cities if tally.path and tally.path == tally.computed_path else ()
        why = PathAwarded(holds, tally.path)
        return self.earned(self.points if holds else 0, why, int(holds), [line] if line else [])

    def faults(self, position: Position) -> Iterator[Fault]:
        for key, holding in position.holdings.items():
            if holding.count(CARD) and not holding.route_points:
                yield Fault(CardWithoutRoutes(holding.player), self.topic, key, count=CARD)

    def calls(self, tallies: Sequence[Tally]) -> Iterator[Reason]:
        for holder in _marked(tallies):
            reach, measured = (holder.holding.trains, False) if holder.path is None else (holder.path, True)
            for rival in tallies:
                if (path := rival.path) is not None and (path > reach or (path == reach and not _marked([rival]))):
                    yield CardAgainstPath(holder.player, reach, measured, rival.player, path, path == reach)

    def notes(self, tallies: Sequence[Tally]) -> Iterator[Reason]:
        if any(self.calls(tallies)):
            return
        if (marks := _marked(tallies)) and any(tally.path is None for tally in tallies):
            yield CardByCall(tuple(tally.player for tally in marks))
        elif not any(tally.holding.trains for tally in tallies):
            yield NobodyClaimedRoute()

    def unused(self, tally: Tally) -> Iterator[Reason]:
        if tally.holding.count(CARD):
            yield CardNotInGame(tally.player)

    def objections(self, contest: Contest, rung: Rung) -> Iterator[Line]:
        steps = contest.edition.steps
        earlier = {step.key: step for step in steps[: steps.index(CARD_STEP)]} if CARD_STEP in steps else {}
        step = earlier.get(rung.step)
        if rung.dropped and step and not step.name and step not in (LONGER_PATH, LATER_SEAT):
            yield from (Line("objection", why, "tie-order") for why in _before_the_card(contest, step, rung))
        if rung.step == CARD_STEP.key and all(other.step != LONGER_PATH.key for other in contest.tie.rungs):
            yield from (Line("objection", why, "no-card") for why in _card_not_length(contest.scores or {}, rung))

    def conventions(self, rungs: Sequence[Rung]) -> Iterator[Reason]:
        if any(rung.step == CARD_STEP.key and sum(held for _, held in rung.values) > 1 for rung in rungs):
            yield TiedHoldCard()


def _before_the_card(contest: Contest, step: TieBreak, rung: Rung) -> Iterator[Reason]:
    if (scores := contest.scores) is None:
        yield BeforeTheCard(step, tuple(contest.players[player] for player in rung.dropped), hold_it=False)
        return
    holders = tuple(scores[player].player for player in rung.dropped if holds_card(scores[player]))
    if holders and not all(holds_card(scores[player]) for player in rung.kept):
        yield BeforeTheCard(step, holders, hold_it=True)


def _card_not_length(scores: Mapping[str, Score], rung: Rung) -> Iterator[Reason]:
    holders = [player for player, held in rung.values if held]
    paths = {p: path for p, _ in rung.values if scores and (path := scores[p].longest_path) is not None}
    longest = max(paths, key=lambda player: paths[player], default=None)
    if longest and paths[longest] > min(paths.values()) and rung.kept != (longest,):
        shortest = min(paths, key=lambda player: paths[player])
        compared = CardNotLength(scores[longest].player, paths[longest], scores[shortest].player, paths[shortest])
        elsewhere = tuple(score.player for score in scores.values() if holds_card(score))
        if longest not in holders and elsewhere:
            yield replace(compared, holders=elsewhere)
        elif not rung.dropped:
            yield compared
    elif not holders:
        yield CardNotLength()
