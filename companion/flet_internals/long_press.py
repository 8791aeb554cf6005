"""Flet's client sends a long press's offset as `ofo`, but its Python expects `of` and fails on every move."""

from types import MappingProxyType

import flet as ft


def accept_long_press_moves() -> None:
    offset = ft.LongPressMoveUpdateEvent.__dataclass_fields__["offset_from_origin"]
    offset.metadata = MappingProxyType({"data_field": "ofo"})
