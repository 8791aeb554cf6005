"""The real server, without a browser."""

import gzip
import http.client
import re
import socket
import subprocess

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from companion.flet_internals.web_client import flet_client
from companion.platforms.server.host_check import is_expected, is_same_origin
from companion.platforms.server.serve import LOG_FILE
from companion.platforms.server.sockets import HEARTBEAT, MAX_PACKET_BYTES
from companion.resources import config
from tests.browser.harness import COMPANION, Server
from tests.platforms.light_client import LightClient

BEAT = b"\x01" + HEARTBEAT.to_bytes(4, "little")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


def get(server, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()})
    response = connection.getresponse()
    body = response.read()
    connection.close()
    return response, body


def open_socket(server, host="127.0.0.1", **options):
    link = socket.create_connection(("127.0.0.1", server.port))
    return connect(f"ws://{host}:{server.port}/ws", sock=link, **options)


def test_the_page_takes_its_name_and_colours_from_the_settings(server):
    response, body = get(server, "/")
    assert f"<title>{config()['app']['name']}</title>" in body.decode()
    assert config()["colors"]["dark"]["page"] in body.decode()
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]
    for name in re.findall(r'(?:src|href)="([^"]+)"', body.decode()):
        assert get(server, f"/{name.lstrip('/')}")[0].status == 200, name


def test_files_are_compressed_and_not_sent_twice(server):
    original = (flet_client() / "main.dart.js").read_bytes()
    response, body = get(server, "/main.dart.js", Accept_Encoding="gzip, br")
    assert gzip.decompress(body) == original
    assert len(body) < len(original) / 3
    assert get(server, "/main.dart.js")[1] == original
    assert get(server, "/main.dart.js", If_None_Match=response.headers["ETag"])[0].status == 304


@pytest.mark.parametrize("path", ["/nothing", "/../flet.toml", "/%2e%2e/pyproject.toml", "/web/index.html"])
def test_only_the_listed_files_exist(server, path):
    assert get(server, path)[0].status == 404


def test_another_name_for_this_server_is_refused(server):
    assert get(server, "/", Host=f"localhost:{server.port}")[0].status == 200
    assert get(server, "/", Host=f"other.example:{server.port}")[0].status == 400
    with pytest.raises(InvalidStatus):
        open_socket(server, "other.example", origin=f"http://other.example:{server.port}")


@pytest.mark.parametrize("origin", ["http://other.example", "null", "http://127.0.0.1:1"])
def test_a_socket_from_another_page_is_refused(server, origin):
    with pytest.raises(InvalidStatus):
        open_socket(server, origin=origin)


@pytest.mark.parametrize(
    ("host", "expected"),
    [
        ("192.168.1.20:8550", True),
        ("[::1]:8550", True),
        ("[::1]", True),
        ("LocalHost", True),
        ("127.0.0.1.other.example", False),
        ("localhost.other.example:80", False),
        ("localhost:other.example", False),
        ("", False),
    ],
)
def test_expected_hosts(host, expected):
    assert is_expected(host, frozenset({"localhost"})) is expected


def test_an_origin_must_match_in_full():
    assert is_same_origin("http://localhost:8550", "LOCALHOST:8550")
    assert not is_same_origin("http://localhost:85501", "localhost:8550")


def test_the_heartbeat_comes_back(server):
    with open_socket(server, origin=server.url.rstrip("/")) as link:
        link.send(BEAT)
        assert link.recv(30) == BEAT


@pytest.mark.parametrize("packet", [b"\x00\xc1", "text", bytes(MAX_PACKET_BYTES + 1)], ids=["junk", "text", "huge"])
def test_a_bad_packet_ends_that_page_alone(server, packet):
    with LightClient(server.url) as other, open_socket(server) as link:
        with pytest.raises(ConnectionClosed):
            link.send(packet)
            link.recv(30)
        other.tap("home-new-game")
        other.see("Start")


def test_errors_reach_the_log_file(tmp_path):
    with Server(tmp_path) as server, open_socket(server) as link:
        link.send(b"\x00\xc1")
        with pytest.raises(ConnectionClosed):
            link.recv(30)
        assert "could not be read" in server.errors
        assert "could not be read" in (tmp_path / LOG_FILE).read_text("utf-8")


def test_a_busy_port_gets_a_plain_message(server, tmp_path):
    flags = ["--no-browser", "--port", str(server.port), "--data-dir", str(tmp_path)]
    done = subprocess.run([*COMPANION, *flags], capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    assert f"Port {server.port} is in use" in done.stderr
    assert "Traceback" not in done.stderr
