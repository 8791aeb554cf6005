"""The offline app's entry point, called by `web/worker.js`."""

import random
from collections.abc import Callable
from functools import partial

from companion.club import Club
from companion.hosting.connection import PageConnection
from companion.storage.browser import BrowserShelf, JsBytes, Store
from companion.ui.app import open_app


async def start(store: Store, send: Callable[[bytes], None], warn: Callable[[str], None]) -> Callable[[JsBytes], None]:
    """Opens the games, and returns the function that takes the page's packets."""
    random.seed()  # Each start loads the same snapshot of memory, generator included.
    club = await Club.open(await BrowserShelf.open(store, warn))
    connection = PageConnection(partial(open_app, club=club), send)
    return lambda packet: connection.receive(packet.to_bytes())
