"""A canvas path's elements as Flet would send them. Making and walking the real ones is slow on a phone."""

from collections.abc import Iterable
from typing import Any

# What each kind of element always sends, then the names of its coordinates.
# A curve without its `w` is read as a conic of weight 0, on which Skia's WebGL path never returns.
_ELEMENTS: dict[str, tuple[dict[str, object], tuple[str, ...]]] = {
    "M": ({"_type": "MoveTo"}, ("x", "y")),
    "L": ({"_type": "LineTo"}, ("x", "y")),
    "Q": ({"_type": "QuadraticTo", "w": 1}, ("cp1x", "cp1y", "x", "y")),
    "Z": ({"_type": "Close"}, ()),
}


def path_element(kind: str, points: Iterable[tuple[float, float]], scale: float) -> Any:
    constants, names = _ELEMENTS[kind]
    return constants | dict(zip(names, (value * scale for point in points for value in point), strict=True))
