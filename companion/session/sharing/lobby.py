"""Who has been let in and who sits where, in every shared game."""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from companion.rules.game.replay import Game
from companion.rules.model import Player
from companion.session.library import Library
from companion.session.local import LocalSession
from companion.session.sharing.keys import OWNERS_PHONE, Holder, Invitation, Keys, key_file, new_key, same_key
from companion.session.sharing.permissions import Forbidden
from companion.session.sharing.seats import Held, Visitor, held, is_occupied, seats_of
from companion.session.sharing.secrets import PublicCopy
from companion.storage.row_file import RowFile

INVITATIONS_KEPT = 100


@dataclass(frozen=True)
class Request:
    """A phone that waits for an occupied seat. Both screens show the number, so the owner knows who asks."""

    guest: Visitor
    player: Player
    number: int


class Lobby:
    def __init__(self, library: Library, file: RowFile[Keys | None], keys: Keys) -> None:
        self.keys = keys
        self.requests: dict[Visitor, Request] = {}
        self.listeners: set[Callable[[], None]] = set()
        self.rematch_listeners: set[Callable[[str, LocalSession], None]] = set()  # Given a key and its new game.
        self.turn = asyncio.Lock()  # Held by the page that is catching up with another phone's tap.
        self.public = PublicCopy()
        self._file = file
        self._record_lock = library.record_lock  # So that no seat changes while an entry is being checked.

    @staticmethod
    async def open(library: Library, data_dir: Path) -> "Lobby":
        file, new = key_file(data_dir, library.report), Keys(secrets.token_hex(4), new_key())
        return Lobby(library, file, await file.change(lambda stored: stored or new) or new)

    def admit(self, key: str, phone: str) -> Visitor | None:
        if same_key(self.keys.owner, key):
            return Visitor(phone, key)
        return next((Visitor(phone, key, i.game) for i in self.keys.invitations if same_key(i.key, key)), None)

    def admits(self, visitor: Visitor) -> bool:
        invitation = self.invitation(visitor.game or "")
        return visitor.key == (invitation.key if invitation else self.keys.owner)

    def knows(self, key: str) -> bool:
        """Whether a key that was once admitted still opens anything."""
        return key == self.keys.owner or any(invitation.key == key for invitation in self.keys.invitations)

    def invitation(self, game_id: str) -> Invitation | None:
        return next((invitation for invitation in self.keys.invitations if invitation.game == game_id), None)

    def seats(self, visitor: Visitor, game: Game) -> frozenset[str]:
        return seats_of(visitor, game, self.invitation(game.id))

    # For the owner.

    async def invite(self, owner: Visitor, game_id: str, anew: bool = False) -> None:
        """With `anew`, the old key stops working. A phone that scans the new one has its seat again."""
        _check_owner(owner)
        async with self._record_lock:
            invitation = self.invitation(game_id)
            if anew or not invitation:
                await self._put(Invitation(game_id, new_key(), invitation.holders if invitation else ()))

    async def answer(self, owner: Visitor, request: Request, allow: bool) -> None:
        _check_owner(owner)
        async with self._record_lock:
            if self.requests.get(request.guest) != request:
                raise Forbidden("not_asking")
            if allow:
                await self._seat(self._invitation_of(request.guest), request.player.id, request.guest.phone)
            self.withdraw(request.guest)

    async def take_back(self, owner: Visitor, game_id: str, player: str) -> None:
        _check_owner(owner)
        async with self._record_lock:
            await self._seat(self.invitation(game_id) or Invitation(game_id, new_key()), player, None)

    async def keep_seat(self, owner: Visitor, session: LocalSession, player: str, keep: bool = True) -> None:
        """Marks a seat as the owner's own, so that no guest takes it without asking, or frees it again."""
        _check_owner(owner)
        async with self._record_lock:
            game = session.game
            invitation = self.invitation(game.id) or Invitation(game.id, new_key())
            if held(game, invitation, player) not in (Held.FREE, Held.OWNERS_SEAT, Held.OWNERS_TICKETS):
                raise Forbidden("seat_taken")
            others = tuple(holder for holder in invitation.holders if holder.player != player)
            await self._put(replace(invitation, holders=(*others, Holder(player, OWNERS_PHONE)) if keep else others))

    async def carry_over(self, owner: Visitor, game: Game, rematch: LocalSession) -> None:
        """Moves a game's key and seats to its rematch. The key then opens that game, and no longer the old one."""
        _check_owner(owner)
        async with self._record_lock:
            if invitation := self.invitation(game.id):
                playing = rematch.game.position.holdings
                owners = [Holder(p, OWNERS_PHONE) for p in playing if held(game, invitation, p) is Held.OWNERS_TICKETS]
                holders = (*(h for h in invitation.holders if h.phone and h.player in playing), *owners)
                await self._put(Invitation(rematch.game.id, invitation.key, holders))
                for listener in list(self.rematch_listeners):
                    listener(invitation.key, rematch)

    # For guests.

    async def sit(self, guest: Visitor, session: LocalSession, player: str) -> bool:
        """Whether the seat is theirs now. If not, the owner has been asked."""
        async with self._record_lock:
            invitation, game = self._invitation_of(guest), session.game
            if game.id != invitation.game or player not in game.position.holdings:
                raise Forbidden("no_seat")
            self.withdraw(guest)
            if player in self.seats(guest, game):
                return True
            if not is_occupied(game, invitation, player):
                await self._seat(invitation, player, guest.phone)
                return True
            taken = {request.number for request in self.requests.values()}
            number = secrets.choice([n for n in range(100, 1000) if n not in taken])
            self.requests[guest] = Request(guest, game.position.player(player), number)
            self._tell()
            return False

    async def stand(self, guest: Visitor) -> None:
        async with self._record_lock:
            invitation = self._invitation_of(guest)
            await self._put(replace(invitation, holders=tuple(h for h in invitation.holders if h.phone != guest.phone)))

    def withdraw(self, guest: Visitor) -> None:
        if self.requests.pop(guest, None):
            self._tell()

    def _invitation_of(self, guest: Visitor) -> Invitation:
        invitation = self.invitation(guest.game or "")
        if not invitation or invitation.key != guest.key:
            raise Forbidden("ended")
        return invitation

    async def _seat(self, invitation: Invitation, player: str, phone: str | None) -> None:
        before = invitation.holder(player)
        loser = (before.phone or before.taken_from) if before else None
        others = (h for h in invitation.holders if h.player != player and not (phone and h.phone == phone))
        # A phone that sits down has no more use for the news of a seat that it lost.
        holders = (
            replace(h, taken_from=None) if h.taken_from == phone else h for h in (*others, Holder(player, phone, loser))
        )
        await self._put(replace(invitation, holders=tuple(holders)))

    async def _put(self, invitation: Invitation) -> None:
        """A game has one key, and a key opens one game."""
        others = (i for i in self.keys.invitations if i.game != invitation.game and i.key != invitation.key)
        keys = replace(self.keys, invitations=(invitation, *others)[:INVITATIONS_KEPT])
        await self._file.change(lambda _: keys)
        self.keys = keys
        self.requests = {guest: request for guest, request in self.requests.items() if self.admits(guest)}
        self._tell()

    def _tell(self) -> None:
        for listener in list(self.listeners):
            listener()


def _check_owner(visitor: Visitor) -> None:
    if not visitor.is_owner:
        raise Forbidden("host_only")
