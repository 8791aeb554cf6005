"""The keys and seats that outlast a restart. Only this user can read their file, and no backup holds it."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from companion.codec import Codec
from companion.storage.disk import DiskStore
from companion.storage.row_file import RowFile
from companion.storage.schema import decoded
from companion.storage.upgrades import Json, upgraded
from companion.wording import t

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


_CODEC = Codec({Keys: "name owner invitations", Invitation: "game key holders", Holder: "player phone taken_from"})


def key_file(data_dir: Path, report: Callable[[str], None]) -> RowFile[Keys | None]:
    def damaged(aside: str) -> None:
        report(t("storage-keys-set-aside", aside=f"{FOLDER}/{aside}"))

    return RowFile(_PrivateStore(data_dir / FOLDER), "keys", lambda: None, _from_json, _CODEC.encode, damaged)


def _from_json(data: Json, version: int) -> Keys:
    keys = decoded(Keys, upgraded("keys", data, version), version, _CODEC)
    everyones = [keys.owner, *(invitation.key for invitation in keys.invitations)]
    if not (keys.name.isascii() and keys.name.isalnum()) or min(map(len, everyones)) < len(new_key()):
        raise ValueError("a key could be guessed")
    return keys
