"""Compares the app's count with the markers and trains on the table, and finds the likeliest reasons for a gap."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from companion.rules.disputes.slips import Fix, Gap, Kind, Slip, entry_slips, final_slips, marker_slips
from companion.rules.game.entries import Count
from companion.rules.model import LAP, MARKER, Holding, Position, Score, Unsettled, most_trains
from companion.rules.scoring.score import scores, tallies

_PAIRS_SHOWN = 3
_MISSTEP = 2  # Spaces by which a marker is easily miscounted or nudged.


@dataclass(frozen=True)
class Reading:
    """What the table sees for one player. Either number may be left out."""

    marker: int | None = None
    trains_left: int | None = None


@dataclass(frozen=True)
class Cause:
    slip: Slip
    also: Slip | None = None  # A second slip, where no single one fits. It comes up once the first is fixed.


def final_scores(position: Position) -> dict[str, Score] | None:
    """None while something is unsettled. Faults are no obstacle, since a recount is how they are found."""
    try:
        return {score.player.id: score for score in scores(position, tallies(position))}
    except Unsettled:
        return None


@dataclass(frozen=True)
class Recount:
    position: Position
    readings: Mapping[str, Reading]
    final: Mapping[str, Score] | None = None  # Given when the markers include tickets and bonuses.

    def expected(self, player: str) -> Reading:
        holding = self.position.holdings[player]
        marker = self.final[player].total if self.final else holding.route_points
        # A marker's number alone does not say how many trains earned it.
        return Reading(marker, None if holding.marker else self.position.edition.trains - holding.trains)

    def gap(self, player: str) -> tuple[int | None, int | None]:
        """As in a Gap, with None for what cannot be compared."""
        seen, app = self.readings.get(player, Reading()), self.expected(player)
        return (
            None if seen.marker is None or app.marker is None else seen.marker - app.marker,
            None if seen.trains_left is None or app.trains_left is None else app.trains_left - seen.trains_left,
        )

    @property
    def checked(self) -> list[str]:
        return [player for player in self.position.holdings if self.gap(player) != (None, None)]

    @property
    def differing(self) -> list[str]:
        return [player for player in self.position.holdings if any(self.gap(player))]

    @property
    def unexplained(self) -> list[str]:
        explained = {player for cause in self.causes for player in cause.slip.gaps}
        return [player for player in self.differing if player not in explained]

    @cached_property
    def causes(self) -> list[Cause]:
        """The likeliest first: one slip that explains two players, then one that explains one, then two slips."""
        holdings = self.position.holdings
        astray = [player for player in self.differing if not self._fits(player, Gap(0, 0))]
        slips = [slip for holding in holdings.values() for slip in self._slips(holding)] if astray else []
        singles = [s for s in slips if all(self._fits(p, gap) for p, gap in s.gaps.items()) and s.gaps.keys() & astray]
        singles.sort(key=lambda slip: (-len(slip.gaps.keys() & astray), -slip.odds))
        # Two players' gaps that mirror each other are no coincidence, so a lone slip for either is left out.
        mirrored = {player for slip in singles if len(slip.gaps.keys() & astray) > 1 for player in slip.gaps}
        causes = [Cause(s) for s in singles if s.gaps.keys() <= set(astray) - mirrored or len(s.gaps) > 1]
        for player in astray:
            if not any(player in slip.gaps for slip in singles):
                causes += self._pairs(player, slips)
        return causes + [Cause(self._lap(holdings[p])) for p in self.differing if p not in astray]

    def _fits(self, player: str, gap: Gap) -> bool:
        points, trains = self.gap(player)
        if trains is not None and trains != gap.trains:
            return False
        # The track goes round, so a number on it may stand for whole laps more, or for a score below zero.
        on_track = 0 <= (self.readings.get(player, Reading()).marker or 0) <= LAP
        return points is None or points == gap.points or (on_track and (points - gap.points) % LAP == 0)

    def _slips(self, holding: Holding) -> Iterator[Slip]:
        player, edition = holding.player.id, holding.edition
        points, trains = self.gap(player)
        if self.final:
            yield from final_slips(edition, self.final[player])
        if holding.marker:
            if points and most_trains(edition, holding.marker + points, holding.entered_trains) is not None:
                fix = Fix((Count(player, MARKER, holding.route_points + points),))
                kind: Kind = "earlier_retyped" if holding.routes else "retyped"
                yield Slip(kind, player, {player: Gap(points, 0)}, 0.1, (fix,), entered=holding.marker)
            return
        yield from entry_slips(self.position, holding)
        yield from marker_slips(holding)
        if points and abs(points) <= _MISSTEP:
            yield Slip("marker_off", player, {player: Gap(points, 0)}, 0.15)
        if trains and abs(trains) <= _MISSTEP and not points:
            yield Slip("miscounted", player, {player: Gap(0, trains)}, 0.15)

    def _pairs(self, player: str, slips: Sequence[Slip]) -> list[Cause]:
        own = [s for s in slips if player in s.gaps and all(self._fits(p, s.gaps[p]) for p in s.gaps if p != player)]
        own.sort(key=lambda slip: (not slip.fixes, -slip.odds))
        pairs = [*combinations(own, 2), *((slip, slip) for slip in own if slip.kind == "missed")]
        found = []
        for first, second in pairs:
            a, b = first.gaps[player], second.gaps[player]
            both = Gap(a.points + b.points, a.trains + b.trains)
            if self._fits(player, both) and both.trains <= self.position.holdings[player].trains_left:
                found.append(Cause(first, second))
        return sorted(found, key=lambda c: -c.slip.odds * (c.also or c.slip).odds)[:_PAIRS_SHOWN]

    def _lap(self, holding: Holding) -> Slip:
        player = holding.player.id
        seen, true = self.readings[player].marker or 0, self.expected(player).marker or 0
        kind: Kind = "lap_backwards" if true < 0 else "lap" if true > seen else "lap_too_far"
        return Slip(kind, player, {player: Gap(seen - true, 0)}, 1, entered=seen)
