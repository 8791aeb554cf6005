"""The files that a browser needs, served or offline: our page, the assets and the parts of Flet's client in use."""

import html
import importlib.util
import json
from pathlib import Path
from string import Template

from companion.resources import ASSETS, config
from companion.ui.kit.fonts import AT_START

Files = dict[str, Path | bytes]

POLICY = (
    "default-src 'self' blob: data:; script-src 'self' 'unsafe-eval'; style-src 'self' 'unsafe-inline'; "
    "object-src 'none'; base-uri 'self'; form-action 'none'"
)
SCRIPTS = ASSETS / "web"
_CLIENT_FILES = (
    "flutter.js",
    "main.dart.js",
    "canvaskit/canvaskit.js",
    "canvaskit/canvaskit.wasm",
    "assets/AssetManifest.bin*",
    "assets/NOTICES",
    "assets/fonts/*",
    "assets/shaders/*",
)
_FONTS = {"MaterialIcons": "fonts/MaterialIcons-Regular.otf", "Roboto": "fonts/roboto.woff2"}


def package_folder(name: str) -> Path:
    """Where a package is installed, found without importing it."""
    spec = importlib.util.find_spec(name)
    assert spec and spec.origin, f"{name} is not installed"
    return Path(spec.origin).parent


def flet_client() -> Path:
    return package_folder("flet_web") / "web"


def read(content: Path | bytes) -> bytes:
    return content.read_bytes() if isinstance(content, Path) else content


def web_files(base: str, entry: str, extra: str = "") -> Files:
    """Each file by its address under `base`. `entry` is the script that starts the page, and `extra` ends its body."""
    client = flet_client()
    files: Files = {
        path.relative_to(client).as_posix(): path for pattern in _CLIENT_FILES for path in client.glob(pattern)
    }
    files |= {
        path.relative_to(ASSETS).as_posix(): path
        for path in ASSETS.rglob("*")
        if path.is_file() and (path.suffix == ".js" or SCRIPTS not in path.parents)
    }
    # Flutter loads every font listed here before it draws, and Flet lists twenty that the app never uses.
    # Ours are listed too: fonts that came later would have the first screen laid out twice.
    listed = _FONTS | {family: f"../{file}" for family, file in AT_START.items()}
    fonts = [{"family": family, "fonts": [{"asset": asset}]} for family, asset in listed.items()]
    files["assets/FontManifest.json"] = json.dumps(fonts).encode()
    files["manifest.json"] = _manifest(base)
    files["index.html"] = _index(base, entry, extra)
    return files


def _index(base: str, entry: str, extra: str) -> bytes:
    app, colors = config()["app"], config()["colors"]
    texts = {**app, "base": base, "light_bar": colors["light"]["bar"], "dark_bar": colors["dark"]["bar"]}
    style = (
        f"{_variables(colors['light'])}\n"
        f"@media (prefers-color-scheme: dark) {{ {_variables(colors['dark'])} }}\n"
        f"{(SCRIPTS / 'page.css').read_text('utf-8')}\n"
        f"{(SCRIPTS / 'start-page.css').read_text('utf-8')}"
    )
    page = Template((SCRIPTS / "index.html").read_text("utf-8"))
    escaped = {key: html.escape(text) for key, text in texts.items()}
    return page.substitute(escaped, policy=POLICY, style=style, entry=entry, extra=extra).encode()


def _variables(colors: dict[str, str]) -> str:
    return ":root { " + " ".join(f"--{name}: {color};" for name, color in colors.items()) + " }"


def _manifest(base: str) -> bytes:
    app, colors = config()["app"], config()["colors"]["light"]
    icons = [
        {"src": f"icons/{name}-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for name, purpose in (("icon", "any"), ("icon-maskable", "maskable"))
        for size in (192, 512)
    ]
    manifest = {
        "id": base,
        "name": app["name"],
        "short_name": app["short_name"],
        "description": app["description"],
        "start_url": ".",
        "scope": ".",
        "display": "standalone",
        "background_color": colors["page"],
        "theme_color": colors["bar"],
        "icons": icons,
    }
    return json.dumps(manifest, indent=1).encode()
