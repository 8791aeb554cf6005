"""`companion --share`: the app behind keys, for the phones on the local network."""

import io
import ipaddress
import os
import sys
from functools import partial
from pathlib import Path

import segno
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from companion.platforms.server.host_check import HostCheck
from companion.platforms.server.key_check import VISITOR, KeyCheck
from companion.platforms.server.memory import MemoryCollector
from companion.platforms.server.network import local_addresses
from companion.platforms.server.sockets import run_page
from companion.platforms.server.static import pages
from companion.resources import config
from companion.session.library import Library
from companion.session.sharing import Lobby
from companion.ui.shared_table.opening import open_shared
from companion.wording import t


async def share(library: Library, data_dir: Path, host: str, bound: str, port: int) -> tuple[ASGIApp, str]:
    """Prints how to get in, and returns the app and the owner's address."""
    lobby = await Lobby.open(library, data_dir)
    # Looked up for each invitation, since a laptop may join the Wi-Fi after it starts.
    address = partial(reachable_at, host, bound, port)
    collector = MemoryCollector()

    async def run_visitor(websocket: WebSocket) -> None:
        main = partial(open_shared, library=library, lobby=lobby, visitor=websocket.scope[VISITOR], address=address)
        try:
            await run_page(websocket, main)
        finally:
            collector.soon()

    owners = f"{address()}?key={lobby.keys.owner}"
    print(_terminal_code(owners))
    print(t("server-sharing", app=config()["app"]["name"], address=owners, folder=str(data_dir)), flush=True)
    if advice := _advice(bound):
        print(advice, file=sys.stderr)
    return HostCheck(KeyCheck(pages(run_visitor), lobby), host), owners


def reachable_at(host: str, bound: str, port: int) -> str:
    if ipaddress.ip_address(bound).is_unspecified:
        host = "::1" if ":" in bound else next(iter(local_addresses()), "127.0.0.1")
    return url_of(host, port)


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _advice(bound: str) -> str:
    ip = ipaddress.ip_address(bound)
    if ip.is_loopback or (ip.is_unspecified and ip.version == 6):
        return t("server-out-of-reach")
    if not ip.is_unspecified:
        return ""
    found = local_addresses()
    if not found:
        return t("server-no-network")
    return t("server-other-addresses", addresses=found[1:]) if found[1:] else ""


def _terminal_code(address: str) -> str:
    drawn = io.StringIO()
    blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make_qr(address).terminal(drawn, border=2, compact=blocks)
    lines = drawn.getvalue().splitlines()
    # The blocks are the code's light parts, so they must be light whatever the terminal's colours.
    return "\n".join(f"\033[97;40m{line}\033[0m" if blocks and _takes_colors() else line for line in lines)


def _takes_colors() -> bool:
    """Windows' classic console would print the codes as text, and is light on dark anyway."""
    return sys.stdout.isatty() and (sys.platform != "win32" or "WT_SESSION" in os.environ)
