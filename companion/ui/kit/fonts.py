"""The app's three faces, and the further fonts that a text needs, since a phone offline can fetch none."""

import re
from functools import cache

BODY = "Body"
BOLD = "Bold"
DISPLAY = "Display"

AT_START = {BODY: "fonts/body.woff2", BOLD: "fonts/bold.woff2", DISPLAY: "fonts/display.woff2"}

# What all three faces draw. Like the ranges below, it is the inside of a regular expression's character class.
LATIN = (
    "\x20-\x7e\xa0-\xae\xb0-\u017f\u01a0\u01a1\u01af\u01b0\u0218-\u021b\u02bc\u1ea0-\u1ef9"
    "\u2002-\u200b\u2013\u2014\u2018-\u201e\u2020-\u2022\u2026\u2039\u203a\u20ac\u2212"
)

# Each font and its characters. The first that lists a character draws it, so emoji stand before plain symbols.
ON_DEMAND = {
    "emoji": (
        "\u203c\u2049\u20e3\u2139\u2194-\u2199\u21a9\u21aa\u231a\u231b\u2328\u23cf\u23e9-\u23f3\u23f8-\u23fa\u24c2"
        "\u25aa\u25ab\u25b6\u25c0\u25fb-\u25fe\u2600-\u2604\u260e\u2611\u2614\u2615\u2618\u261d\u2620\u2622\u2623"
        "\u2626\u262a\u262e\u262f\u2638-\u263a\u2640\u2642\u2648-\u2653\u265f\u2660\u2663\u2665\u2666\u2668\u267b"
        "\u267e\u267f\u2692-\u2697\u2699\u269b\u269c\u26a0\u26a1\u26a7\u26aa\u26ab\u26b0\u26b1\u26bd\u26be\u26c4"
        "\u26c5\u26c8\u26ce\u26cf\u26d1\u26d3\u26d4\u26e9\u26ea\u26f0-\u26f5\u26f7-\u26fa\u26fd\u2702\u2705"
        "\u2708-\u270d\u270f\u2712\u2714\u2716\u271d\u2721\u2728\u2733\u2734\u2744\u2747\u274c\u274e\u2753-\u2755"
        "\u2757\u2763\u2764\u2795-\u2797\u27a1\u27b0\u27bf\u2934\u2935\u2b05-\u2b07\u2b1b\u2b1c\u2b50\u2b55\u3030"
        "\u303d\u3297\u3299\ufe0f\U0001f000-\U0001faff\U000e0020-\U000e007f"
    ),
    "greek-cyrillic": "\u0370-\u052f\u1f00-\u1fff",
    "rare-latin": "\xaf\u0180-\u036f\u1d00-\u1eff\u2000-\u200a\u2010-\u2027\u202f-\u205f\u2070-\u20bf\u2c60-\u2c7f",
    "symbols": "\u2100-\u23ff\u2460-\u27ff\u2900-\u2bff",
    "armenian": "\u0530-\u058f",
    "hebrew": "\u0590-\u05ff\ufb1d-\ufb4f",
    "arabic": "\u0600-\u06ff\u0750-\u077f\u08a0-\u08ff\ufb50-\ufdff\ufe70-\ufefc",
    "devanagari": "\u0900-\u097f",
    "bengali": "\u0980-\u09ff",
    "gurmukhi": "\u0a00-\u0a7f",
    "gujarati": "\u0a80-\u0aff",
    "oriya": "\u0b00-\u0b7f",
    "tamil": "\u0b80-\u0bff",
    "telugu": "\u0c00-\u0c7f",
    "kannada": "\u0c80-\u0cff",
    "malayalam": "\u0d00-\u0d7f",
    "sinhala": "\u0d80-\u0dff",
    "thai": "\u0e00-\u0e7f",
    "lao": "\u0e80-\u0eff",
    "myanmar": "\u1000-\u109f",
    "georgian": "\u10a0-\u10ff\u1c90-\u1cbf",
    "ethiopic": "\u1200-\u139f",
    "khmer": "\u1780-\u17ff",
    "hangul": "\u3130-\u318f\uac00-\ud7a3",
    "kana": "\u3000-\u312f\uff00-\uffef",
    "han": "\u4e00-\u9fff\uf900-\ufaff",
}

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
            return name
    return None
