"""Runs all the app's imports on the phone's first start. Later starts load the memory that this leaves."""

import gc
import importlib
import json
import traceback
from pathlib import Path

IMPORTS = "/app/imports.json"


def import_all() -> None:
    for module_name, names in json.loads(Path(IMPORTS).read_bytes()).items():
        try:
            module = importlib.import_module(module_name)
            for name in names:  # Flet loads each control when it is first named.
                if not hasattr(module, name):
                    importlib.import_module(f"{module_name}.{name}")
        except Exception:
            traceback.print_exc()  # One broken screen must not stop the others.
    len(importlib.import_module("flet").Icons)  # Reads the table of icons.
    gc.collect()
    gc.freeze()  # The collector need never walk these objects again, in the middle of a tap.
