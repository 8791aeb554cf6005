"""Walks a JSON object a value at a time, so that a long file is never in memory as one tree."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from companion.exchange.reading import DEEPEST, BadFile, decoder, not_json
from companion.progress import Progress, with_progress

_STRETCH = 2**18
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}
_BRACKET = re.compile(r"[\[\]{}]")
_SPACE = re.compile(r"[ \t\n]*")


def _number(digits: str) -> float:
    """Some tools write 5 as 5.0."""
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


async def check_depth(text: str, progress: Progress | None = None) -> None:
    """Call before a walk. On a phone, deep nesting does not raise an error but stops Python for good."""
    depth = quotes = 0
    escape = ""  # A backslash at the end of the last stretch.
    async for start in with_progress("Reading the file", range(0, len(text), _STRETCH), progress):
        stretch = (escape + text[start : start + _STRETCH]).replace("\\\\", "").replace('\\"', "")
        escape = "\\" * stretch.endswith("\\")
        parts = stretch.split('"')
        brackets = _BRACKET.findall("".join(parts[quotes % 2 :: 2]))
        quotes += len(parts) - 1
        depths = list(accumulate(map(_STEPS.__getitem__, brackets), initial=depth))
        if max(depths) > DEEPEST:
            raise BadFile(f"The file is nested deeper than the limit of {DEEPEST} levels.")
        depth = depths[-1]


def value_at(text: str, start: int) -> Any:
    """Reads again what a walk has been over, without its checks."""
    return json.JSONDecoder(parse_float=_number).raw_decode(text, start)[0]


class Walk:
    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0
        self.ran_out = False  # What stopped the walk was the end of the text.
        strict = decoder()
        self._decoder = json.JSONDecoder(
            object_pairs_hook=strict.object_pairs_hook, parse_int=strict.parse_int, parse_float=_number
        )

    def peek(self) -> str:
        if space := _SPACE.match(self.text, self.at):
            self.at = space.end()
        return self.text[self.at : self.at + 1]

    def value(self) -> Any:
        self.peek()
        try:
            found, self.at = self._decoder.raw_decode(self.text, self.at)
        except json.JSONDecodeError as error:
            raise self._refusal(error) from None
        return found

    def keys(self) -> Iterator[str]:
        """After each key, take its value with `value` or `items`."""
        for _ in self._members("{", "}"):
            if self.peek() != '"':
                raise self._broken("Expecting a name in double quotes")
            key = self.value()
            self._take(":")
            yield key
        if self.peek():
            raise self._broken("Extra data")

    def items(self) -> Iterator[tuple[int, Any]]:
        """Each item of a list, with where it starts."""
        for _ in self._members("[", "]"):
            self.peek()
            yield self.at, self.value()

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        if self.peek() != closing:
            yield
            while self.peek() != closing:
                self._take(",")
                yield
        self._take(closing)

    def _take(self, sign: str) -> None:
        if self.peek() != sign:
            raise self._broken(f"Expecting '{sign}'")
        self.at += 1

    def _broken(self, cause: str) -> BadFile:
        return self._refusal(json.JSONDecodeError(cause, self.text, self.at))

    def _refusal(self, error: json.JSONDecodeError) -> BadFile:
        rest = self.text[error.pos :].rstrip()
        self.ran_out = error.msg.startswith("Unterminated") or (len(rest) <= len("false") and not rest.endswith("}"))
        return not_json(error)
