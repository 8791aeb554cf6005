"""The files that we take from flet-web's package: the parts of its Flutter client in use, and its Pyodide."""

import importlib.util
import json
import zipfile
from pathlib import Path

Files = dict[str, Path | bytes]

_CLIENT = ("flutter.js", "main.dart.js", "canvaskit/canvaskit.js", "canvaskit/canvaskit.wasm")
_ASSETS = ("assets/AssetManifest.bin*", "assets/NOTICES", "assets/fonts/*", "assets/shaders/*")
_FONTS = {"MaterialIcons": "fonts/MaterialIcons-Regular.otf", "Roboto": "fonts/roboto.woff2"}
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


def flet_client() -> Path:
    spec = importlib.util.find_spec("flet_web")  # Found without importing it.
    assert spec and spec.origin, "flet-web is not installed"
    return Path(spec.origin).parent / "web"


def client_files(first_fonts: dict[str, str]) -> Files:
    # Flutter loads every font listed here before it draws, and Flet lists twenty that the app never uses.
    # Ours are listed too: fonts that came later would have the first screen laid out twice.
    listed = _FONTS | {family: f"../{file}" for family, file in first_fonts.items()}
    fonts = [{"family": family, "fonts": [{"asset": asset}]} for family, asset in listed.items()]
    client = flet_client()
    files = {path.relative_to(client).as_posix(): path for name in _CLIENT + _ASSETS for path in client.glob(name)}
    return {**files, "assets/FontManifest.json": json.dumps(fonts).encode()}


def pyodide_files() -> Files:
    folder = flet_client() / "pyodide"
    lock = json.loads((folder / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    # Stock nginx has no type for `.mjs`, and browsers then refuse the module.
    files = {f"pyodide/{name.replace('.mjs', '.js')}": folder / name for name in _PYODIDE}
    return {**files, "pyodide/pyodide-lock.json": json.dumps(lock).encode()}


def standard_library() -> dict[str, bytes]:
    with zipfile.ZipFile(flet_client() / "pyodide/python_stdlib.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
