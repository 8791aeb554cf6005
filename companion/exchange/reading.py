"""Reads JSON as people, Windows and editors save it, and says where it is broken."""

import codecs
import io
import json
import re
from pathlib import Path
from typing import Any

from companion.errors import CompanionError

DEEPEST = 32
_LONGEST_NUMBER = 20
_PART_BYTES = 2**16
# An unclosed string runs to the end of its line, so no input makes the scan start over.
_STRUCTURE = re.compile(r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|([\[{])|([\]}])')
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


class BadFile(CompanionError):
    pass


def read_file(path: Path, max_bytes: int) -> bytes:
    """At most one byte over the limit, which is enough for `parse` to refuse it."""
    content = io.BytesIO()
    try:
        with path.open("rb") as file:
            # One read of the limit would take that much memory, however short the file.
            while part := file.read(min(_PART_BYTES, max_bytes + 1 - content.tell())):
                content.write(part)
        return content.getvalue()
    except OSError as error:
        raise BadFile(f"The file cannot be read: {error.strerror}.") from None


def parse(content: bytes, max_bytes: int) -> Any:
    text = read_text(content, max_bytes)
    _check_depth(text)
    try:
        return decoder().decode(text)
    except json.JSONDecodeError as error:
        raise not_json(error) from None


def read_text(content: bytes, max_bytes: int) -> str:
    if len(content) > max_bytes:
        raise BadFile(f"The file is larger than the limit of {max_bytes // 2**20} MB.")
    text = _text(content).replace("\r\n", "\n").replace("\r", "\n")
    if not text or text.isspace():
        raise BadFile("The file is empty.")
    return text


def decoder() -> json.JSONDecoder:
    return json.JSONDecoder(object_pairs_hook=_object, parse_int=_integer)


def not_json(error: json.JSONDecodeError) -> BadFile:
    return BadFile(f"This is not valid JSON at line {error.lineno}, column {error.colno}: {_cause(error.doc, error)}.")


def _text(content: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), None)
    if not encoding and b"\0" in content[:2]:
        encoding = "utf-16-le" if content[0] else "utf-16-be"
    for attempt in [encoding] if encoding else ["utf-8", "cp1252"]:
        try:
            return content.decode(attempt).lstrip("\ufeff")
        except UnicodeDecodeError:
            continue
    raise BadFile("The file is not text in UTF-8, UTF-16 or Windows-1252.")


def _check_depth(text: str) -> None:
    depth = 0
    for match in _STRUCTURE.finditer(text):
        if match.lastindex:
            depth += 1 if match.lastindex == 1 else -1
            if depth > DEEPEST:
                line = text.count("\n", 0, match.start()) + 1
                raise BadFile(f"Line {line} is nested deeper than the limit of {DEEPEST} levels.")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        twice = next(key for key, _ in pairs if found.pop(key, _object) is _object)
        raise BadFile(f"“{twice[:60]}” is given twice in one object, and only one can stand.")
    return found


def _integer(digits: str) -> int:
    if len(digits) > _LONGEST_NUMBER:
        raise BadFile(f"The number {digits[:12]}… has more than {_LONGEST_NUMBER} digits.")
    return int(digits)


def _cause(text: str, error: json.JSONDecodeError) -> str:
    rest = text[error.pos :].lstrip()
    if not rest:
        return "the file ends too early"
    if rest[0] in "“”‘’'":
        return 'text must be in straight double quotes (")'
    if rest[0] in "]}" and text[: error.pos].rstrip().endswith(","):
        return "there is a comma after the last item"
    if rest.startswith("```"):
        return "take out the ``` lines around it"
    if rest.startswith(("//", "/*", "#")):
        return "JSON has no comments"
    if rest.lower().startswith(("true", "false", "null")) and error.msg == "Expecting value":
        return "write true, false and null in small letters"
    return error.msg[0].lower() + error.msg[1:].removesuffix(" at")
