"""The yardstick: a one-button Flet counter, served with stock settings or built for offline by the plain recipe."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path

import flet as ft
import flet_web

from companion.platforms.web_files import SCRIPTS
from tests.browser.harness import BASE

BUTTON = "Add"
COUNTER = """
import flet as ft

def main(page):
    count = ft.Text("0")

    def add(event):
        count.value = str(int(count.value) + 1)

    page.add(count, ft.Button("Add", on_click=add))

ft.run(main, no_cdn=True)
"""
DRAW_PROMPTLY = f"""(() => {{
  {(SCRIPTS / "internals/prompt-frame.js").read_text("utf-8").replace("export ", "")}
  for (const kind of ["WebSocket", "Worker"]) {{
    window[kind] = class extends window[kind] {{
      constructor(...args) {{
        super(...args);
        this.addEventListener("message", () => drawPromptly(() => {{}}));
      }}
    }};
  }}
}})();"""
_SERVICE_WORKER = """
addEventListener("install", (event) => event.waitUntil(caches.open("plain").then((cache) => cache.addAll(%s))));
addEventListener("fetch", (event) =>
  event.respondWith(caches.match(event.request, { ignoreSearch: true }).then((kept) => kept ?? fetch(event.request))));
"""


@contextmanager
def served_counter():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    settings = {"FLET_FORCE_WEB_SERVER": "1", "FLET_SERVER_IP": "127.0.0.1", "FLET_SERVER_PORT": str(port)}
    with subprocess.Popen([sys.executable, "-c", COUNTER], env=os.environ | settings) as process:
        try:
            while not _listening(port):
                assert process.poll() is None, "The counter did not start"
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/"
        finally:
            process.kill()


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def build_counter(folder):
    """Flet's own page, worker and Pyodide, the packages as source in a zip, and a service worker to cache it all."""
    unused = shutil.ignore_patterns("*.symbols", "*.map", "skwasm*", "wimp*", "experimental*", "main.dart.wasm")
    shutil.copytree(flet_web.get_package_web_dir(), folder, ignore=unused)
    with zipfile.ZipFile(folder / "app.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("main.py", COUNTER)
        packages = Path(ft.__file__).parents[1]
        paths = [path for name in ("flet", "tinydb", "msgpack") for path in (packages / name).rglob("*")]
        for path in [*paths, packages / "repath.py", packages / "six.py"]:
            if path.suffix in (".py", ".json"):
                archive.write(path, Path("__pypackages__") / path.relative_to(packages))
    index = folder / "index.html"
    flet_web.patch_index_html(
        str(index),
        BASE,
        pyodide=True,
        pyodide_script_path="main.py",
        pyodide_version="bundled",
        app_package_url="app.zip",
        web_renderer=ft.WebRenderer.CANVAS_KIT,
        route_url_strategy=ft.RouteUrlStrategy.HASH,
        no_cdn=True,
    )
    flet_web.patch_font_manifest_json(str(folder / "assets/FontManifest.json"))
    register = '<script>navigator.serviceWorker.register("cache.js")</script></body>'
    index.write_text(index.read_text().replace('="pyodide/', '="./pyodide/').replace("</body>", register))
    bootstrap = folder / "flutter_bootstrap.js"
    bootstrap.write_text(re.sub(r"serviceWorkerSettings: \{\n.*?\},", "", bootstrap.read_text(), flags=re.DOTALL))
    names = ["./", *(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())]
    (folder / "cache.js").write_text(_SERVICE_WORKER % json.dumps(names))
