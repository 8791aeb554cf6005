"""Tells a finger's tap, stroke, pan and pinch apart. Points are in pixels of the unzoomed map's area.

A drag detector would take pan and pinch from the viewer. So a stroke is read from the viewer's own events while there
is nothing to pan, or else from a long press, which the viewer leaves alone.
"""

from collections.abc import Awaitable, Callable, Sequence
from math import dist
from time import monotonic

import flet as ft
import flet.canvas as cv

from companion.drawing.geometry import Point
from companion.flet_internals.live_canvas import show_shapes
from companion.flet_internals.long_press import accept_long_press_moves
from companion.flet_internals.path_elements import path_element

_MOST_ZOOM = 5.0
_SLOP = 18  # Pixels on the screen that Flutter lets a tap slide.
_DRAWN_EVERY = 0.07  # Seconds. Each time costs the phone a frame.
_LINE_WIDTH, _MOST_DRAWN = 7, 150  # A line with more points than that is thinned.
_EVERY_MOVE = -1  # At 0, Flet drops a move that comes in the same millisecond as the last.

accept_long_press_moves()


class Gestures:
    """It outlives a redraw, which may come in the middle of a stroke."""

    on_tap: Callable[[Point], Awaitable[None]]
    on_stroke: Callable[[Sequence[Point]], Awaitable[None]] | None = None

    def __init__(self, width: float, height: float, color: str) -> None:
        self.zoom = self._zoom_before = 1.0  # Flet reports it only as a factor within each gesture.
        self._width, self._height, self._color = width, height, ft.Colors.with_opacity(0.7, color)
        self._down: tuple[Point, Point] | None = None  # On the map and on the page.
        self._stroke: list[Point] = []
        self._drawn_at: float | None = None
        self._canvas = cv.Canvas(width=width, height=height)
        self.line = ft.Screenshot(self._canvas)

    def viewer(self, content: ft.Control, key: str) -> ft.Control:
        # A screen reader's tap has no position, and would claim whatever lies in the middle.
        detector = ft.GestureDetector(content, on_tap_up=self._tapped, exclude_from_semantics=True)
        if self.on_stroke:
            detector.on_long_press_down, detector.on_long_press_start = self._came_down, self._held
            detector.on_long_press_move_update, detector.on_long_press_end = self._moved_held, self._lifted_held
        return ft.InteractiveViewer(
            key=key,
            content=detector,
            width=self._width,
            height=self._height,
            min_scale=1,
            max_scale=_MOST_ZOOM,
            interaction_update_interval=_EVERY_MOVE,
            on_interaction_start=self._began,
            on_interaction_update=self._moved,
            on_interaction_end=self._ended,
        )

    async def _tapped(self, event: ft.TapEvent[ft.GestureDetector]) -> None:
        self._down = None
        if event.local_position:
            await self.on_tap(_point(event.local_position))

    async def _came_down(self, event: ft.LongPressDownEvent[ft.GestureDetector]) -> None:
        """The only event that says where a stroke began: the viewer's first comes once the finger has slid."""
        ft.context.disable_auto_update()
        self._take_stroke()
        self._down = _point(event.local_position), _point(event.global_position)

    async def _began(self, event: ft.ScaleStartEvent[ft.InteractiveViewer]) -> None:
        ft.context.disable_auto_update()
        down, self._down = self._down, None
        if down and event.pointer_count == 1 and self._is_unzoomed(*down, event):
            self.zoom, self._stroke = 1, [down[0]]
            self._extend(event.local_focal_point)
        self._zoom_before = self.zoom

    def _is_unzoomed(self, on_map: Point, on_page: Point, event: ft.ScaleStartEvent[ft.InteractiveViewer]) -> bool:
        """`zoom` misses the glide that ends a pinch, so this asks whether the map lies where the viewer does."""
        local, page = event.local_focal_point, event.global_focal_point
        shift = dist(on_map, (on_page[0] - page.x + local.x, on_page[1] - page.y + local.y))
        return shift < (4 if self.zoom < 1.05 else 0.01)

    async def _moved(self, event: ft.ScaleUpdateEvent[ft.InteractiveViewer]) -> None:
        ft.context.disable_auto_update()
        self.zoom = min(_MOST_ZOOM, max(1, self._zoom_before * event.scale))
        if self._stroke:
            self._extend(event.local_focal_point)

    async def _ended(self, event: ft.ScaleEndEvent[ft.InteractiveViewer]) -> None:
        ft.context.disable_auto_update()
        # With fingers still down, a second one has joined: this is a pinch.
        if (stroke := self._take_stroke()) and not event.pointer_count and self.on_stroke:
            await self.on_stroke(stroke)

    async def _held(self) -> None:
        ft.context.disable_auto_update()
        if self._down:
            self._stroke, self._down = [self._down[0]], None
            self._draw()

    async def _moved_held(self, event: ft.LongPressMoveUpdateEvent[ft.GestureDetector]) -> None:
        ft.context.disable_auto_update()
        if self._stroke:
            self._extend(event.local_position)

    async def _lifted_held(self) -> None:
        ft.context.disable_auto_update()
        if not (stroke := self._take_stroke()):
            return
        if all(dist(point, stroke[0]) * self.zoom <= _SLOP for point in stroke):
            await self.on_tap(stroke[0])
        elif self.on_stroke:
            await self.on_stroke(stroke)

    def _extend(self, position: ft.Offset) -> None:
        self._stroke.append(_point(position))
        if self._drawn_at is None or monotonic() - self._drawn_at >= _DRAWN_EVERY:
            self._draw()

    def _draw(self) -> None:
        self._drawn_at = monotonic()
        ends = self._stroke[:: -1 - len(self._stroke) // _MOST_DRAWN][::-1]
        paint = ft.Paint(color=self._color, style=ft.PaintingStyle.STROKE, stroke_width=_LINE_WIDTH / self.zoom**0.5)
        paint.stroke_cap, paint.stroke_join = ft.StrokeCap.ROUND, ft.StrokeJoin.ROUND
        steps = [path_element("M", self._stroke[:1], 1), *(path_element("L", [end], 1) for end in ends)]
        # A new key has the path replaced whole, where Flet would patch and garble it.
        show_shapes(self._canvas, [cv.Path(steps, paint, key=len(self._stroke))])

    def _take_stroke(self) -> list[Point]:
        stroke, self._stroke = self._stroke, []
        if self._drawn_at is not None:
            self._drawn_at = None
            show_shapes(self._canvas, [])
        return stroke


def _point(offset: ft.Offset) -> Point:
    return offset.x, offset.y
