"""Text as outlines, which look the same in Flutter, in a browser and in a shared picture, with no font to load."""

from functools import cache

from companion.drawing.geometry import Point
from companion.drawing.shapes import Step
from companion.resources import read_json

_EM = 1000
_MIDDLE = 0.29  # From the baseline up to the middle of a line of mixed letters, in ems.


@cache
def letters() -> dict[str, tuple[int, str]]:
    return dict(read_json("maps/lettering.json"))


@cache
def _glyph(letter: str) -> tuple[int, list[tuple[str, list[Point]]]]:
    width, outline = letters().get(letter) or letters()["?"]
    steps = [step.split() for step in outline.split(",") if step]
    return width, [(verb, [(int(x), int(y)) for x, y in zip(n[::2], n[1::2], strict=True)]) for verb, *n in steps]


def text_width(text: str, size: float) -> float:
    return sum(_glyph(letter)[0] for letter in text) * size / _EM


def lettered(text: str, middle: Point, size: float, slant: float = 0) -> tuple[Step, ...]:
    scale = size / _EM
    left, baseline = middle[0] - text_width(text, size) / 2, middle[1] + size * _MIDDLE
    steps: list[Step] = []
    for letter in text:
        width, outline = _glyph(letter)
        for verb, points in outline:
            steps.append((verb, [(left + (x - (y + 290) * slant) * scale, baseline + y * scale) for x, y in points]))
        left += width * scale
    return tuple(steps)
