"""Answers requests for the page's files, compressing each once."""

import asyncio
import gzip
import hashlib
from collections.abc import Awaitable, Callable
from functools import cache, partial
from pathlib import Path, PurePosixPath

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from companion.flet_internals.web_client import Files
from companion.platforms.web_files import POLICY, read, web_files
from companion.wording import t

# Not `mimetypes`: on Windows it reads the registry, which may call a script plain text.
TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
}
_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
}


@cache
def _gzipped_and_tag(content: Path | bytes) -> tuple[bytes, str]:
    plain = read(content)
    return gzip.compress(plain, 6, mtime=0), f'W/"{hashlib.sha256(plain).hexdigest()[:20]}"'


def pages(on_socket: Callable[[WebSocket], Awaitable[None]]) -> Starlette:
    """All that the server has: the page's files, and its socket."""
    respond = partial(_respond, web_files("/", "served.js"))
    return Starlette(routes=[WebSocketRoute("/ws", on_socket), Route("/{name:path}", respond)])


async def _respond(files: Files, request: Request) -> Response:
    """Only the listed files exist, so no address can reach anything else on the disk."""
    name = request.path_params["name"] or "index.html"
    if name not in files:
        return PlainTextResponse(t("server-not-found"), 404)
    gzipped, tag = await asyncio.to_thread(_gzipped_and_tag, files[name])
    headers = _HEADERS | {"ETag": tag}
    kind = TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
    if request.headers.get("if-none-match") == tag:
        return Response(None, 304, headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(gzipped, 200, headers | {"Content-Encoding": "gzip"}, kind)
    return Response(await asyncio.to_thread(read, files[name]), 200, headers, kind)
