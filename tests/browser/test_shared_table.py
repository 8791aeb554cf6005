"""Three phones at one table, from the invitation to the verdict."""

import socket
import threading
from contextlib import suppress

import pytest

from tests.sharing.party import LINK, add_ticket, key_of, shared_server


class WiFi:
    """Carries one phone's traffic to the server, until it is switched off."""

    def __init__(self, port):
        self.on = True
        self._links = []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, args=[port], daemon=True).start()

    def switch_off(self):
        self.on = False
        while self._links:
            _hang_up(self._links.pop())

    def close(self):
        self.switch_off()
        _hang_up(self._listener)

    def _accept(self, port):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                try:
                    if not self.on:
                        raise ConnectionError
                    far = socket.create_connection(("127.0.0.1", port))
                except ConnectionError:
                    near.close()
                    continue
                self._links += [near, far]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=_carry, args=ends, daemon=True).start()


def _carry(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    _hang_up(sink)


def _hang_up(link):
    with suppress(OSError):
        link.shutdown(socket.SHUT_RDWR)
    link.close()


@pytest.fixture
def server(tmp_path):
    with shared_server(tmp_path / "data") as server:
        yield server
        assert "Traceback" not in server.errors, server.errors


@pytest.fixture
def wifi(server):
    wifi = WiFi(server.port)
    yield wifi
    wifi.close()


def test_three_phones_reach_a_verdict_through_a_dropped_connection_and_a_restart(server, wifi, new_phone):
    host = new_phone(server.url)
    for name in ("New game", "Red", "Blue", "Green", "Start", "I am Red"):
        host.tap(name)
    host.see("Scan to take a seat")
    link = LINK.search(host.text())[0]
    host.tap("To the game")
    blue, green = new_phone(link), new_phone(link.replace(f":{server.port}/", f":{wifi.port}/"), dark=True)
    phones = (host, blue, green)
    assert not any(key_of(address) in phone.page.url for phone in phones for address in (link, server.url))

    blue.tap("Sit as Blue")
    green.tap("Sit as Green")
    blue.tap("Tickets")
    add_ticket(blue, "Atlanta – New York")
    blue.tap("Hide tickets")
    blue.tap("Blue claims 6")
    green.see("Blue, 15 points")

    claim = green.locate("Green claims 6")
    wifi.switch_off()
    green.see("Connection lost")
    green.page.touchscreen.tap(*claim)
    host.tap("Red claims 4")
    wifi.on = True
    green.see_no("Connection lost")
    green.wait_for_app().see("Red, 7 points")
    green.tap("Green claims 3")
    host.see("Green, 4 points")

    server.stop()
    for phone in phones:
        phone.see("Connection lost")
    server.start()
    for phone in phones:
        phone.see_no("Connection lost")
        phone.wait_for_app().see("Green, 4 points")
    blue.see("Blue’s seat")

    host.tap("End game")
    host.tap("Reveal tickets")
    blue.tap("Failed Atlanta – New York")
    blue.tap("My tickets are right")
    for name in ("Ticket of 9", "Completed", "My tickets are right"):
        green.tap(name)
    green.see("Confirmed")
    for name in ("Next: Red’s", "Next: Blue’s", "Next: Green’s", "Next: Bonuses", "Holds the card: Blue"):
        host.tap(name)
    host.tap("Show the verdict")
    for phone in phones:
        phone.see("The routes are in")
    host.tap("Turn over Green’s ticket")
    blue.see("Green has 13")
    host.tap("Skip to the verdict")
    for phone in phones:
        phone.see("Blue wins")
        phone.see("with 19 points")  # 15 for the route, less 6 for the ticket, and 10 for the card.

    host.back()
    host.see("New game")
    assert [error for phone in phones for error in phone.page_errors] == []
