"""A TinyDB file from a data folder, in the shape that a backup gives the same things."""

from typing import Any

from companion.exchange.fields import whole
from companion.exchange.reading import BadFile
from companion.storage.document import FORMAT


def untabled(tables: dict[str, Any]) -> dict[str, Any]:
    version = whole(_only_row(tables, "meta").get("format"), "its format", least=1)
    if version > FORMAT:
        raise BadFile(f"it is in format {version}, and this version reads up to {FORMAT}. Update the app")
    if "setup" in tables:
        return {"setup": _only_row(tables, "setup"), "entries": _rows(tables, "entries")}
    return {"settings": _only_row(tables, "settings")} if "settings" in tables else {}


def _rows(tables: dict[str, Any], name: str) -> list[dict[str, Any]]:
    table = tables.get(name, {})
    if not isinstance(table, dict) or not all(key.isdecimal() and isinstance(table[key], dict) for key in table):
        raise BadFile(f"“{name}” is not a table of numbered rows")
    return [table[key] for key in sorted(table, key=int)]  # An editor may have sorted 10 before 2.


def _only_row(tables: dict[str, Any], name: str) -> dict[str, Any]:
    if len(rows := _rows(tables, name)) != 1:
        raise BadFile(f"“{name}” has {len(rows)} rows, but must have one")
    return rows[0]
