"""Finds the assets and `flet.toml`, which a wheel keeps inside the package and a checkout beside it."""

import json
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parent
ROOT = _PACKAGE if (_PACKAGE / "flet.toml").exists() else _PACKAGE.parent
ASSETS = ROOT / "assets"


@cache
def config() -> dict[str, Any]:
    return tomllib.loads((ROOT / "flet.toml").read_text("utf-8"))


def read_json(name: str) -> Any:
    return json.loads((ASSETS / name).read_text("utf-8"))
