"""Walks a JSON object a value at a time, as its file arrives, so that neither its text nor its tree is ever whole."""

import json
import re
from collections.abc import AsyncIterator
from itertools import accumulate
from typing import Any

from companion.exchange.reading import DEEPEST, STRICT, BadFile, not_json
from companion.wording import t

_MARGIN = 16  # Nearer than this to the end of the text so far, a number, word or escape may be only half there.
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}
_BRACKET = re.compile(r"[\[\]{}]")
_SPACE = re.compile(r"[ \t\n]*")


def _number(digits: str) -> float:
    """Some tools write 5 as 5.0."""
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


async def shallow(texts: AsyncIterator[str]) -> AsyncIterator[str]:
    """Refuses deep nesting before it is parsed. On a phone, that would raise no error but stop Python for good."""
    depth = quotes = 0
    escape = ""  # A backslash at the end of the last text.
    async for text in texts:
        plain = (escape + text).replace("\\\\", "").replace('\\"', "")
        escape = "\\" if plain.endswith("\\") else ""
        parts = plain.split('"')
        brackets = _BRACKET.findall("".join(parts[quotes % 2 :: 2]))
        quotes += len(parts) - 1
        depths = list(accumulate(map(_STEPS.__getitem__, brackets), initial=depth))
        if max(depths) > DEEPEST:
            raise BadFile(t("backup-too-deep", most=DEEPEST))
        depth = depths[-1]
        yield text


class Walk:
    def __init__(self, texts: AsyncIterator[str], strict: bool = True) -> None:
        """Without `strict` it is quicker, for a file that has been walked before."""
        self.ran_out = False  # What stopped the walk was the end of the file.
        self.last = ""  # The text of the last value.
        self._texts, self._text, self._at = texts, "", 0
        self._lines = self._columns = 0  # That came before the text.
        self._decoder = json.JSONDecoder(parse_float=_number, **(STRICT if strict else {}))

    async def peek(self) -> str:
        while True:
            if space := _SPACE.match(self._text, self._at):
                self._at = space.end()
            if self._at < len(self._text) or not await self._read_on():
                return self._text[self._at : self._at + 1]

    async def value(self) -> Any:
        await self.peek()
        while True:
            try:
                found, end = self._decoder.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                may_go_on = error.msg.startswith("Unterminated") or error.pos > len(self._text) - _MARGIN
                if not (may_go_on and await self._read_on()):
                    raise self._refusal(error) from None
            else:
                if end <= len(self._text) - _MARGIN or not await self._read_on():
                    self.last, self._at = self._text[self._at : end], end
                    return found

    async def keys(self) -> AsyncIterator[str]:
        """After each key, take its value with `value` or `items`."""
        async for _ in self._members("{", "}"):
            if await self.peek() != '"':
                raise self._broken("Expecting a name in double quotes")
            key = await self.value()
            await self._take(":")
            yield key
        if await self.peek():
            raise self._broken("Extra data")

    async def items(self) -> AsyncIterator[Any]:
        async for _ in self._members("[", "]"):
            yield await self.value()

    async def _members(self, opening: str, closing: str) -> AsyncIterator[None]:
        await self._take(opening)
        if await self.peek() != closing:
            yield
            while await self.peek() != closing:
                await self._take(",")
                yield
        await self._take(closing)

    async def _take(self, sign: str) -> None:
        if await self.peek() != sign:
            raise self._broken(f"Expecting '{sign}'")
        self._at += 1

    async def _read_on(self) -> bool:
        """Drops what has been walked and at least doubles the rest, so that a long value is tried only a few times."""
        wanted, more = max(1, len(self._text) - self._at), ""
        while len(more) < wanted and (text := await anext(self._texts, None)) is not None:
            more += text
        if more:
            kept = max(0, self._at - _MARGIN)  # A refusal looks back for a comma.
            *lines, rest = self._text[:kept].split("\n")
            self._lines, self._columns = self._lines + len(lines), len(rest) + (0 if lines else self._columns)
            self._text, self._at = self._text[kept:] + more, self._at - kept
        return bool(more)

    def _broken(self, cause: str) -> BadFile:
        return self._refusal(json.JSONDecodeError(cause, self._text, self._at))

    def _refusal(self, error: json.JSONDecodeError) -> BadFile:
        rest = self._text[error.pos :].rstrip()
        self.ran_out = error.msg.startswith("Unterminated") or (len(rest) <= len("false") and not rest.endswith("}"))
        error.colno += self._columns if error.lineno == 1 else 0
        error.lineno += self._lines
        return not_json(error)
