"""The board as printed: the ground, the empty tracks, the cities and their names."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import dist

from companion.drawing.geometry import Point
from companion.drawing.layout import CityPlace, Layout
from companion.drawing.lettering import lettered
from companion.drawing.marks import mark_outline
from companion.drawing.palette import Palette, mix
from companion.drawing.shapes import Disc, Graphic, Shape, Step, placed, polygon, strokes

_CAR_WIDTH = 3.6
# A locomotive's corners, along and across a car from its middle.
_CAB = ((-2.6, 1.1), (-2.6, -1.2), (-0.9, -1.2), (-0.9, -0.3))
_FRONT = ((1, -0.3), (1, -1.2), (1.8, -1.2), (1.8, -0.3), (2.8, 1.1))


def ground(layout: Layout, colors: Palette) -> Iterator[Graphic]:
    def frame(inset: float) -> list[Step]:
        right, bottom = layout.width - inset, layout.height - inset
        return polygon([(inset, inset), (right, inset), (right, bottom), (inset, bottom)])

    yield Shape(frame(0), colors.land)
    fills = {"land": colors.land, "water": colors.sea, "abroad": mix(colors.land, colors.rail, 0.2)}
    for kind, corners in layout.ground:
        yield Shape(_smoothed(corners), fills[kind])
    yield Shape(frame(0.5), colors.rail, 1)


def _smoothed(corners: Sequence[Point]) -> list[Step]:
    following = [*corners[1:], corners[0]]
    middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in zip(corners, following, strict=True)]
    return [("M", middles[-1:]), *(("Q", both) for both in zip(corners, middles, strict=True)), ("Z", ())]


def tracks(layout: Layout, colors: Palette) -> Iterator[Graphic]:
    rails: list[Sequence[Point]] = []
    ties: list[Sequence[Point]] = []
    painted: dict[str, list[list[Point]]] = defaultdict(list)
    inner: dict[str, list[list[Point]]] = defaultdict(list)
    locomotives: list[Step] = []
    for run in layout.runs.values():
        curve = run.curve
        for side, track in enumerate(run.tracks):
            aside, cars = run.aside(side), run.cars(side)
            rails += [(curve.points[0], cars[0][0]), (cars[-1][-1], curve.points[-1])]
            painted[track.color] += cars
            inner[track.color] += run.cars(side, 0.45)
            for car in cars[: track.locomotives]:
                locomotives += _locomotive(car[len(car) // 2 - 1], car[(len(car) + 1) // 2])
            if track.tunnel:
                teeth = (a + (b - a) * share for a, b in run.spaces(side) for share in (0.15, 0.5, 0.85))
                ties += [(curve.at(along, aside - 2.6), curve.at(along, aside + 2.6)) for along in teeth]
    yield Shape(strokes(rails), colors.rail, 0.6)
    yield Shape(strokes(ties), mix(colors.ink, colors.land, 0.45), 1.1)
    for color, cars in painted.items():
        fill, edge = colors.track(color)
        if edge:
            yield Shape(strokes(cars), edge, _CAR_WIDTH + 0.3)
            yield Shape(strokes(inner[color]), fill, _CAR_WIDTH - 0.6)
        else:
            yield Shape(strokes(cars), fill, _CAR_WIDTH)
    yield Shape(locomotives, mix(colors.ink, colors.land, 0.15))


def _locomotive(a: Point, b: Point) -> list[Step]:
    (ax, ay), (bx, by) = sorted((a, b))  # Left to right, so that it is never upside down.
    x, y, ux, uy = (ax + bx) / 2, (ay + by) / 2, (bx - ax) / dist(a, b), (by - ay) / dist(a, b)
    return polygon([(x + ux * along - uy * across, y + uy * along + ux * across) for along, across in _CAB + _FRONT])


def city_graphics(place: CityPlace, colors: Palette) -> Iterator[Graphic]:
    city, at, radius = place.city, place.at, place.radius
    if city.country:
        diamond = ((12, 0), (24, 12), (12, 24), (0, 12))
        yield Shape(placed(diamond, at, 9), colors.faint_ink)
        yield Shape(placed(diamond, at, 4.5), colors.city)
        return
    yield Disc(at, radius - 0.3, mix(colors.ink, colors.land, 0.15))
    if city.district:
        yield Disc(at, radius - 0.8, colors.districts[city.district - 1])
        yield Shape(lettered(str(city.district), (at[0], at[1] + 0.5), 8.5), "#FFFFFF")
    elif city.attraction:
        yield Disc(at, radius - 1, colors.brass)
        yield Shape(placed(mark_outline("yellow"), at, 7.5), "#5E1D15")
    else:
        yield Disc(at, radius - 1.3, colors.city)
        yield Disc(at, 1.5, colors.brass if colors.dark else "#A8402C")


def name_graphics(place: CityPlace, ink: str) -> Iterator[Graphic]:
    (x, y), size = place.label_at, place.type_size
    for row, line in enumerate(place.lines):
        middle = (x, y + (row - (len(place.lines) - 1) / 2) * size * 0.94)
        yield Shape(lettered(line, middle, size, slant=0.16 if place.city.country else 0), ink)


def printed(layout: Layout, colors: Palette) -> Iterator[Graphic]:
    yield from ground(layout, colors)
    yield from tracks(layout, colors)
    for place in layout.places.values():
        yield from city_graphics(place, colors)
    for place in layout.places.values():
        yield from name_graphics(place, colors.faint_ink if place.city.country else colors.ink)
