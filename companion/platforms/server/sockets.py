"""Runs one page over one WebSocket."""

import asyncio
import logging
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from companion.flet_internals.connection import Main, PageConnection

HEARTBEAT = 0x54545248  # The page sends an empty packet on this channel each second, and expects it back.
MAX_PACKET_BYTES = 1_000_000  # A picked file comes in parts of a quarter of this.

log = logging.getLogger(__name__)


async def run_page(websocket: WebSocket, main: Main) -> None:
    await websocket.accept()
    outbox: asyncio.Queue[bytes] = asyncio.Queue()
    connection = PageConnection(main, outbox.put_nowait)
    heartbeat = connection.data_channel_for(HEARTBEAT)
    heartbeat.on_bytes(heartbeat.send)
    sending = asyncio.create_task(_send_all(outbox, websocket))
    try:
        async for packet in websocket.iter_bytes():
            connection.receive(packet)
    except Exception:
        log.exception("Closed a page that sent a packet which could not be read")
    finally:
        sending.cancel()
        await connection.close()


async def _send_all(outbox: asyncio.Queue[bytes], websocket: WebSocket) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # The socket closed first.
        while True:
            await websocket.send_bytes(await outbox.get())
