"""Reading a screen's draft. It comes back from the browser, so a bad one raises ValueError and is ignored."""

import json
from collections.abc import Collection, Sequence
from typing import TypeVar

from companion.codec import decode

T = TypeVar("T")


def read_draft(shape: type[T], draft: object) -> T:
    json.dumps(draft, ensure_ascii=False).encode()  # JSON can hold half a letter, which no screen could be sent.
    return decode(shape, draft)


def require(sound: object) -> None:
    if not sound:
        raise ValueError("No screen could have left this draft.")


def require_some_of(chosen: Sequence[T], known: Collection[T]) -> None:
    """Each is known, and none comes twice."""
    require(len(set(chosen)) == len(chosen) and all(item in known for item in chosen))
