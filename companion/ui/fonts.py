"""The app's three faces, and the further fonts that a text needs, since a phone offline can fetch none."""

import re
from functools import cache

from companion.resources import read_json

BODY = "Body"
BOLD = "Bold"
DISPLAY = "Display"

AT_START = {BODY: "fonts/body.woff2", BOLD: "fonts/bold.woff2", DISPLAY: "fonts/display.woff2"}

# Each is the inside of a regular expression's character class. LATIN is what all three faces draw.
# Of the fonts ON_DEMAND, the first that lists a character draws it, so emoji stand before plain symbols.
_RANGES = read_json("font-ranges.json")
LATIN, ON_DEMAND = _RANGES["latin"], _RANGES["on_demand"]
_BEYOND_LATIN = re.compile(f"[^{LATIN}]")


def needed_for(text: str) -> dict[str, str]:
    """The families and files, beyond those of the start, that draw this text."""
    if text.isascii():
        return {}
    names = {_font_of(character) for character in _BEYOND_LATIN.findall(text)}
    return {name: f"fonts/{name}.woff2" for name in ON_DEMAND if name in names}


@cache
def _font_of(character: str) -> str | None:
    # Compared range by range: compiling a pattern for each font would slow the first name that needs one.
    for name, ranges in ON_DEMAND.items():
        if any(first <= character <= (last or first) for first, last in re.findall("(.)(?:-(.))?", ranges)):
            return str(name)
    return None
