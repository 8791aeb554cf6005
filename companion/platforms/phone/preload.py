"""Runs all the app's imports on the phone's first start. Later starts load the memory that this leaves."""

import gc
import importlib
import json
import traceback
from pathlib import Path

import flet as ft
from flet.messaging.connection import Connection
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub

from companion.codec import decode, encode
from companion.resources import config
from companion.rules.editions.printed import editions
from companion.rules.game.replay import Game, Setup
from companion.storage.settings import Settings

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
    _fill_caches()
    gc.collect()
    gc.freeze()  # The collector need never walk these objects again, in the middle of a tap.


def _fill_caches() -> None:
    """Does once what every start would otherwise do before its first screen."""
    len(ft.Icons)  # type: ignore[arg-type]
    config()
    decode(Game, encode(Game(Setup("", "", editions()["usa"], ()))))
    decode(Settings, {})
    connection = Connection()
    connection.pubsubhub = PubSubHub()
    session = Session(connection)
    session.apply_page_patch({"window": {}, "media": {"padding": {}}})
