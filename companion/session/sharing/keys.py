"""The keys and seats that outlast a restart. Only this user can read their file, and no backup holds it."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from companion.codec import decode, encode
from companion.storage.disk import DiskStore
from companion.storage.document import Damaged, Document

FOLDER, NAME = "sharing", "keys.json"
OWNERS_PHONE = "the host"  # In place of a phone, on a seat that the owner plays. No cookie can have this form.


def new_key() -> str:
    return secrets.token_urlsafe(16)


def same_key(key: str, given: str) -> bool:
    return secrets.compare_digest(key.encode(), given.encode(errors="replace"))


@dataclass(frozen=True)
class Holder:
    player: str
    phone: str | None  # None once the owner has taken the seat back.
    taken_from: str | None = None  # The phone that lost it, which is told.


@dataclass(frozen=True)
class Invitation:
    game: str
    key: str
    holders: tuple[Holder, ...] = ()

    def holder(self, player: str) -> Holder | None:
        return next((holder for holder in self.holders if holder.player == player), None)


@dataclass(frozen=True)
class Keys:
    name: str  # Tells this server's cookies from another's on the same computer.
    owner: str
    invitations: tuple[Invitation, ...] = ()  # The latest first.


class _PrivateStore(DiskStore):
    file_mode = 0o600


class KeyFile:
    """The caller holds the library's lock."""

    def __init__(self, data_dir: Path, report: Callable[[str], None]) -> None:
        self._files, self._report = _PrivateStore(data_dir / FOLDER), report

    async def load(self) -> Keys:
        try:
            if document := await Document.load(self._files, NAME):
                return _sound(decode(Keys, document.rows("keys")[0]))
        except (Damaged, ValueError, IndexError):
            aside = await self._files.set_aside(NAME)
            self._report(f"The keys were damaged, and are set aside as {FOLDER}/{aside}. Invite the phones again.")
        keys = Keys(secrets.token_hex(4), new_key())
        await self.save(keys)
        return keys

    async def save(self, keys: Keys) -> None:
        document = Document(self._files, NAME)
        document.replace("keys", [encode(keys)])
        await document.save()


def _sound(keys: Keys) -> Keys:
    everyones = [keys.owner, *(invitation.key for invitation in keys.invitations)]
    if not (keys.name.isascii() and keys.name.isalnum()) or min(map(len, everyones)) < len(new_key()):
        raise ValueError("a key could be guessed")
    return keys
