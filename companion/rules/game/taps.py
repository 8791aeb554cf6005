"""An entry's id says which tap made it, and on which page: `tap.number.page`."""

from typing import NamedTuple

from companion.rules.game.entries import Count, Entry, Redo, Undo

# The id of a tap on Undo or Redo begins so. The log's buttons make the same entries, but are changes of their own.
UNDO, REDO = "undo", "redo"
NEXT_KEY = "key"  # Begins the id of a tap that goes on with the number being typed.


class Tap(NamedTuple):
    id: str
    page: str = ""  # Empty where there is only one.

    def entry_id(self, number: int) -> str:
        return f"{self.id}.{number}.{self.page}"


def tap_of(entry: Entry) -> Tap:
    """An entry with an id of any other form is a tap of its own."""
    parts = entry.id.split(".")
    if len(parts) == 3:
        return Tap(parts[0], parts[2])
    button = UNDO if isinstance(entry.action, Undo) else REDO if isinstance(entry.action, Redo) else ""
    return Tap(button + entry.id)


def is_from_first_release(entry: Entry) -> bool:
    return entry.id.count(".") != 2


def same_count(entry: Entry, other: Entry) -> bool:
    one, two = entry.action, other.action
    return isinstance(one, Count) and isinstance(two, Count) and (one.player, one.name) == (two.player, two.name)


def goes_on_typing(entry: Entry, before: Entry) -> bool:
    return tap_of(entry).id.startswith(NEXT_KEY) and same_count(entry, before)
