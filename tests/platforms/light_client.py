"""A page without a browser: it speaks Flet's protocol, mirrors the tree of controls and taps by key."""

import json
import time
from urllib.parse import urlsplit

import msgpack
from websockets.sync.client import connect

from companion.flet_internals.page_channel import CHANNEL
from tests.browser.base_phone import BOUNCE, PATIENCE
from tests.keys import matching, the_one

REGISTER, PATCH, EVENT, CRASHED = 1, 2, 3, 6
REPLACE, ADD, REMOVE, MOVE = range(4)
_PAGE = {"route": "/", "web": True, "width": 360, "height": 640, "platform": "android", "platform_brightness": "light"}
_BRIDGE = b"\x01" + CHANNEL.to_bytes(4, "little")


def controls(node):
    """Every visible control at or under the node."""
    if isinstance(node, dict):
        if node.get("visible") is False:
            return
        if "_i" in node:
            yield node
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            if isinstance(child, dict | list):
                yield from controls(child)


class LightClient:
    def __init__(self, url, **options):
        address = urlsplit(url)._replace(scheme="ws", path="/ws").geturl()
        self.socket = connect(address, max_size=None, proxy=None, **options).__enter__()
        self.page = {}
        self.packets = []  # All that the server sent, as it came.
        self.messages = []  # What it told the page script.
        self._last_tap = None
        self._send(REGISTER, {"session_id": "", "page_name": "", "page": _PAGE})
        self.wait(lambda: any(message["kind"] == "trail" for message in self.messages) and self.text(), "the app")

    def text(self):
        fields = ("value", "label", "text", "semantics_label")
        return " ".join(str(control[key]) for control in controls(self.page) for key in fields if key in control)

    def see(self, text):
        self.wait(lambda: text in self.text(), repr(text))

    def tap(self, key):
        """Taps, and returns once the screen has changed."""
        if key == self._last_tap:
            time.sleep(BOUNCE)
        self.press(key)
        while not self._receive(PATIENCE):
            pass
        self._last_tap = key

    def press(self, key):
        """Taps, without waiting for the answer."""
        target, event = self.wait(lambda: self._button(key), f"the button {key!r}")
        self._send(EVENT, {"target": target, "name": event, "data": None})

    def tell(self, kind, **fields):
        """Speaks as the page script: `tell("back", steps=1)`."""
        self.socket.send(_BRIDGE + json.dumps({"kind": kind, **fields}).encode())

    def wait(self, found, what):
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                while True:
                    self._receive(0)
            except TimeoutError:
                if result := found():
                    return result
            try:
                self._receive(max(0, deadline - time.monotonic()))
            except TimeoutError:
                raise AssertionError(f"Could not find {what}. The screen shows: {self.text()}") from None

    def close(self):
        self.socket.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def _button(self, key):
        buttons = [c for c in controls(self.page) if c["_c"] == "Semantics" and "identifier" in c]
        keyed = [(button["identifier"], button) for button in buttons]
        for control in controls(the_one(key, keyed) if matching(key, keyed) else None):
            for event in ("click", "tap"):
                if control.get(f"on_{event}") and not control.get("disabled"):
                    return control["_i"], event
        return None

    def _send(self, action, body):
        self.socket.send(b"\x00" + msgpack.packb([action, body]))

    def _receive(self, timeout):
        return self.take(self.socket.recv(timeout))

    def take(self, packet):
        """Takes one packet, and says whether it changed the screen."""
        self.packets.append(packet)
        if packet.startswith(_BRIDGE):
            self.messages.append(json.loads(packet[5:]))
            if self.messages[-1]["kind"] == "hello":
                self.tell("hello", trail=[], status={})
            elif self.messages[-1]["kind"] == "save" and self.messages[-1]["last"]:
                self.tell("saved", handed_over=True)
        if packet[0] != 0:
            return False
        action, body = msgpack.unpackb(packet[1:], strict_map_key=False)
        assert action != CRASHED, body
        if action == REGISTER:
            self.page = body["page_patch"]
        elif action == PATCH:
            self._patch(body["id"], *body["patch"])
        return action == PATCH

    def _patch(self, control_id, path_tree, *operations):
        root = self._find(self.page, control_id)
        paths = dict(self._paths(path_tree, ()))

        def holder(number):
            node = root
            for step in paths[number]:
                node = node[step] if isinstance(node, list) else node.setdefault(step, {})
            return node

        for kind, number, key, *rest in operations:
            node = holder(number)
            if kind == REMOVE:
                node.pop(key)
                continue
            if kind == MOVE:
                value = node.pop(key)
                node, key = holder(rest[0]), rest[1]
            else:
                value = rest[0]
            if isinstance(node, list) and kind != REPLACE:
                node.insert(key, value)
            elif node is root and key == 0:
                root.update(value)
            else:
                node[key] = value

    def _paths(self, tree, path):
        yield tree[0], path
        for step, branch in (tree[1] if len(tree) > 1 else {}).items():
            yield from self._paths(branch, (*path, step))

    def _find(self, node, control_id):
        if isinstance(node, dict) and node.get("_i") == control_id:
            return node
        children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
        return next((found for child in children if (found := self._find(child, control_id))), None)
