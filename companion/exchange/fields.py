"""Takes typed values out of JSON that a person wrote. `what` names the value in any refusal."""

import json
import re
from collections.abc import Collection
from typing import Any

from companion.exchange.reading import BadFile
from companion.spelling import loose, name_key, tidy
from companion.wording import listed

MOST_ITEMS = 500

_WHOLE = re.compile(r"([+-]?\d{1,12})(\.0*)?")
_COLOR_CODE = re.compile(r"\x1b\[[0-9;]*m")  # Left by pasting from a terminal.
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_SYNONYMS = {"colour": "color"}


def shown(value: object) -> str:
    text = tidy(json.dumps(value, ensure_ascii=False))
    return text if len(text) <= 60 else f"{text[:60]}…"


def wrong(what: str, value: object, expected: str) -> BadFile:
    return BadFile(f"{what} is {shown(value)}, but must be {expected}.")


def whole(value: object, what: str, least: int | None = None) -> int:
    found = None if isinstance(value, bool) else _WHOLE.fullmatch(str(value).strip().replace("−", "-"))
    if not found or (least is not None and int(found[1]) < least):
        raise wrong(what, value, "a whole number" if least is None else f"a whole number, {least} or more")
    return int(found[1])


def flag(value: object, what: str) -> bool:
    if (found := _FLAGS.get(str(value).strip().lower())) is None:
        raise wrong(what, value, "true or false")
    return found


def text(value: object, what: str) -> str:
    if (
        isinstance(value, bool)
        or not isinstance(value, str | int)
        or not (found := tidy(_COLOR_CODE.sub("", str(value))))
    ):
        raise wrong(what, value, "some text")
    return found


def items(value: object, what: str, most: int = MOST_ITEMS) -> list[Any]:
    if not isinstance(value, list):
        raise wrong(what, value, "a list, in [ ]")
    if len(value) > most:
        raise BadFile(f"{what} has {len(value)} items, over the limit of {most}.")
    return value


def match(given: str, known: Collection[str]) -> str | None:
    exact, wanted = name_key(given), loose(given)
    wanted = _SYNONYMS.get(wanted, wanted)
    found = next((word for word in known if name_key(word) == exact), None)
    return found or next((word for word in known if wanted and loose(word) == wanted), None)


def close_to(given: str, known: Collection[str]) -> str | None:
    """The known word that this one is a slip or a part of, if there is one."""
    import difflib  # Only a mistake needs it, so a phone does not load it to start.

    typed, words = loose(given[:80]), {loose(word): word for word in known}
    slips = difflib.get_close_matches(typed, words, 1, cutoff=0.65)
    parts = [word for word in words if len(typed) > 3 and (typed in word or word in typed)]
    return next((words[word] for word in (*slips, *parts)), None)


def choice(value: object, known: Collection[str], what: str) -> str:
    given = text(value, what)
    if found := match(given, known):
        return found
    sentences = [f"{what} is {shown(given)}, which is unknown."]
    if close := close_to(given, known):
        sentences.append(f"Did you mean “{close}”?")
    raise BadFile(" ".join([*sentences, f"It can be {listed(known, 'or')}."]))


def _unknown_key(given: str, known: Collection[str], what: str) -> BadFile:
    refusal = f"{what} has the unknown key {shown(given)}."
    if close := close_to(given, known):
        return BadFile(f"{refusal} Did you mean “{close}”?")
    useful = [key for key in known if key != "format"]  # No person needs to type that one.
    return BadFile(f"{refusal} It can have {listed(useful)}." if useful else refusal)


def fields(value: object, known: Collection[str], what: str) -> dict[str, Any]:
    """An object's values under their proper keys. A null counts as left out."""
    if not isinstance(value, dict):
        raise wrong(what, value, "an object, in { }")
    found: dict[str, Any] = {}
    for given, item in value.items():
        key = match(given, known)
        if key is None:
            raise _unknown_key(given, known, what)
        if key in found:
            raise BadFile(f"{what} gives “{key}” twice, and only one can stand.")
        found[key] = item
    return {key: item for key, item in found.items() if item is not None}


def required(found: dict[str, Any], key: str, what: str) -> Any:
    if key not in found:
        raise BadFile(f"{what} needs “{key}”.")
    return found[key]
