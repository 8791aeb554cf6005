"""Draws on one canvas between two redraws of its screen."""

import flet.canvas as cv


def show_shapes(canvas: cv.Canvas, shapes: list[cv.Shape]) -> None:
    # Flet freezes each control that joins a screen which is being patched, and then refuses to update it.
    vars(canvas).pop("_frozen", None)
    canvas.shapes = shapes
    canvas.update()
