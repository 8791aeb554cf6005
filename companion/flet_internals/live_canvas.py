"""Draws on one canvas between two redraws of its screen."""

import flet.canvas as cv


def show_shapes(canvas: cv.Canvas, shapes: list[cv.Shape]) -> None:
    # Flet freezes each control that joins a screen which is being patched, and then neither updates it nor
    # remembers what it held.
    vars(canvas).pop("_frozen", None)
    vars(canvas)["__prev_lists"] = {"shapes": canvas.shapes}
    canvas.shapes = shapes
    canvas.update()
