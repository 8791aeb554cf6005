"""Path elements are built by hand for speed, so each is held against Flet's own class and encoding."""

from dataclasses import fields

import flet as ft
import flet.canvas as cv
import msgpack
import pytest
from flet.messaging.protocol import configure_encode_object_for_msgpack

from companion.flet_internals.path_elements import _ELEMENTS, path_element

STEPS = {
    "M": ([(1, 2)], cv.Path.MoveTo(2, 4)),
    "L": ([(3, 0)], cv.Path.LineTo(6, 0)),
    "Q": ([(1, 2), (3, 4)], cv.Path.QuadraticTo(2, 4, 6, 8)),
    "Z": ([], cv.Path.Close()),
}


def on_the_wire(value):
    return msgpack.unpackb(msgpack.packb(value, default=configure_encode_object_for_msgpack(ft.BaseControl)))


@pytest.mark.parametrize("kind", _ELEMENTS)
def test_an_element_is_sent_as_flet_sends_it_with_no_default_left_out(kind):
    points, flets_own = STEPS[kind]
    # Flet leaves out a field at its default, but its client's default for `w` is 0 where Python's is 1.
    every_field = {field.name: getattr(flets_own, field.name) for field in fields(flets_own)}
    assert on_the_wire(path_element(kind, points, scale=2)) == every_field | on_the_wire(flets_own)
