"""Breaks text into lines for a picture whose fonts are the reader's own, and so can only be estimated."""

import unicodedata
from collections.abc import Iterator

_JOINER = "\u200d"
# In ems, on the wide side of the common sans faces.
_WIDTHS = {
    **dict.fromkeys(" .,:;'’|!iljI", 0.29),
    **dict.fromkeys("ftr()-", 0.36),
    **dict.fromkeys("mwMW@%&…—Ææœ", 1.0),
}


def _letter_width(letter: str) -> float:
    if letter in _WIDTHS:
        return _WIDTHS[letter]
    category = unicodedata.category(letter)
    if category in ("Mn", "Me", "Cf"):
        return 0
    if category == "So" or ord(letter) > 0xFFFF:
        return 1.3
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.05
    if ord(letter) < 0x250 or category[0] == "P" or letter == "−":
        return 0.76 if letter.isupper() else 0.57
    return 0.85 if ord(letter) < 0x900 else 1.15


def width(text: str, size: float, bold: bool = False) -> float:
    return sum(map(_letter_width, text)) * size * (1.1 if bold else 1)


def _clusters(word: str) -> Iterator[str]:
    """Letters with their accents, which a break must not part."""
    cluster = ""
    for letter in word:
        if cluster and not (unicodedata.category(letter)[0] == "M" or _JOINER in (letter, cluster[-1])):
            yield cluster
            cluster = ""
        cluster += letter
    yield cluster


def wrap(text: str, room: float, size: float, bold: bool = False) -> list[str]:
    """Breaks between words, and inside one only where it is too long for a line."""
    lines = [""]
    for word in text.split():
        fits = width(word, size, bold) <= room
        for index, piece in enumerate([word] if fits else _clusters(word)):
            longer = f"{lines[-1]}{' ' if lines[-1] and not index else ''}{piece}"
            if lines[-1] and width(longer, size, bold) > room:
                lines.append(piece)
            else:
                lines[-1] = longer
    return lines
