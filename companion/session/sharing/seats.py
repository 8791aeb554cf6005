"""Whose phone each seat is on, and so who is sent its tickets."""

from dataclasses import dataclass
from enum import Enum, auto

from companion.rules.game.entries import OWNER
from companion.rules.game.replay import Game
from companion.session.sharing.keys import OWNERS_PHONE, Invitation


@dataclass(frozen=True)
class Visitor:
    """A browser that has shown a key."""

    phone: str
    key: str
    game: str | None = None  # The one game that a guest's key opens. None for the owner.

    @property
    def is_owner(self) -> bool:
        return self.game is None


class Held(Enum):
    FREE = auto()  # The owner enters for it until a guest sits down.
    OWNERS_SEAT = auto()  # The owner plays it.
    OWNERS_TICKETS = auto()  # The owner has entered tickets for it.
    BY_PHONE = auto()
    TAKEN_BACK = auto()  # The owner's again, by a step that everyone sees.
    SEALED = auto()  # Its phone has gone and left tickets, which nobody is sent.


def held(game: Game, invitation: Invitation | None, player: str) -> Held:
    if invitation and (holder := invitation.holder(player)):
        if holder.phone == OWNERS_PHONE:
            return Held.OWNERS_SEAT
        return Held.BY_PHONE if holder.phone else Held.TAKEN_BACK
    # Found from the game itself, so that losing the keys' file opens no tickets.
    owners = game.ticket_owners
    if any(entry.by != OWNER and owners.get(entry.id) == player for entry in game.entries):
        return Held.SEALED
    return Held.OWNERS_TICKETS if player in owners.values() else Held.FREE


def seats_of(visitor: Visitor, game: Game, invitation: Invitation | None) -> frozenset[str]:
    players = [player.id for player in game.players]
    if visitor.is_owner:
        players += game.ticket_owners.values()  # A player who left may have left tickets.
        return frozenset(p for p in set(players) if held(game, invitation, p) not in (Held.BY_PHONE, Held.SEALED))
    holders = invitation.holders if invitation and invitation.key == visitor.key else ()
    return frozenset(holder.player for holder in holders if holder.phone == visitor.phone and holder.player in players)


def is_occupied(game: Game, invitation: Invitation, player: str) -> bool:
    """Tickets occupy a seat as a phone does, or a guest could read them by sitting down for a moment."""
    return held(game, invitation, player) in (Held.BY_PHONE, Held.OWNERS_SEAT) or player in game.ticket_owners.values()
