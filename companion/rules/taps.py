"""An entry's id says which tap made it, and on which page: `tap.number.page`."""

from dataclasses import dataclass, field

from companion.rules.entries import Entry, new_id


@dataclass(frozen=True)
class Tap:
    id: str = field(default_factory=new_id)
    page: str = ""  # Empty where there is only one.

    def entry_id(self, number: int) -> str:
        return f"{self.id}.{number}.{self.page}"


def tap_of(entry: Entry) -> Tap:
    """An id of any other form is a tap of its own."""
    match entry.id.split("."):
        case [tap, _, page]:
            return Tap(tap, page)
    return Tap(entry.id)
