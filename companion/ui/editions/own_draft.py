"""A table's own edition while it is being written. Anything goes until `finished` checks it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from companion.errors import CompanionError
from companion.rules.editions.own import LONGEST_ROUTE, MOST_BONUSES, MOST_POINTS, MOST_TRAINS, own_bonus, own_edition
from companion.rules.editions.printed import editions
from companion.rules.game.entries import new_id
from companion.rules.model.edition import Bonus, Edition, possible_steps
from companion.spelling import name_key, tidy
from companion.wording import listed

# A table's own edition has no map, so what a board would prove is counted by hand. The rest become free points.
_BY_HAND = {"stations": "Stations not built", "attractions": "Attractions"}
_STEP_BY_HAND = {"stations": "most:stations"}
_FIRST_POINTS = {"each": 1, "free": 0}


@dataclass(frozen=True)
class Draft:
    key: str
    name: str
    trains: int
    points: tuple[tuple[int, int], ...]
    bonuses: tuple[Bonus, ...]  # A key here outlasts a change of name, so a tie-break follows its bonus.
    ladder: tuple[str, ...]

    @staticmethod
    def blank() -> "Draft":
        base = next(iter(editions().values()))
        return Draft(f"own-{new_id()}", "", base.trains, base.points, (), ("tickets",))

    @staticmethod
    def of(edition: Edition) -> "Draft":
        return Draft(edition.key, edition.name, edition.trains, edition.points, edition.bonuses, edition.ladder)

    @staticmethod
    def copy_of(edition: Edition) -> "Draft":
        bonuses = tuple(map(_by_hand, edition.bonuses_on))
        steps = [_STEP_BY_HAND.get(step, step) for step in edition.steps]
        ladder = tuple(step for step in steps if step in possible_steps(bonuses))
        return Draft(f"own-{new_id()}", f"Our {edition.name}", edition.trains, edition.points, bonuses, ladder)

    def onto(self, stored: "Draft", opened: "Draft") -> "Draft":
        """What another page has saved since this was opened, with the parts that were changed here."""
        changed = [part for part in ("name", "trains", "points") if getattr(self, part) != getattr(opened, part)]
        if (self.bonuses, self.ladder) != (opened.bonuses, opened.ladder):
            changed += ["bonuses", "ladder"]  # A tie-break names a bonus.
        return replace(stored, **{part: getattr(self, part) for part in changed})

    @property
    def editable(self) -> bool:
        """Whether the form could have led to it."""
        keys, lengths = [bonus.key for bonus in self.bonuses], [length for length, _ in self.points]
        return (
            0 < self.trains <= MOST_TRAINS
            and all(0 < length <= LONGEST_ROUTE and 0 < pays <= MOST_POINTS for length, pays in self.points)
            and len(self.bonuses) <= MOST_BONUSES
            and all(b.key and b.kind in (*COUNTED, *PRINTED) and abs(b.points) <= MOST_POINTS for b in self.bonuses)
            and all(len(set(items)) == len(items) for items in (keys, lengths, self.ladder))
            and set(self.ladder) <= set(possible_steps(self.bonuses))
        )

    def paying(self, length: int, points: int | None) -> "Draft":
        pays = {**dict(self.points), length: points}
        return replace(self, points=tuple((n, pay) for n, pay in sorted(pays.items()) if pay is not None))

    @property
    def kinds_to_add(self) -> list[str]:
        return [*COUNTED, *(kind for kind in PRINTED if all(bonus.kind != kind for bonus in self.bonuses))]

    def adding(self, kind: str) -> "Draft":
        bonus = own_bonus(kind, "", _FIRST_POINTS.get(kind, 10))
        return replace(self, bonuses=(*self.bonuses, bonus if kind in PRINTED else replace(bonus, key=new_id())))

    def changing(self, key: str, name: str | None = None, points: int | None = None) -> "Draft":
        def changed(b: Bonus) -> Bonus:
            return replace(b, name=b.name if name is None else name, points=b.points if points is None else points)

        return replace(self, bonuses=tuple(changed(b) if b.key == key else b for b in self.bonuses))

    def without_bonus(self, key: str) -> "Draft":
        bonuses = tuple(bonus for bonus in self.bonuses if bonus.key != key)
        return replace(self, bonuses=bonuses, ladder=tuple(s for s in self.ladder if s in possible_steps(bonuses)))

    @property
    def steps_to_add(self) -> list[str]:
        return [step for step in possible_steps(self.bonuses) if step not in self.ladder]

    def with_step(self, step: str, at: int | None) -> "Draft":
        """Puts the step at that place in the order, or with None takes it out."""
        others = [other for other in self.ladder if other != step]
        return replace(self, ladder=tuple(others if at is None else (*others[:at], step, *others[at:])))

    def step_name(self, step: str) -> str:
        if step in STEPS:
            return STEPS[step].name
        way, _, key = step.partition(":")
        name = next(tidy(bonus.name) for bonus in self.bonuses if bonus.key == key)
        return f"{way.capitalize()}: {name or 'unnamed bonus'}"

    def finished(self, saved: Iterable[Edition] = ()) -> Edition:
        if any(other.key != self.key and name_key(other.name) == name_key(self.name) for other in saved):
            raise CompanionError(f"The table already has an edition called {tidy(self.name)}. Choose another name.")
        bonuses = {bonus.key: own_bonus(bonus.kind, bonus.name, bonus.points) for bonus in self.bonuses}
        parts = (step.partition(":") for step in self.ladder)
        ladder = [f"{way}:{bonuses[key].key}" if key else way for way, _, key in parts]
        return own_edition(self.name, self.trains, dict(self.points), list(bonuses.values()), ladder, self.key)


def lost_in_copy(edition: Edition) -> str:
    """How a copy of this printed edition differs from it, apart from having no map."""
    draft = Draft.copy_of(edition)
    by_hand = [bonus.name.lower() for bonus in edition.bonuses_on if bonus not in draft.bonuses]
    lost = [STEPS[step].name.lower() for step in edition.steps if _STEP_BY_HAND.get(step, step) not in draft.ladder]
    sentences = [
        f"In your own edition, the table counts {listed(by_hand)} by hand." if by_hand else "",
        f"The tie-break on {listed(lost)} is left out." if lost else "",
    ]
    return " ".join(filter(None, sentences))


def _by_hand(bonus: Bonus) -> Bonus:
    if bonus.kind in (*COUNTED, *PRINTED):
        return bonus
    if bonus.kind in _BY_HAND:
        return Bonus(bonus.key, "each", _BY_HAND[bonus.kind], bonus.points)
    return Bonus(bonus.key, "free", bonus.name, 0)
