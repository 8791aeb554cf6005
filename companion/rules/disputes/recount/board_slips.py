"""Slips on the table itself: a marker in the wrong place, or trains miscounted. They change nothing in the app."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from companion.rules.disputes.recount.comparison import Recount
from companion.rules.disputes.recount.slips import CHANCE, Gap, Kind, Slip
from companion.rules.model import Bonus, Edition, Holding, Score, Ticket
from companion.rules.network.tickets import as_printed

MISSTEP = 2  # By how many a marker is easily nudged, or a heap of trains miscounted.


def board_slips(recount: Recount, player: str) -> Iterator[Slip]:
    holding, (points, trains) = recount.position.holdings[player], recount.gaps[player]
    if trains and abs(trains) <= MISSTEP:
        yield Slip("miscounted", player, {player: Gap(0, trains)}, CHANCE["miscounted"] / (2 * trains**2))
    if points is None:
        return
    if not holding.marker:
        yield from _route_moves(holding)
    if recount.final:
        yield from _final_moves(holding.edition, recount.final[player])


def lap(recount: Recount, player: str) -> Slip:
    seen, true = recount.seen(player).marker or 0, recount.expected(player).marker or 0
    kind: Kind = "lap_backwards" if true < 0 else "lap" if true > seen else "lap_too_far"
    return Slip(kind, player, {player: Gap(seen - true, 0)}, 1, entered=seen, marker=true)


def _route_moves(holding: Holding) -> Iterator[Slip]:
    player, pays = holding.player.id, holding.edition.pays

    def slip(kind: Kind, points: int, share: float, length: int | None = None) -> Slip:
        return Slip(kind, player, {player: Gap(points, 0)}, CHANCE[kind] * share, (), length)

    held = Counter(route.length for route in holding.routes.values())
    paying_more = sum(count for length, count in held.items() if pays.get(length) != length)
    for length, count in sorted(held.items()):
        points = pays.get(length, 0)
        if points != length:
            yield slip("trains_for_points", length - points, count / paying_more, length)
        yield slip("marker_missed", -points, count / held.total(), length)
        yield slip("marker_doubled", points, count / held.total(), length)
    if paying_more > 1:
        yield slip("all_trains_for_points", holding.trains - holding.route_points, 1)
    for spaces in range(-MISSTEP, MISSTEP + 1):
        if spaces:
            yield slip("marker_off", spaces, 1 / (3 * abs(spaces)))


def _final_moves(edition: Edition, score: Score) -> Iterator[Slip]:
    player = score.player.id

    def slip(kind: Kind, about: Ticket | Bonus | None, points: int, share: float) -> Slip:
        return Slip(kind, player, {player: Gap(points, 0)}, CHANCE[kind] * share, about=about)

    for outcome in score.tickets:
        done, share = bool(outcome.completed), 1 / len(score.tickets)
        ticket = replace(as_printed(edition, outcome.ticket), completed=done)
        if done:
            yield slip("marker_lacks_ticket", ticket, -outcome.points, share)
        else:
            yield slip("marker_keeps_failed", ticket, ticket.points, share)
        if outcome.by_routes == done and (done or not ticket.prizes):
            gap = (-ticket.points if done else ticket.points) - outcome.points
            yield slip("marker_flips_ticket", ticket, gap, share)
    for award in score.awards:
        if award.points:
            yield slip("marker_lacks_bonus", edition.bonus(award.key), -award.points, 1)
