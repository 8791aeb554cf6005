"""What is stored may not change by accident. `python -m tests.storage.test_schema` prints it as it is now."""

import dataclasses
import difflib
import re
from typing import get_args, get_origin

from companion.codec import Tagged
from companion.errors import Reason
from companion.exchange.sheet import sheet_from
from companion.rules.game.replay import Game
from companion.session.sharing import keys
from companion.storage.schema import CODEC
from companion.storage.settings import Settings
from companion.storage.upgrades import FORMAT
from tests.history.seasons import sheets
from tests.known import DATA

PINNED = DATA / f"schema-{FORMAT}.txt"
ADVICE = f"""The stored schema differs from {PINNED.name}.
A new kind, or a new key with a default, needs no upgrade: add it to that file.
For anything else, old games would no longer open, or would be misread. Keep the stored key as it was in
companion/storage/schema.py, or write an upgrade in companion/storage/upgrades.py, and pin the new format beside this.
"""
# Where the reasons in a verdict are declared, and those among them that are only ever shown.
VERDICT_MODULES = re.compile(
    r"companion\.rules\.(mechanics\.|model\.results|scoring\.(ruling|objections|table_calls|evidence|trust))"
)
NEVER_STORED = {
    "cannot-count", "card-unsettled", "card-without-routes", "city-has-station", "count-out-of-range",
    "too-many-passengers", "too-many-stations",
}  # fmt: skip


def members(family):
    found = [cls for cls in family.kinds.values() if issubclass(cls, family) and cls.__module__.startswith("companion")]
    if family is Reason:
        return [cls for cls in found if VERDICT_MODULES.match(cls.__module__) and cls.kind not in NEVER_STORED]
    return found


def schema():
    lines = {}

    def name(hint, codec):
        if not dataclasses.is_dataclass(hint):
            if parts := [name(arg, codec) for arg in get_args(hint)]:
                return f"[{', '.join(parts)}]" if get_origin(hint) is tuple else " | ".join(parts)
            return "..." if hint is ... else getattr(hint, "__name__", repr(hint))
        if issubclass(hint, Tagged) and not hint.kind:
            title = hint.__name__
            if title not in lines:
                lines[title] = [" | ".join(sorted(cls.kind for cls in members(hint)))]
                for cls in members(hint):
                    name(cls, codec)
            return title
        title = f"{hint.__mro__[-3].__name__} {hint.kind}" if issubclass(hint, Tagged) else hint.__name__
        if title not in lines:
            lines[title] = []
            for key, field in codec.fields(hint).items():
                default = "" if field.default is dataclasses.MISSING else f" = {field.default!r}"
                if (hint, key) != (Settings, "unplayable"):  # Its editions are stored in their own lists.
                    lines[title].append(f"{key}: {name(field.type, codec)}{default}")
        return title

    for root, codec in ((Game, CODEC), (Settings, CODEC), (keys.Keys, keys._CODEC)):
        name(root, codec)
    return [line for title in sorted(lines) for line in (title, *(f"    {field}" for field in lines[title]))]


def test_the_stored_schema_is_as_pinned():
    changes = "\n".join(difflib.unified_diff(PINNED.read_text("utf-8").splitlines(), schema(), lineterm=""))
    assert not changes, ADVICE + changes


def kinds_in(data):
    if isinstance(data, dict):
        return {data.get("kind")}.union(*map(kinds_in, data.values())) - {None}
    return set().union(*map(kinds_in, data)) if isinstance(data, list) else set()


def test_every_kind_in_the_known_verdicts_is_pinned():
    known = sheets("by-length", "corners", "corners-map", "corners-editions", "house", "more-editions")
    stored = kinds_in([CODEC.encode(sheet_from(sheet).verdict) for sheet in known])
    assert len(stored) > 25 and stored <= {line.split()[-1] for line in schema() if not line.startswith(" ")}


def test_the_table_of_keys_covers_each_of_its_classes_whole():
    short = [cls for cls, names in CODEC._keys.items() if len(names) != len(dataclasses.fields(cls))]
    assert short == [Settings]


if __name__ == "__main__":
    print(*schema(), sep="\n")
