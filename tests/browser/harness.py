"""The real app in a real browser: a server to start and stop, a static site, and a phone to tap."""

import gzip
import math
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import expect, sync_playwright

from companion.hosting.static import TYPES
from tests.browser.probe import PROBE

ROOT = Path(__file__).parents[2]
COMPANION = [shutil.which("companion", path=Path(sys.executable).parent) or "companion"]
BASE = "/table/"
PATIENCE = 30  # Seconds. Only a failing test waits this long.
START_PATIENCE = 120
BOUNCE = 0.35
SAME_SPOT = 30  # Pixels.
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
NO_WEBGL = ["--disable-gpu", "--disable-3d-apis"]
EMULATED_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
FLAGS = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


def launch_options(webgl=False):
    found = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    flags = FLAGS + (EMULATED_WEBGL if webgl else NO_WEBGL)
    return {"args": flags, **({"executable_path": found} if found else {"channel": "chromium"})}


@contextmanager
def chromium(webgl=False):
    """For scripts and benchmarks. Tests use the `browser` fixture."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(webgl))
        try:
            yield browser
        finally:
            browser.close()


class Server:
    """The `companion` command on a free loopback port. It comes back on the same port and data folder."""

    def __init__(self, data_dir, *flags, command=COMPANION):
        self.data_dir = Path(data_dir)
        self.port = 0
        self.process = None
        self._command = [*command, "--no-browser", "--data-dir", str(data_dir), *flags]
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115

    def start(self):
        self.process = subprocess.Popen(
            [*self._command, "--host", "127.0.0.1", "--port", str(self.port)],
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
            cwd=tempfile.gettempdir(),
        )
        for line in self.process.stdout:
            if address := re.search(r"http://\S+", line):
                self.url = address[0]
                self.port = urlsplit(self.url).port
                return self
        raise AssertionError(f"The server did not start:\n{self.errors}")

    def stop(self):
        """Kills it, as a flat battery would."""
        self.process.kill()
        self.process.communicate()

    @property
    def errors(self):
        self._errors.seek(0)
        return self._errors.read().decode()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        if self.process.returncode is None:
            self.stop()
        self._errors.close()


def build_site(folder, base=BASE, command=COMPANION, **options):
    done = subprocess.run(
        [*command, "build-site", str(folder), "--base", base], capture_output=True, text=True, **options
    )
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr


@cache
def _gzipped(path, _changed):
    return gzip.compress(path.read_bytes(), 6)


class SiteServer:
    """A static host like GitHub Pages. `sent` lists each file served and its size; names in `broken` fail."""

    def __init__(self, folder, base=BASE, compress=False):
        self.folder = Path(folder)
        self.base = base
        self.compress = compress
        self.port = 0
        self.sent = []
        self.missing = []
        self.broken = set()
        self._server = None

    def start(self):
        site = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                site._answer(self)

            def log_message(self, *_):
                pass

        class Host(ThreadingHTTPServer):
            request_queue_size = 128

        self._server = Host(("127.0.0.1", self.port), Handler)
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{self.base}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def _answer(self, request):
        address = unquote(urlsplit(request.path).path)
        name = address.removeprefix(self.base) or "index.html"
        path = self.folder / name
        if not address.startswith(self.base) or name in self.broken or not path.is_file():
            self.missing.append(name)
            request.send_error(404)
            return
        stat = path.stat()
        tag = f'"{stat.st_mtime_ns}-{stat.st_size}"'
        fresh = request.headers["If-None-Match"] == tag
        body = b"" if fresh else _gzipped(path, tag) if self.compress else path.read_bytes()
        self.sent.append((name, len(body)))
        request.send_response(304 if fresh else 200)
        request.send_header("Content-Type", TYPES.get(path.suffix, "application/octet-stream"))
        request.send_header("Cache-Control", "max-age=600")
        request.send_header("ETag", tag)
        if not fresh:
            request.send_header("Content-Length", str(len(body)))
            if self.compress:
                request.send_header("Content-Encoding", "gzip")
        try:
            request.end_headers()
            request.wfile.write(body)
        except ConnectionError:
            pass  # The tab closed.

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


# Flutter builds its accessibility tree, which is all that a test can read, once this placeholder is clicked.
_ENABLE_SEMANTICS = """
const timer = setInterval(() => {
  if (document.querySelector("flt-semantics")) clearInterval(timer);
  else if (!document.getElementById("loading")) document.querySelector("flt-semantics-placeholder")?.click();
}, 50);
"""
# Waits until the app has answered a tap and drawn it, so that the next step never meets the screen before.
# A tap on a text box or on the page's own dialog never reaches Python, and a few that do change nothing.
_ANSWERED = """async () => {
  const frame = () => new Promise((done) => (requestAnimationFrame(done), setTimeout(done, 200)));
  const [up, start] = [probe.ups.at(-1), performance.now()];
  const patience = () => (probe.sent.at(-1) > up ? 3000 : 300);
  const answered = () => probe.sent.at(-1) > up && probe.patches.at(-1) > probe.sent.at(-1);
  const blocked = () => document.querySelector("dialog[open]");
  while (!answered() && !blocked() && performance.now() - start < patience()) await frame();
  await frame();
  await frame();
}"""
_READ_SCREEN = """() => [...document.querySelectorAll("flt-semantics-host, dialog[open], #loading")]
  .flatMap((root) => [root.innerText, ...[...root.querySelectorAll("[aria-label]")].map((node) => node.ariaLabel)])
  .join("\\n")"""
# Where a finger would land on the element, or null while it is covered, off the screen or still moving.
_AIM = """async (node) => {
  const before = node.getBoundingClientRect();
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const box = node.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  if (!node.isConnected || box.x !== before.x || box.y !== before.y || node.ariaDisabled === "true") return null;
  if (!node.closest("dialog") && document.querySelector("dialog[open], #loading")) return null;
  for (let up = node.parentElement; up; up = up.parentElement) {
    const frame = up.getBoundingClientRect();
    const scrolls = up.querySelector(":scope > flt-semantics-scroll-overflow");
    if (scrolls && (y < frame.top || y > frame.bottom)) return null;
  }
  return box.height > 8 && x > 0 && y > 0 && x < innerWidth && y < innerHeight ? [x, y] : null;
}"""


class Phone:
    """One tab at 360 x 640. Things are found by accessible name: a whole name first, else a part, or a regex."""

    def __init__(self, context, url, semantics=True):
        self.context = context
        self.url = url
        self.taps = 0
        self.foreign_requests = []
        self.failed_requests = []
        self.page_errors = []
        self._last_tap = ((0, 0), 0.0)
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        if semantics:
            self.page.add_init_script(PROBE + _ENABLE_SEMANTICS)
        self._semantics = semantics
        context.on("request", self._note_request)
        context.on("response", lambda reply: reply.status >= 400 and self.failed_requests.append(reply.url))
        self.page.on("pageerror", lambda error: self.page_errors.append(error.stack or str(error)))

    @classmethod
    def new(cls, browser, url, dark=False, semantics=True, **options):
        """A phone of its own, with empty storage, open on the app. `options` go to Playwright's context."""
        context = browser.new_context(**{**PHONE, "color_scheme": "dark" if dark else "light", **options})
        return cls(context, url, semantics).open()

    def open(self):
        self.page.goto(self.url, wait_until="commit")
        return self.wait_for_app()

    def reload(self):
        self.page.reload(wait_until="commit")
        return self.wait_for_app()

    def wait_for_app(self):
        ready = "flt-semantics" if self._semantics else "flutter-view"
        self.page.locator(ready).first.wait_for(state="attached", timeout=START_PATIENCE * 1000)
        expect(self.page.locator("#loading")).to_have_count(0, timeout=START_PATIENCE * 1000)
        return self

    def back(self):
        """The browser's, or Android's, Back."""
        self.page.evaluate("history.back()")

    def close(self):
        self.context.close()

    def text(self):
        """All that a screen reader would find on the screen now."""
        try:
            return " ".join(self.page.evaluate(_READ_SCREEN).split())
        except PlaywrightError:
            if self.page.is_closed():
                raise
            return ""  # The page is reloading.

    def shows(self, text):
        return bool(text.search(self.text()) if isinstance(text, re.Pattern) else text in self.text())

    def see(self, text, patience=PATIENCE):
        """Waits for the text, scrolling to look for it."""
        self._look(lambda: self.shows(text), f"see {text!r}", patience)

    def see_no(self, text):
        self._look(lambda: not self.shows(text), f"stop seeing {text!r}", scroll=False)

    def find(self, name, role="button"):
        """The first control of that name, as a Playwright locator. It does not wait."""
        whole = self.page.get_by_role(role, name=name, exact=True)
        return (whole if whole.count() else self.page.get_by_role(role, name=name)).first

    def locate(self, name, role="button"):
        """Scrolls the control into reach and returns its centre."""

        def aim():
            try:
                control = self.find(name, role)
                return control.count() and control.evaluate(_AIM, timeout=1000)
            except PlaywrightError:
                return None  # It was redrawn meanwhile.

        return self._look(aim, f"reach the {role} {name!r}")

    def tap(self, name, role="button"):
        self.tap_at(*self.locate(name, role))

    def tap_at(self, x, y):
        spot, when = self._last_tap
        if math.dist(spot, (x, y)) < SAME_SPOT:  # The app takes a quick second tap there for a bounce.
            self.page.wait_for_timeout(max(0, BOUNCE - (time.monotonic() - when)) * 1000)
        self.page.touchscreen.tap(x, y)
        self.taps += 1
        self._last_tap = ((x, y), time.monotonic())
        with suppress(PlaywrightError):  # The tap reloaded the page.
            self.page.evaluate(_ANSWERED if self._semantics else "0")

    def fill(self, name, text):
        self.tap(name, "textbox")
        box = self.find(name, "textbox")
        expect(box).to_be_focused()
        box.fill(text)
        self._settle()

    def scroll(self, pixels):
        size = self.page.viewport_size
        self.page.mouse.move(size["width"] / 2, size["height"] / 2)
        self.page.mouse.wheel(0, pixels)
        self.page.mouse.move(0, 0)
        self._settle()

    def screenshot(self, path):
        self.page.wait_for_timeout(400)  # Ripples and transitions end.
        self.page.screenshot(path=path)

    def _settle(self):
        """Gives typing or scrolling time to draw."""
        self.page.wait_for_timeout(60)

    def _look(self, found, what, patience=PATIENCE, scroll=True):
        start = time.monotonic()
        stride, seen = 320, None
        while not (result := found()):
            waited = time.monotonic() - start
            assert waited < patience, f"Could not {what}. The screen shows: {self.text()}"
            if scroll and waited > 0.6:
                position = self._scroll_position()
                if position and position == seen:
                    stride = -stride
                seen = position
                if position:
                    self.scroll(stride)
            self.page.wait_for_timeout(50)
        return result

    def _scroll_position(self):
        """Empty if nothing on the screen scrolls."""
        try:
            return self.page.evaluate(
                """[...document.querySelectorAll("flt-semantics-scroll-overflow")]
                .map(({ parentElement: list }) => [list.scrollTop, list.textContent])"""
            )
        except PlaywrightError:
            return []

    def _note_request(self, request):
        address = urlsplit(request.url)
        if address.scheme not in ("blob", "data") and address.netloc != urlsplit(self.url).netloc:
            self.foreign_requests.append(request.url)
