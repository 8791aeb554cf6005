"""When two copies of a game diverge, both are kept. The second has the first one's id and a suffix."""

import re

LONGEST_ORIGINAL = 50  # With the suffix, the longest id that a file can have.
_SUFFIX = re.compile(r"(?<=.)-copy-[0-9a-f]{8}$")


def original_id(game_id: str) -> str:
    return _SUFFIX.sub("", game_id)


def copy_id(game_id: str, digest: str) -> str:
    return f"{original_id(game_id)}-copy-{digest[:8]}"
