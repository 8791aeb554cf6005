"""Flet reads a control's annotations again for every event and every patch from the page. Here it reads them once."""

from typing import Any, get_type_hints

from flet.controls import base_control
from flet.controls.control_event import get_event_field_type
from flet.utils import object_model

_event_types: dict[tuple[type, str], object] = {}
_hints: dict[type, dict[str, Any] | None] = {}


def _event_type(control: object, field: str) -> object:
    if (key := (type(control), field)) not in _event_types:
        _event_types[key] = get_event_field_type(control, field)
    return _event_types[key]


def _type_hints(cls: type, **namespaces: Any) -> dict[str, Any]:
    if cls not in _hints:
        _hints[cls] = None
        _hints[cls] = get_type_hints(cls, **namespaces)
    if (hints := _hints[cls]) is None:
        raise NameError(cls.__name__)  # As the first time, after which Flet goes by the fields.
    return hints


def remember_annotations() -> None:
    vars(base_control)["get_event_field_type"] = _event_type
    vars(object_model)["get_type_hints"] = _type_hints
