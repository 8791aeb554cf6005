"""Tells a guest why their phone no longer has a seat."""

from dataclasses import dataclass

from companion.session.sharing.keys import Invitation
from companion.session.sharing.seated import Place
from companion.session.sharing.seats import Held


@dataclass(frozen=True)
class LastSeat:
    """What a guest's tab keeps over a reload."""

    game: str
    player: str


def why_unseated(place: Place, invitation: Invitation | None, phone: str, last_seat: str) -> str:
    """Empty if no seat was lost. The keys name only a seat's last loser, so the page gives the seat that it had."""
    if place.seats or not invitation:
        return ""
    remembered = (holder.player for holder in invitation.holders if phone in (holder.phone, holder.taken_from))
    seat, position = last_seat or next(remembered, ""), place.public.position
    if not seat:
        return ""
    if seat not in position.holdings:
        return "The host took your player out of this game."
    name = position.name(seat)
    match place.held(seat):
        case Held.BY_PHONE:
            return f"{name}’s seat moved to another phone, with its tickets."
        case Held.TAKEN_BACK | Held.OWNERS_SEAT | Held.OWNERS_TICKETS:
            return f"{name}’s seat was taken back by the host, with its tickets."
    return f"{name}’s seat was given up, in another tab or on another phone."
