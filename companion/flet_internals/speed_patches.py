"""Spares Flet two kinds of repeated work, by replacing parts of its internals."""

from collections.abc import Iterable
from typing import Any, get_type_hints

from flet.controls import base_control
from flet.controls.control_event import get_event_field_type
from flet.controls.object_patch import DiffBuilder
from flet.utils import object_model

_PLAIN = frozenset({type(None), bool, int, float, str})
_flets_configure = DiffBuilder._configure_dataclass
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


def _configure(
    builder: DiffBuilder, item: object, parent: object, frozen: bool, shallow: bool = False
) -> Iterable[Any]:
    return () if type(item) in _PLAIN else _flets_configure(builder, item, parent, frozen, shallow)


def speed_up() -> None:
    # It searches each of a new control's eighty fields for more controls, though nearly all hold nothing.
    DiffBuilder._configure_dataclass = _configure  # type: ignore[assignment, method-assign]
    # It reads a control's annotations again for every event and every patch from the page.
    vars(base_control)["get_event_field_type"] = _event_type
    vars(object_model)["get_type_hints"] = _type_hints
