"""Puts all that fits the numbers in one order, by how likely each is for the whole table."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from companion.rules.disputes.recount.slips import Fix, Slip
from companion.rules.model import Route

Found: TypeAlias = Mapping[frozenset[str], float]  # The odds of all the causes that explain just these players.

ROUTES_SHOWN = 3
CAUSES_SHOWN = 3  # For each player.
_UNEXPLAINED = 1e-7  # The odds that a player's gap comes from something that was not tried.


@dataclass(frozen=True)
class Cause:
    """One slip or two, after whose fixes these players agree and no other is changed."""

    slips: tuple[Slip, ...]
    players: frozenset[str]
    odds: float
    falls_short: bool = False  # It leaves a player without any cause, where others explain everyone.

    @property
    def marker_only(self) -> bool:
        """Then one move of the marker puts all of it right."""
        return not any(slip.fixes or slip.kind == "miscounted" for slip in self.slips)

    @property
    def in_app(self) -> bool:
        return any(slip.fixes for slip in self.slips)


@dataclass(frozen=True)
class Findings:
    causes: tuple[Cause, ...] = ()  # The likeliest first.
    unexplained: frozenset[str] = frozenset()

    def likeliest(self, each: int = CAUSES_SHOWN) -> list[Cause]:
        """So many for each player, and among them a slip in the app whenever one fits."""
        shown: Counter[str] = Counter()
        doubted: set[str] = set()
        likeliest = []
        for cause in (cause for cause in self.causes if each > CAUSES_SHOWN or not cause.falls_short):
            if all(shown[p] < each for p in cause.players) or (cause.in_app and cause.players - doubted):
                likeliest.append(cause)
                shown.update(cause.players)
                doubted.update(cause.players if cause.in_app else ())
        return likeliest


def odds_of_explaining(players: frozenset[str], found: Found, unexplained: float = _UNEXPLAINED) -> float:
    """Over every way to share these players out among causes."""
    if not players:
        return 1
    first = min(players)
    ways = {frozenset([first]): unexplained, **found}
    return sum(
        odds * odds_of_explaining(players - some, found, unexplained)
        for some, odds in ways.items()
        if first in some and some <= players
    )


def ranked(fits: Iterable[Cause], astray: frozenset[str], found: Found) -> list[Cause]:
    """`fits` have one fix to a slip. Those that differ only in the route become one cause with a choice of fixes."""
    stories: dict[object, list[Cause]] = {}
    for fit in _distinct(fits):
        stories.setdefault((tuple(slip.story for slip in fit.slips), fit.players), []).append(fit)
    rest = {players: odds_of_explaining(astray - players, found) for players in found}
    short = {players for players in found if not odds_of_explaining(astray - players, found, 0)}
    whole = bool(odds_of_explaining(astray, found, 0))
    causes = (replace(_merged(fits), falls_short=whole and fits[0].players in short) for fits in stories.values())
    return sorted(causes, key=lambda cause: -cause.odds * rest[cause.players])


def _distinct(fits: Iterable[Cause]) -> list[Cause]:
    """Of those that put in and take out the same named routes, the simplest and likeliest stands for all."""
    same: dict[object, Cause] = {}
    for fit in sorted(fits, key=lambda fit: (len(fit.slips), -fit.odds)):
        first = same.get(key := _named_changes(fit) or id(fit))
        same[key] = replace(first, odds=first.odds + fit.odds) if first else fit
    return sorted(same.values(), key=lambda fit: -fit.odds)


def _named_changes(fit: Cause) -> frozenset[tuple[Route, int]]:
    """Empty unless they are all that it changes."""
    fixes = [slip.fixes[0] if slip.fixes else Fix(()) for slip in fit.slips]
    changes = [(route, sign) for fix in fixes for route, sign in ((fix.old, -1), (fix.new, 1)) if route]
    only_named = all(fix.old or fix.new for fix in fixes) and all(route.cities for route, _ in changes)
    return frozenset(changes if only_named else ())


def _merged(fits: Sequence[Cause]) -> Cause:
    slips = []
    for at, slip in enumerate(fits[0].slips):
        odds: dict[Fix, float] = {}
        for fit in fits:
            for fix in fit.slips[at].fixes:
                odds[fix] = odds.get(fix, 0) + fit.odds
        slips.append(replace(slip, fixes=tuple(sorted(odds, key=lambda fix: -odds[fix]))))
    return Cause(tuple(slips), fits[0].players, sum(fit.odds for fit in fits))
