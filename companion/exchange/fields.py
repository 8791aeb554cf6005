"""Takes typed values out of JSON that a person wrote. `what` names the value in any refusal."""

import difflib
import json
import re
from collections.abc import Collection
from typing import Any

from companion.exchange.reading import BadFile
from companion.spelling import loose, name_key, tidy
from companion.wording import t

MOST_ITEMS = 500

_WHOLE = re.compile(r"([+-]?\d{1,12})(\.0*)?")
_COLOR_CODE = re.compile(r"\x1b\[[0-9;]*m")  # Left by pasting from a terminal.
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_SYNONYMS = {"colour": "color"}


def shown(value: object) -> str:
    text = tidy(json.dumps(value, ensure_ascii=False))
    return text if len(text) <= 60 else f"{text[:60]}…"


def quoted(key: str) -> str:
    return t("sheet-key", key=key)


def wrong(what: str, value: object, expected: str, **more: int) -> BadFile:
    """`expected` is an attribute of the message `sheet-wrong`."""
    return BadFile(t(f"sheet-wrong.{expected}", what=what, value=shown(value), **more))


def whole(value: object, what: str, least: int | None = None) -> int:
    found = None if isinstance(value, bool) else _WHOLE.fullmatch(str(value).strip().replace("−", "-"))
    if not found or (least is not None and int(found[1]) < least):
        raise wrong(what, value, "whole") if least is None else wrong(what, value, "at-least", least=least)
    return int(found[1])


def flag(value: object, what: str) -> bool:
    if (found := _FLAGS.get(str(value).strip().lower())) is None:
        raise wrong(what, value, "flag")
    return found


def text(value: object, what: str) -> str:
    if type(value) not in (str, int) or not (found := tidy(_COLOR_CODE.sub("", str(value)))):
        raise wrong(what, value, "text")
    return found


def items(value: object, what: str, most: int = MOST_ITEMS) -> list[Any]:
    if not isinstance(value, list):
        raise wrong(what, value, "list")
    if len(value) > most:
        raise BadFile(t("sheet-too-many-items", what=what, count=len(value), most=most))
    return value


def match(given: str, known: Collection[str]) -> str | None:
    exact, wanted = name_key(given), loose(given)
    wanted = _SYNONYMS.get(wanted, wanted)
    found = next((word for word in known if name_key(word) == exact), None)
    return found or next((word for word in known if wanted and loose(word) == wanted), None)


def close_to(given: str, known: Collection[str]) -> str | None:
    """The known word that this one is a slip or a part of, if there is one."""
    typed, words = loose(given[:80]), {loose(word): word for word in known}
    slips = difflib.get_close_matches(typed, words, 1, cutoff=0.65)
    parts = [word for word in words if len(typed) > 3 and (typed in word or word in typed)]
    return next((words[word] for word in (*slips, *parts)), None)


def choice(value: object, known: Collection[str], what: str) -> str:
    given = text(value, what)
    if found := match(given, known):
        return found
    close = close_to(given, known)
    raise BadFile(t("sheet-unknown-choice", what=what, value=shown(given), close=close, known=list(known)))


def fields(value: object, known: Collection[str], what: str) -> dict[str, Any]:
    """An object's values under their proper keys. A null counts as left out."""
    if not isinstance(value, dict):
        raise wrong(what, value, "object")
    found: dict[str, Any] = {}
    for given, item in value.items():
        key = match(given, known)
        if key is None:
            close, useful = close_to(given, known), [k for k in known if k != "format"]  # Nobody need type that one.
            raise BadFile(t("sheet-unknown-key", what=what, value=shown(given), close=close, known=useful))
        if key in found:
            raise BadFile(t("sheet-key-twice", what=what, key=key))
        found[key] = item
    return {key: item for key, item in found.items() if item is not None}


def required(found: dict[str, Any], key: str, what: str) -> Any:
    if key not in found:
        raise BadFile(t("sheet-key-missing", what=what, key=key))
    return found[key]
