"""Serves the app from this computer."""

import asyncio
import errno
import ipaddress
import logging
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from logging.handlers import RotatingFileHandler
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp

from companion.errors import CompanionError
from companion.flet_internals.connection import Main
from companion.platforms.server.host_check import HostCheck
from companion.platforms.server.share import share, url_of
from companion.platforms.server.sockets import MAX_PACKET_BYTES, run_page
from companion.platforms.server.static import pages
from companion.resources import config
from companion.session.library import Library
from companion.storage.disk import DiskStore
from companion.ui.screens import open_app
from companion.wording import t

LOG_FILE = "companion.log"
MAX_CONNECTIONS = 800


def serve(host: str, port: int, data_dir: Path, open_browser: bool, shared: bool = False) -> None:
    """Runs until interrupted. Port 0 picks a free one."""
    with listen(host, port) as listener, suppress(KeyboardInterrupt):
        _keep_log(data_dir)
        asyncio.run(_serve(listener, host, data_dir, open_browser, shared))


def web_app(main: Main, host: str) -> ASGIApp:
    return HostCheck(pages(partial(run_page, main=main)), host)


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OverflowError:
        raise CompanionError(t("server-no-such-port", port=port)) from None
    except (OSError, TypeError) as error:
        why = "server-port-in-use" if getattr(error, "errno", 0) == errno.EADDRINUSE else "server-cannot-listen"
        raise CompanionError(t(why, host=host, port=port, error=error)) from None


async def run(app: ASGIApp, listener: socket.socket) -> None:
    # Nagle's algorithm would hold back the second packet of a tap. Each accepted socket inherits this.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    settings = uvicorn.Config(
        app,
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        limit_concurrency=MAX_CONNECTIONS,
        ws_max_size=MAX_PACKET_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
    )
    await uvicorn.Server(settings).serve([listener])


async def _serve(listener: socket.socket, host: str, data_dir: Path, open_browser: bool, shared: bool) -> None:
    library = await Library.open(DiskStore(data_dir))
    bound, port = listener.getsockname()[:2]
    if shared:
        app, address = await share(library, data_dir, host, bound, port)
    else:
        app, address = web_app(partial(open_app, library=library), host), _announce(data_dir, host, bound, port)
    if open_browser:
        # A text-mode browser does not return until it is closed.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    await run(app, listener)


def _announce(data_dir: Path, host: str, bound: str, port: int) -> str:
    ip = ipaddress.ip_address(bound)
    name = "127.0.0.1" if ip.is_unspecified and ip.version == 4 else "::1" if ip.is_unspecified else host
    address = url_of(name, port)
    print(t("server-running", app=config()["app"]["name"], address=address, folder=str(data_dir)), flush=True)
    if not ip.is_loopback:
        print(t("server-open-to-all", port=port), file=sys.stderr)
    return address


def _keep_log(data_dir: Path) -> None:
    try:
        data_dir.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CompanionError(t("server-cannot-keep-games", folder=str(data_dir), error=error.strerror)) from None
    logging.raiseExceptions = False  # A full disk must not turn one error into two.
    handlers: list[logging.Handler] = [logging.StreamHandler()]
    with suppress(OSError):
        handlers.append(RotatingFileHandler(data_dir / LOG_FILE, maxBytes=1_000_000, backupCount=1, encoding="utf-8"))
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s", handlers=handlers)
