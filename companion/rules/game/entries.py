"""What a game is made of. Entries are only ever appended, undo and corrections included."""

import os
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import ClassVar, Literal, TypeAlias

from companion.rules.model.edition import Edition
from companion.rules.model.position import Fact, Player, Value
from companion.rules.scoring.verdict import Verdict

# The author of whatever is entered on the phone that keeps the game. A guest's entries carry their seat's player id.
OWNER = "owner"


@dataclass(frozen=True)
class Count:
    """Something counted at the table. The latest stands, and None takes it back."""

    kind: ClassVar[str] = "figure"
    player: str
    name: str
    value: Value | None


@dataclass(frozen=True)
class Forgotten:
    """A fact added as a correction, and so never refused."""

    kind: ClassVar[str] = "forgotten"
    fact: Fact


@dataclass(frozen=True)
class Change:
    kind: ClassVar[str] = "change"
    target: str
    fact: Fact


@dataclass(frozen=True)
class Remove:
    kind: ClassVar[str] = "remove"
    target: str


@dataclass(frozen=True)
class Seat:
    kind: ClassVar[str] = "seat"
    players: tuple[Player, ...]


@dataclass(frozen=True)
class Rules:
    kind: ClassVar[str] = "rules"
    edition: Edition


@dataclass(frozen=True)
class Stage:
    """Ends the game, goes back to it, or reopens a finished one to amend it."""

    kind: ClassVar[str] = "stage"
    stage: Literal["play", "scoring"]


@dataclass(frozen=True)
class Confirm:
    kind: ClassVar[str] = "confirm"
    step: str  # One of `Game.steps`.


@dataclass(frozen=True)
class Finish:
    kind: ClassVar[str] = "finish"
    verdict: Verdict


@dataclass(frozen=True)
class Undo:
    kind: ClassVar[str] = "undo"
    target: str


@dataclass(frozen=True)
class Redo:
    kind: ClassVar[str] = "redo"
    target: str


@dataclass(frozen=True)
class Note:
    kind: ClassVar[str] = "note"
    text: str


@dataclass(frozen=True)
class Dated:
    kind: ClassVar[str] = "dated"
    played_at: str


@dataclass(frozen=True)
class Delete:
    """Hides the game, or brings it back. Its file stays."""

    kind: ClassVar[str] = "delete"
    deleted: bool


Move: TypeAlias = Fact | Count | Forgotten | Change | Remove | Seat | Rules | Stage  # What Undo takes back.
Filing: TypeAlias = Note | Dated | Delete  # Accepted at any stage, since no score depends on it.
Action: TypeAlias = Move | Filing | Confirm | Finish | Undo | Redo


@dataclass(frozen=True)
class Entry:
    id: str
    at: str
    by: str
    action: Action


def new_id(size: int = 6) -> str:
    return os.urandom(size).hex()


def now() -> str:
    """UTC in ISO 8601, which sorts as text."""
    return datetime.now(UTC).isoformat(timespec="milliseconds")
