"""Brings stored JSON from any earlier format to the present one, wherever it was kept.

A step works on plain JSON, in place, and names no class or mechanic of the app: those change, and an old format does
not. It passes over whatever has another shape than it expects. That leaves damage for the schema to name, and lets
JSON that does not state its format go through every step.
"""

import re
from collections.abc import Callable
from typing import Any, Literal, TypeAlias

Subject: TypeAlias = Literal["game", "settings", "keys"]
Json: TypeAlias = dict[str, Any]


def _objects(holder: Json, key: str) -> list[Json]:
    """The object under that key, or those in the list there."""
    found = holder.get(key)
    return [item for item in (found if isinstance(found, list) else [found]) if isinstance(item, dict)]


def _rename(holder: Json, old: str, new: str) -> None:
    if old in holder:
        holder[new] = holder.pop(old)


def _translate(holder: Json, key: str, values: dict[str, str]) -> None:
    if isinstance(holder.get(key), str):
        holder[key] = values.get(holder[key], holder[key])


# Format 1 to 2: keys, numbers and reasons take the place of English, and an entry names its tap.

_BUTTON = re.compile("undo|redo|key|")
_NAMED_BY_TABLE = ("most", "each", "free")
_DEALT = {"deal": re.compile(r"(\d{1,3}) (?:ticket|other)"), "long": re.compile(r"(\d{1,3}) long")}
_SOURCES = {"current rulebook": "current_rulebook", "2015 rulebook": "rulebook_2015"}
_FIRST_PLAYERS = {
    "Choose the first player any way you like.": "any",
    "The most experienced traveller goes first.": "experienced",
}
_DRAWN_AS = {"longest_path": "path", "stations": "borrowed"}


def _game_to_2(game: Json) -> None:
    for setup in _objects(game, "setup"):
        _editions_to_2(setup, "edition")
    for entry in _objects(game, "entries"):
        _tap_to_2(entry)
        if isinstance(action := entry.get("action"), dict):
            if "edition" in action:
                _editions_to_2(action, "edition")
            if isinstance(action.get("verdict"), dict):
                _verdict_to_2(action["verdict"])


def _settings_to_2(settings: Json) -> None:
    _editions_to_2(settings, "boxes")
    _editions_to_2(settings, "own_editions")


def _tap_to_2(entry: Json) -> None:
    """The id was `tap.number.page`, and the tap began with its button. An id of another form had no tap."""
    if len(parts := str(entry.get("id")).split(".")) == 3 and (button := _BUTTON.match(parts[0])):
        entry.setdefault("tap", {"id": parts[0], "page": parts[2], "button": button[0]})


def _editions_to_2(holder: Json, key: str) -> None:
    for edition in _objects(holder, key):
        match edition.get("piece"):
            case [str(one), str()]:
                edition["piece"] = one
        if edition.pop("doubt", ""):
            edition["in_doubt"] = True
        for bonus in _objects(edition, "bonuses"):
            if bonus.get("kind") not in _NAMED_BY_TABLE:
                bonus.pop("name", None)
        for printing in _objects(edition, "printings"):
            _printing_to_2(printing)


def _printing_to_2(printing: Json) -> None:
    printing.pop("name", None)
    _translate(printing, "source", _SOURCES)
    _translate(printing, "first", _FIRST_PLAYERS)
    if isinstance(words := printing.get("deal"), str):
        for key, pattern in _DEALT.items():
            printing[key] = int(found[1]) if (found := pattern.search(words)) else 0


def _verdict_to_2(verdict: Json) -> None:
    for line in _objects(verdict, "ruling"):
        _rename(line, "text", "reason")
        _quote(line, "reason")
    for tie in _objects(verdict, "ties"):
        for rung in _objects(tie, "rungs"):
            _rename(rung, "figures", "values")
    for score in _objects(verdict, "scores"):
        for loan in _objects(score, "borrowed"):
            _rename(loan, "station", "city")
        for award in _objects(score, "awards"):
            award.pop("name", None)
            _quote(award, "why")
            # The first release did not store it, and its verdicts would differ from a new scoring by that alone.
            award.setdefault("drawn_as", _DRAWN_AS.get(str(award.get("key")), "pairs"))


def _quote(holder: Json, key: str) -> None:
    if isinstance(holder.get(key), str):
        holder[key] = {"kind": "quoted", "text": holder[key]}


# The first leads from format 1 to 2. A step leaves out any subject that it does not change.
_STEPS: list[dict[Subject, Callable[[Json], None]]] = [{"game": _game_to_2, "settings": _settings_to_2}]
FORMAT = len(_STEPS) + 1


def upgraded(subject: Subject, data: Any, version: int) -> Any:
    for step in _STEPS[version - 1 :]:
        if subject in step and isinstance(data, dict):
            step[subject](data)
    return data
