"""The reference's small pictures, from `assets/reference-diagrams.json`.

A place with a capital letter is a ticket's end. A route is two places, a length, its owner's colour and a look.
"""

import math
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from companion.drawing.geometry import Point
from companion.drawing.lettering import lettered
from companion.drawing.marks import mark_outline
from companion.drawing.palette import DAY, Palette, mix, palette
from companion.drawing.shapes import Disc, Graphic, Shape, placed, strokes, svg_elements
from companion.resources import read_json

WIDTH = 320
_CAR, _CLEAR = 11, 11  # A car's width, and the room left around a place.
_HOUSE = ((12, 0), (24, 9), (21.5, 9), (21.5, 23), (2.5, 23), (2.5, 9), (0, 9))
_NUMBERED = ("path", "counted", "faded")


class _Track(NamedTuple):
    start: Point
    end: Point
    length: int
    color: str
    look: str
    aside: float = 0

    @property
    def span(self) -> float:
        return math.dist(self.start, self.end)

    def at(self, along: float, left: float = 0) -> Point:
        (x, y), left = self.start, left + self.aside
        dx, dy = (self.end[0] - x) / self.span, (self.end[1] - y) / self.span
        return x + dx * along + dy * left, y + dy * along - dx * left


@cache
def diagrams() -> dict[str, Any]:
    data: dict[str, Any] = read_json("reference-diagrams.json")
    return data


@cache
def diagram_svg(key: str, dark: bool) -> str:
    data, colors = diagrams()[key], palette(dark)
    places = {name: (x, y) for name, (x, y) in data["places"].items()}
    links = [route[:2] for route in data["routes"]]
    tracks = []
    for index, (a, b, length, color, look) in enumerate(data["routes"]):
        aside = 0 if links.count([a, b]) == 1 else 8 if links.index([a, b]) == index else -8
        tracks.append(_Track(places[a], places[b], length, color, look, aside))
    graphics = [
        *(graphic for track in tracks for graphic in _bed(track, colors)),
        *(graphic for track in tracks for graphic in _train(track, colors)),
        *(graphic for name, at in places.items() for graphic in _place(name, at, name == data.get("station"), colors)),
    ]
    return _svg(WIDTH, data["height"], graphics)


@cache
def cars_svg(length: int, longest: int, dark: bool) -> str:
    """One row of the points table: all rows have one size, so their cars line up."""
    pitch = 26
    track = _Track((-_CLEAR, 9), (length * pitch + _CLEAR, 9), length, "red", "plain")
    return _svg(max(longest, 6) * pitch, 18, list(_train(track, palette(dark))))


def _svg(width: float, height: float, graphics: list[Graphic]) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{svg_elements(graphics)}</svg>'


def _bed(track: _Track, colors: Palette) -> Iterator[Graphic]:
    """The glow of each path that uses the route, side by side, or else a bare rail."""
    one, two = colors.glow, colors.second
    glows = {"path": [one], "lit": [one], "second": [two], "shared": [one, two]}.get(track.look, [])
    if not glows:
        yield Shape(strokes([(track.at(0), track.at(track.span))]), colors.rail, 1.5)
    width = (_CAR + 10) / max(1, len(glows))
    for index, glow in enumerate(glows):
        left = width * ((len(glows) - 1) / 2 - index)
        yield Shape(
            strokes([(track.at(0, left), track.at(track.span, left))]), mix(glow, colors.land, 0.3), width, True
        )


def _train(track: _Track, colors: Palette) -> Iterator[Graphic]:
    fill, ink, edge = colors.player(track.color) if track.color else (colors.land, colors.land, colors.rail)
    if track.look == "faded":
        fill, ink, edge = (mix(color, colors.land, 0.62) for color in (fill, ink, edge))
    pitch = (track.span - 2 * _CLEAR) / track.length
    for car in range(track.length):
        middle, half = _CLEAR + (car + 0.5) * pitch, pitch / 2 - 3.5
        corners = [track.at(middle + x * half, y * (_CAR / 2 - 2)) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        body = [*strokes([corners]), ("Z", ())]
        yield Shape(body, edge, 5, True)
        yield Shape(body, fill, 3, True)
        yield Shape(body, fill)
        if track.look == "path":
            arrow = [track.at(middle - 1.6, 3), track.at(middle + 1.8), track.at(middle - 1.6, -3)]
            yield Shape(strokes([arrow]), ink, 1.7, True)
        elif track.color:
            yield Shape(placed(mark_outline(track.color), track.at(middle), 8), ink)
    if track.look in _NUMBERED:
        color = mix(colors.ink, colors.land, 0.4) if track.look == "faded" else colors.ink
        yield Shape(lettered(str(track.length), track.at(track.span / 2, 19), 17), color)
    if track.look == "barred":
        x, y = at = track.at(track.span / 2, -3 if track.aside else 0)
        yield Disc(at, 10.5, colors.land)
        yield Disc(at, 9, colors.bad)
        cross = [((x - 3.5, y - 3.5), (x + 3.5, y + 3.5)), ((x - 3.5, y + 3.5), (x + 3.5, y - 3.5))]
        yield Shape(strokes(cross), colors.city, 2.4, True)


def _place(name: str, at: Point, station: bool, colors: Palette) -> Iterator[Graphic]:
    if station:
        fill, ink, edge = colors.player("red")
        house = placed(_HOUSE, (at[0], at[1] - 2), 24)
        yield Shape(house, edge, 2.4, True)
        yield Shape(house, fill)
        yield Shape(placed(mark_outline("red"), (at[0], at[1] + 1), 12), ink)
    elif name.isupper():
        yield Disc(at, 13, colors.ink)
        yield Disc(at, 11.2, colors.glow)
        yield Shape(lettered(name, (at[0], at[1] + 0.8), 17), DAY.ink)
    else:
        yield Disc(at, 7.5, colors.ink)
        yield Disc(at, 5.2, colors.city)
