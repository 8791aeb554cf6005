"""Tells a guest why their phone no longer has a seat."""

from dataclasses import dataclass

from companion.session.sharing.keys import Invitation
from companion.session.sharing.seated import SeatedSession
from companion.session.sharing.seats import Held
from companion.wording import t


@dataclass(frozen=True)
class LastSeat:
    """What a guest's tab keeps over a reload."""

    game: str
    player: str


def why_unseated(session: SeatedSession, invitation: Invitation | None, phone: str, last_seat: str) -> str:
    """Empty if no seat was lost. The keys name only a seat's last loser, so the page gives the seat that it had."""
    if session.seats or not invitation:
        return ""
    remembered = (holder.player for holder in invitation.holders if phone in (holder.phone, holder.taken_from))
    seat, position = last_seat or next(remembered, ""), session.public.position
    if not seat:
        return ""
    if seat not in position.holdings:
        return t("seat-lost.removed")
    player = position.player(seat)
    match session.held(seat):
        case Held.BY_PHONE:
            return t("seat-lost.moved", player=player)
        case Held.TAKEN_BACK | Held.OWNERS_SEAT | Held.OWNERS_TICKETS:
            return t("seat-lost.taken-back", player=player)
    return t("seat-lost.given-up", player=player)
