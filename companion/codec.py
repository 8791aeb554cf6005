"""Frozen dataclasses to JSON and back, checking every type on the way in.

A field at its default is left out, so a stored class may gain fields but never change a name or a default.
A class with a `kind` class variable is tagged with it, which tells the members of a union apart.
"""

import dataclasses
import types
from collections.abc import Callable
from functools import cache
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

T = TypeVar("T")


class ShapeError(ValueError):
    """JSON that is not what the class holds."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.keys: list[str] = []  # That lead to it, the outermost first.

    def __str__(self) -> str:
        return f"in {'.'.join(self.keys)}, {self.args[0]}" if self.keys else str(self.args[0])


def encode(value: Any) -> Any:
    if isinstance(value, tuple):
        return [encode(item) for item in value]
    if not hasattr(value, "__dataclass_fields__"):
        return value
    tag, fields = _shape(value.__class__)
    data = {"kind": tag} if tag else {}
    for field in fields:
        if (item := getattr(value, field.name)) != field.default:
            data[field.name] = encode(item)
    return data


def decode(cls: type[T], data: object) -> T:
    result: T = _decoder(cls)(data)  # type: ignore[arg-type]
    return result


@cache
def _shape(cls: Any) -> tuple[str | None, tuple[dataclasses.Field[Any], ...]]:
    fields = dataclasses.fields(cls)
    return None if any(f.name == "kind" for f in fields) else getattr(cls, "kind", None), fields


def _wrong(expected: str, data: object) -> ShapeError:
    return ShapeError(f"expected {expected}, found {data!r:.60}")


@cache
def _decoder(hint: Any) -> Callable[[Any], Any]:
    origin, args = get_origin(hint), get_args(hint)
    if origin is tuple:
        return _tuple_decoder(args)
    if origin in (Union, types.UnionType):
        return _union_decoder(args)
    if dataclasses.is_dataclass(hint):
        return _class_decoder(hint)

    def plain(data: Any) -> Any:
        if data in args if origin is Literal else type(data) is hint:
            return data
        raise _wrong(" or ".join(args) if args else hint.__name__, data)

    return plain


def _tuple_decoder(args: tuple[Any, ...]) -> Callable[[Any], Any]:
    any_length = args[-1] is ...
    parts = [_decoder(arg) for arg in args if arg is not ...]

    def read(data: Any) -> Any:
        if not isinstance(data, list) or not (any_length or len(data) == len(parts)):
            raise _wrong("a list" if any_length else f"a list of {len(parts)}", data)
        return tuple(map(parts[0], data) if any_length else (part(x) for part, x in zip(parts, data, strict=True)))

    return read


def _union_decoder(args: tuple[Any, ...]) -> Callable[[Any], Any]:
    tagged = {arg.kind: arg for arg in args if hasattr(arg, "kind")}
    others = [_decoder(arg) for arg in args if not hasattr(arg, "kind")]

    def read(data: Any) -> Any:
        if data is None and types.NoneType in args:
            return None
        if isinstance(data, dict) and (cls := tagged.get(str(data.get("kind")))):
            return _decoder(cls)(data)
        for other in others:
            try:
                return other(data)
            except ShapeError:
                continue
        raise _wrong("a known kind of value", data)

    return read


def _class_decoder(cls: Any) -> Callable[[Any], Any]:
    tag, fields = _shape(cls)
    hints: dict[str, Any] = {field.name: field.type for field in fields}
    parts = {name: _decoder(hint) for name, hint in hints.items()}

    def read(data: Any) -> Any:
        if not isinstance(data, dict):
            raise _wrong(f"a {cls.__name__.lower()}", data)
        values = {}
        for key, item in data.items():
            if key in parts:
                try:
                    values[key] = parts[key](item)
                except ShapeError as error:
                    error.keys.insert(0, key)
                    raise
            elif not (tag and key == "kind"):
                raise ShapeError(f"the key “{key[:60]}” is unknown")
        try:
            return cls(**values)
        except TypeError:
            missing = next(f.name for f in fields if f.name not in values and f.default is dataclasses.MISSING)
            raise ShapeError(f"the key “{missing}” is missing") from None

    return read
