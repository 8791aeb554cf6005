"""Answers requests for the page's files, compressing each once."""

import asyncio
import gzip
import hashlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from companion.platforms.web_files import POLICY, Files, read, web_files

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


@dataclass(frozen=True)
class _Packed:
    gzipped: bytes
    tag: str


def _pack(content: Path | bytes) -> _Packed:
    plain = read(content)
    return _Packed(gzip.compress(plain, 6, mtime=0), f'W/"{hashlib.sha256(plain).hexdigest()[:20]}"')


def pages(on_socket: Callable[[WebSocket], Awaitable[None]]) -> Starlette:
    """All that the server has: the page's files, and its socket."""
    files = StaticFiles(web_files("/", "served.js"))
    return Starlette(routes=[WebSocketRoute("/ws", on_socket), Route("/{name:path}", files.respond)])


class StaticFiles:
    """Only the listed files exist, so no address can reach anything else on the disk."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._packed: dict[str, _Packed] = {}

    async def respond(self, request: Request) -> Response:
        name = request.path_params["name"] or "index.html"
        if name not in self._files:
            return PlainTextResponse("Not found", 404)
        if name not in self._packed:
            self._packed[name] = await asyncio.to_thread(_pack, self._files[name])
        packed = self._packed[name]
        headers = _HEADERS | {"ETag": packed.tag}
        kind = TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        if request.headers.get("if-none-match") == packed.tag:
            return Response(None, 304, headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(packed.gzipped, 200, headers | {"Content-Encoding": "gzip"}, kind)
        return Response(await asyncio.to_thread(read, self._files[name]), 200, headers, kind)
