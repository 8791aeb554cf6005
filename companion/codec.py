"""Frozen dataclasses to JSON and back, checking every type on the way in. A field at its default is left out."""

import dataclasses
import types
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, ClassVar, Literal, TypeAlias, TypeVar, Union, dataclass_transform, get_args, get_origin

T = TypeVar("T")
Decoder: TypeAlias = Callable[[Any], Any]


@dataclass_transform(frozen_default=True, field_specifiers=(dataclasses.field,))
class Tagged:
    """Each subclass is a frozen dataclass. A direct one heads a family, whose members are told apart by `kind`."""

    kind: ClassVar[str] = ""
    kinds: ClassVar[dict[str, Any]]

    def __init_subclass__(cls, kind: str = "") -> None:
        dataclasses.dataclass(frozen=True)(cls)
        if Tagged in cls.__bases__:
            cls.kinds = {}
        if kind in cls.kinds:
            raise TypeError(f"{kind} is the kind of {cls.kinds[kind]} already")
        if kind:
            cls.kind, cls.kinds[kind] = kind, cls


class ShapeError(ValueError):
    """JSON that is not what the class holds."""

    def __init__(self, flaw: Literal["type", "unknown_key", "missing_key", "unknown_kind"], found: str) -> None:
        super().__init__(flaw, found)
        self.flaw, self.found = flaw, found[:60]
        self.keys: list[str] = []  # That lead to it, the outermost first.


class Codec:
    def __init__(self, keys: Mapping[type, str]) -> None:
        """`keys` gives the JSON keys of a class's fields, in order. Any other field goes by its own name."""
        self._keys = {cls: names.split() for cls, names in keys.items()}
        self.fields = cache(self._fields)
        self._decoder: Callable[[Any], Decoder] = cache(self._new_decoder)

    def _fields(self, cls: Any) -> dict[str, dataclasses.Field[Any]]:
        given = next((self._keys[base] for base in cls.__mro__ if base in self._keys), [])
        fields = dataclasses.fields(cls)
        return dict(zip([*given, *(field.name for field in fields[len(given) :])], fields, strict=True))

    def encode(self, value: Any) -> Any:
        if isinstance(value, tuple):
            return [self.encode(item) for item in value]
        if not hasattr(value, "__dataclass_fields__"):
            return value
        data = {"kind": value.kind} if isinstance(value, Tagged) else {}
        for key, field in self.fields(value.__class__).items():
            if (item := getattr(value, field.name)) != field.default:
                data[key] = self.encode(item)
        return data

    def decode(self, cls: type[T], data: object) -> T:
        result: T = self._decoder(cls)(data)
        return result

    def _new_decoder(self, hint: Any) -> Decoder:
        origin, args = get_origin(hint), get_args(hint)
        if origin is tuple:
            return _tuple_decoder([self._decoder(arg) for arg in args if arg is not ...], any_length=args[-1] is ...)
        if origin in (Union, types.UnionType):
            return _union_decoder([self._decoder(arg) for arg in args if arg is not types.NoneType], args)
        if dataclasses.is_dataclass(hint):
            return self._family_decoder(hint) if hasattr(hint, "kinds") else self._class_decoder(hint)

        def plain(data: Any) -> Any:
            if data in args if origin is Literal else type(data) is hint:
                return data
            raise ShapeError("type", repr(data))

        return plain

    def _family_decoder(self, family: Any) -> Decoder:
        member_decoder = cache(self._class_decoder)

        def read(data: Any) -> Any:
            kind = data.get("kind") if isinstance(data, dict) else None
            if isinstance(kind, str) and kind not in family.kinds:
                raise ShapeError("unknown_kind", kind)
            if not isinstance(kind, str) or not issubclass(family.kinds[kind], family):
                raise ShapeError("type", repr(data))
            return member_decoder(family.kinds[kind])(data)

        return read

    def _class_decoder(self, cls: Any) -> Decoder:
        fields, tagged = self.fields(cls), issubclass(cls, Tagged)
        parts = {key: (field.name, self._decoder(field.type)) for key, field in fields.items()}

        def read(data: Any) -> Any:
            if not isinstance(data, dict):
                raise ShapeError("type", repr(data))
            values = {}
            for key, item in data.items():
                if key in parts:
                    name, decode = parts[key]
                    try:
                        values[name] = decode(item)
                    except ShapeError as error:
                        error.keys.insert(0, key)
                        raise
                elif not (tagged and key == "kind"):
                    raise ShapeError("unknown_key", key)
            try:
                return cls(**values)
            except TypeError:
                needed = (key for key, field in fields.items() if field.default is dataclasses.MISSING)
                raise ShapeError("missing_key", next(key for key in needed if key not in data)) from None

        return read


def _tuple_decoder(parts: list[Decoder], any_length: bool) -> Decoder:
    def read(data: Any) -> Any:
        if not isinstance(data, list) or not (any_length or len(data) == len(parts)):
            raise ShapeError("type", repr(data))
        return tuple(map(parts[0], data) if any_length else (part(x) for part, x in zip(parts, data, strict=True)))

    return read


def _union_decoder(options: list[Decoder], hints: tuple[Any, ...]) -> Decoder:
    def read(data: Any) -> Any:
        if data is None and types.NoneType in hints:
            return None
        for option in options[:-1]:
            try:
                return option(data)
            except ShapeError:
                continue
        return options[-1](data)

    return read


# For what is never kept from one release to the next. What is stored goes through `storage/schema.py`.
_BY_NAME = Codec({})
encode, decode = _BY_NAME.encode, _BY_NAME.decode
