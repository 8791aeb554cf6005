"""Slips in what the app was told besides routes: a ticket, the card, a marker's number."""

from collections.abc import Iterator
from dataclasses import replace

from companion.rules.disputes.recount.comparison import Recount
from companion.rules.disputes.recount.slips import CHANCE, Fix, Gap, Kind, Slip
from companion.rules.game.entries import Change, Count, Forgotten
from companion.rules.mechanics.base import mechanics_on
from companion.rules.mechanics.longest_path import CARD, CARD_STEP, holds_card
from companion.rules.model import MARKER, Edition, Holding, Score, Ticket, most_trains
from companion.rules.network.tickets import as_printed

_USUAL_TICKETS = range(1, 26)  # For an edition whose deck is not known.


def call_slips(recount: Recount, holding: Holding) -> Iterator[Slip]:
    """Where the app has the table's word, and that may be wrong."""
    if recount.final:
        yield from _ticket_slips(holding.edition, recount.final[holding.player.id])
        yield from _card_slips(recount, holding)


def made_to_fit(recount: Recount, holding: Holding) -> Iterator[Slip]:
    """Slips of any size, which are taken as large as the gap. A pair with one of these would explain anything."""
    player, edition = holding.player.id, holding.edition
    if not (points := recount.gaps[player][0]):
        return
    for off in dict.fromkeys((points, recount.points_off(player))) if holding.marker else ():
        if most_trains(edition, (holding.marker or 0) + off, holding.entered_trains - holding.spares) is not None:
            kind: Kind = "earlier_retyped" if holding.routes else "retyped"
            fix = Fix((Count(player, MARKER, holding.route_points + off),))
            yield Slip(kind, player, {player: Gap(off, 0)}, CHANCE["retyped"], (fix,), entered=holding.marker)
    if recount.final:
        values = [ticket.points for ticket in edition.tickets] or list(_USUAL_TICKETS)
        for swing in sorted(bonus_swings(edition, recount.final[player])):
            if abs(off := recount.points_off(player) - swing) in values:
                ticket = Ticket(player, abs(off), completed=off > 0)
                odds = CHANCE["ticket_missed"] * values.count(abs(off)) / len(values) * (0.8 if off > 0 else 0.2)
                yield Slip(
                    "ticket_missed", player, {player: Gap(off, 0)}, odds, (Fix((Forgotten(ticket),)),), about=ticket
                )


def bonus_swings(edition: Edition, score: Score) -> set[int]:
    """By how much this total changes as the bonuses for having the most come and go."""
    swings, earned = {0}, {award.key: award.points for award in score.awards}
    for mechanic in mechanics_on(edition):
        if mechanic.pays_all_tied:
            swings |= {swing + (-earned[mechanic.key] or mechanic.points) for swing in swings}
    return swings


def _ticket_slips(edition: Edition, score: Score) -> Iterator[Slip]:
    player = score.player.id
    for outcome in score.tickets:
        done = bool(outcome.completed)
        ticket = replace(as_printed(edition, outcome.ticket), completed=done)
        if outcome.by_routes != done and (done or not ticket.prizes):
            gap = Gap((-ticket.points if done else ticket.points) - outcome.points, 0)
            fix = Fix((Change(outcome.key, replace(ticket, completed=not done)),))
            odds = 1 if outcome.overruled else CHANCE["ticket"] / len(score.tickets)
            yield Slip("ticket", player, {player: gap}, odds, (fix,), about=ticket)


def _card_slips(recount: Recount, holding: Holding) -> Iterator[Slip]:
    player, card = holding.player.id, holding.edition.bonus(CARD_STEP.bonus)
    marked = [key for key, other in recount.position.holdings.items() if other.count(CARD)]
    if card and marked and recount.final and holding.route_points and not holds_card(recount.final[player]):
        gaps = {player: Gap(card.points, 0)} | dict.fromkeys(marked, Gap(-card.points, 0))
        fix = Fix((*(Count(key, CARD, None) for key in marked), Count(player, CARD, 1)))
        yield Slip("card", player, gaps, CHANCE["card"] / len(recount.final), (fix,), about=card)
