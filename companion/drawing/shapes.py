"""The two things that a map is painted with. SVG and Flet's canvas both draw from them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from companion.drawing.geometry import Point

Step: TypeAlias = tuple[str, Sequence[Point]]  # M, L, Q or Z, as in an SVG path.


class Shape(NamedTuple):
    """A path: filled, or stroked when it has a `width`."""

    steps: Sequence[Step]
    color: str
    width: float = 0
    rounded: bool = False


class Disc(NamedTuple):
    """A circle: filled, or a ring when it has a `width`."""

    at: Point
    radius: float
    color: str
    width: float = 0


Graphic: TypeAlias = Shape | Disc


def strokes(lines: Iterable[Sequence[Point]]) -> list[Step]:
    return [("L" if index else "M", (point,)) for line in lines for index, point in enumerate(line)]


def polygon(corners: Sequence[Point]) -> list[Step]:
    return [*strokes([corners]), ("Z", ())]


def placed(outline: Iterable[Point], at: Point, size: float) -> list[Step]:
    """An outline in a 24 x 24 box, drawn `size` wide around a point."""
    return polygon([(at[0] + (x - 12) * size / 24, at[1] + (y - 12) * size / 24) for x, y in outline])


def svg_elements(graphics: Iterable[Graphic]) -> str:
    return "".join(map(_element, graphics))


def _element(graphic: Graphic) -> str:
    paint = f'fill="{graphic.color}"'
    if graphic.width:
        paint = f'fill="none" stroke="{graphic.color}" stroke-width="{graphic.width:.2f}"'
    if isinstance(graphic, Disc):
        return f'<circle cx="{graphic.at[0]:.2f}" cy="{graphic.at[1]:.2f}" r="{graphic.radius:.2f}" {paint}/>'
    if graphic.rounded:
        paint += ' stroke-linecap="round" stroke-linejoin="round"'
    path = "".join([verb + " ".join([f"{x:.2f} {y:.2f}" for x, y in points]) for verb, points in graphic.steps])
    return f'<path d="{path}" {paint}/>' if path else ""
