"""One page's Flet session, over whatever carries its packets: a WebSocket, or a worker's messages on the phone.

Flet's own server keeps a session for an hour and resumes it. Here all state is stored, so a session ends with its page.
"""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

import flet as ft
import msgpack  # type: ignore[import-untyped]
from flet.controls.context import _context_page
from flet.data_channel import _ProtocolMuxedDataChannel
from flet.messaging import protocol
from flet.messaging.connection import Connection
from flet.messaging.protocol import Message, MessageAction
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub

from companion.errors import CompanionError
from companion.flet_internals.page_channel import CHANNEL
from companion.flet_internals.speed_patches import speed_up
from companion.wording import say, t

Main = Callable[[ft.Page], Awaitable[None]]

_FLET, _DATA = b"\x00", b"\x01"
_encode = protocol.configure_encode_object_for_msgpack(ft.BaseControl)
log = logging.getLogger(__name__)

speed_up()


class PageConnection(Connection):
    def __init__(self, main: Main, send: Callable[[bytes], object]) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.loop = asyncio.get_running_loop()
        self.pubsubhub = PubSubHub(loop=self.loop)
        self._main = main
        self._send = send
        self._session: Session | None = None
        self._channels: dict[int, _ProtocolMuxedDataChannel] = {}
        self._opening: asyncio.Task[None] | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    def receive(self, packet: bytes) -> None:
        if packet[:1] == _FLET:
            action, body = msgpack.unpackb(packet[1:], ext_hook=protocol.decode_ext_from_msgpack)
            self._obey(MessageAction(action), body)
        elif channel := self._channels.get(int.from_bytes(packet[1:5], "little")):
            channel._deliver(packet[5:])

    async def close(self) -> None:
        """Ends the session. Taps that have already arrived still run to their end."""
        self._send = lambda packet: None
        if self._opening:
            self._opening.cancel()
        if self._session:
            await self._session.disconnect(0)
            self._session.close()

    def send_message(self, message: Message) -> None:
        self._send(_FLET + msgpack.packb([message.action, message.body], default=_encode))

    def send_data_channel_frame(self, channel_id: int, payload: bytes) -> None:
        self._send(_DATA + channel_id.to_bytes(4, "little") + payload)

    def data_channel_for(self, channel_id: int) -> _ProtocolMuxedDataChannel:
        if channel_id not in self._channels:
            self._channels[channel_id] = _ProtocolMuxedDataChannel(channel_id, self)
        return self._channels[channel_id]

    def unregister_data_channel(self, channel_id: int) -> None:
        self._channels.pop(channel_id, None)

    def _obey(self, action: MessageAction, body: dict[str, Any]) -> None:
        match action, self._session:
            case MessageAction.REGISTER_CLIENT, None:
                self._register(body["page"])
            case MessageAction.CONTROL_EVENT, Session() as session:
                self._start(session.dispatch_event(body["target"], body["name"], body.get("data")))
            case MessageAction.UPDATE_CONTROL_PROPS, Session() as session:
                session.apply_patch(body["id"], body["props"])
            case MessageAction.INVOKE_METHOD, Session() as session if body["control_id"] in session.index:
                session.handle_invoke_method_results(body["control_id"], body["call_id"], body["result"], body["error"])

    def _register(self, page: dict[str, Any]) -> None:
        self._session = session = Session(self)
        _context_page.set(session.page)
        session.apply_page_patch(page)
        reply = protocol.RegisterClientResponseBody(session.id, session.get_page_patch(), "")
        self.send_message(Message(MessageAction.REGISTER_CLIENT, reply))
        self._opening = self._start(self._open(session))

    async def _open(self, session: Session) -> None:
        try:
            ft.context.reset_auto_update()
            await self._main(session.page)
            await session.after_event(session.page)
        except Exception as error:
            log.exception("The app could not open a page")
            cause = say(error) if isinstance(error, CompanionError) else t("could-not-open", error=type(error).__name__)
            self.send_data_channel_frame(CHANNEL, json.dumps({"kind": "failed", "cause": cause}).encode())

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = self.loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


def warm_up() -> None:
    """Fills the caches that Flet would otherwise fill for the first page."""
    len(ft.Icons)  # type: ignore[arg-type]
    connection = Connection()
    connection.pubsubhub = PubSubHub()
    Session(connection).apply_page_patch({"window": {}, "media": {"padding": {}}})
