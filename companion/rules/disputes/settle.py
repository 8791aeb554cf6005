"""Settles a tie for a table that kept its own score, asking one question at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from companion.rules.mechanics import rule_for
from companion.rules.model.edition import Edition
from companion.rules.model.position import Player
from companion.rules.scoring.ladder import POINTS, STEPS, Rung, Tie, TieBreak, climb, ladder
from companion.rules.scoring.ruling import Line, tie_ruling
from companion.spelling import listed, ordinal

_MOST_TICKETS = 99


@dataclass(frozen=True)
class Answer:
    step: str
    values: tuple[tuple[str, int], ...]  # By player. One answer says of everyone whether they hold the card.


@dataclass(frozen=True)
class Query:
    step: TieBreak
    player: Player  # The first of `level` whose figure is missing.
    level: tuple[Player, ...]
    numbers: Sequence[int]  # The answers that are possible.
    text: str
    hint: str

    def count(self, number: int) -> Answer:
        return Answer(self.step.key, ((self.player.id, number),))

    def held_by(self, holders: Sequence[str]) -> Answer:
        return Answer(self.step.key, tuple((player.id, int(player.id in holders)) for player in self.level))

    def allows(self, answer: Answer) -> bool:
        if self.step.form == "card":
            return answer == self.held_by([player for player, held in answer.values if held])
        return any(number in self.numbers and answer == self.count(number) for _, number in answer.values)


@dataclass(frozen=True)
class Trusted:
    """Something that the ruling takes the table's word for."""

    step: str
    text: str
    players: tuple[str, ...]


@dataclass(frozen=True)
class Settling:
    edition: Edition
    players: tuple[Player, ...]  # Those level on points.
    answers: tuple[Answer, ...] = ()

    def answered(self, answer: Answer) -> "Settling":
        return replace(self, answers=(*self.answers, answer))

    def before(self, step: str) -> "Settling":
        """With this step to answer again."""
        first = next(index for index, answer in enumerate(self.answers) if answer.step == step)
        return replace(self, answers=self.answers[:first])

    def one_back(self) -> "Settling":
        return replace(self, answers=self.answers[:-1])

    @cached_property
    def values(self) -> dict[tuple[str, str], int]:
        return {(answer.step, player): figure for answer in self.answers for player, figure in answer.values}

    @cached_property
    def _climb(self) -> tuple[Rung, ...]:
        """A missing figure counts as 0, so this holds only as far as the first rung that lacks one."""
        ids = [player.id for player in self.players]
        return climb(self.edition, ids, lambda step, player: self.values.get((step.key, player), 0))

    @cached_property
    def query(self) -> Query | None:
        """The next question, or None once there is a ruling."""
        by_id = {player.id: player for player in self.players}
        for step, rung in zip(ladder(self.edition), self._climb, strict=False):
            level = tuple(by_id[player] for player, _ in rung.values)
            if player := next((p for p in level if (step.key, p.id) not in self.values), None):
                return Query(step, player, level, self._numbers(step), *self._wording(step, player))
        return None

    @property
    def tie(self) -> Tie:
        """As far as it has been answered."""
        asking = [rung.step for rung in self._climb].index(self.query.step.key) if self.query else None
        return Tie(1, tuple(player.id for player in self.players), self._climb[:asking])

    @property
    def winners(self) -> list[Player]:
        return [] if self.query else [player for player in self.players if player.id in self.tie.winners]

    @property
    def in_playing_order(self) -> list[Player]:
        """As far as the answers tell it. The others keep their places, after those."""
        seats = {player: seat for (step, player), seat in self.values.items() if step == "later_seat"}
        return sorted(self.players, key=lambda player: seats.get(player.id, self.edition.most_players + 1))

    @property
    def names(self) -> dict[str, str]:
        return {player.id: player.label for player in self.players}

    @property
    def ruling(self) -> list[Line]:
        return [] if self.query else tie_ruling(self.edition, [self.tie], self.names)

    @property
    def trusted(self) -> list[Trusted]:
        names, tie = self.names, self.tie
        level = f"{listed(names.values())} have the same total, and nobody has more"
        found = [Trusted(POINTS.key, level, tie.level)]
        for step, rung in zip(ladder(self.edition), tie.rungs, strict=False):
            if step.form == "card":
                holders = [names[player] for player, held in rung.values if held]
                said = f"held by {listed(holders)}" if holders else "held by nobody in the tie"
            else:
                shown = ordinal if step.form == "seat" else str
                said = ", ".join(f"{names[player]} {shown(n)}".replace("-", "−") for player, n in rung.values)
            found.append(Trusted(step.key, f"{step.name}: {said}", tuple(player for player, _ in rung.values)))
        return found

    def _numbers(self, step: TieBreak) -> Sequence[int]:
        edition = self.edition
        if step.form == "seat":
            taken = {seat for (key, _), seat in self.values.items() if key == step.key}
            return [seat for seat in range(1, edition.most_players + 1) if seat not in taken]
        fixed = {"tickets": _MOST_TICKETS, "longest_path": edition.trains, "longest_path_card": 1}
        if step.key in fixed:
            return range(fixed[step.key] + 1)
        key = step.key if step.key in STEPS else step.key.partition(":")[2]
        asks = rule_for(next(bonus for bonus in edition.bonuses if bonus.key == key)).asks(edition)
        return range(sum(ask.least for ask in asks), sum(ask.most for ask in asks) + 1)

    def _wording(self, step: TieBreak, player: Player) -> tuple[str, str]:
        name = player.label
        wordings = {
            "tickets": (
                f"How many tickets did {name} complete?",
                "Count the cards, not their points. Skip failed ones.",
            ),
            "stations": (f"How many stations did {name} build?", "Count those on the board. The fewest wins."),
            "longest_path_card": (
                "Who holds the Longest Path card?",
                "It goes to the longest path of anyone at the table. Everyone tied for that holds it.",
            ),
            "longest_path": (
                f"How long is {name}'s longest path?",
                f"Count {self.edition.piece[1]} along one line. It may loop, but uses no route twice.",
            ),
            "passengers": (f"How many passengers has {name}?", "Count all colours together."),
            "later_seat": (f"Where in the starting order was {name}?", "The later starter wins."),
        }
        counted = f"What is {name}'s count for {step.name}?", f"The {'fewest' if step.fewest else 'most'} wins."
        return wordings.get(step.key, counted)
