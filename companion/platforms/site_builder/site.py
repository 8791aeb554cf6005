"""Writes the offline app as a static site."""

import gzip
import hashlib
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from companion.errors import CompanionError
from companion.platforms.site_builder import bundle
from companion.platforms.site_builder.sources import phone_files
from companion.platforms.web_files import SCRIPTS, flet_client, read, web_files

MARKER = ".companion-site"  # Lists what the builder wrote, which is all that a later build may remove.
LARGE_FONT_BYTES = 100_000
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_UNUSED = ("web/served.js", "web/service-worker.js")


def build_site(folder: Path, base: str) -> None:
    """`base` is the path at which the site will be served. An earlier site in the folder is replaced."""
    base = _checked_base(base)
    try:
        earlier = _earlier_files(folder)
        write_site(folder, _site_files(base), earlier)
    except OSError as error:
        raise CompanionError(f"Cannot write the site to {folder}: {error.strerror or error}.") from None
    print(f"Wrote the site to {folder}. Serve it over HTTPS at the path {base}")


def _checked_base(base: str) -> str:
    parts = [part for part in base.split("/") if part]
    if not all(re.fullmatch(r"[A-Za-z0-9._~-]+", part) and part.strip(".") for part in parts):
        raise CompanionError(f"--base must be a path such as /my-app/, in letters, digits and - _ . ~, not {base!r}.")
    return "".join(f"/{part}" for part in parts) + "/"


def _earlier_files(folder: Path) -> list[Path]:
    if (folder / MARKER).is_file():
        paths = (folder / name for name in (folder / MARKER).read_text("utf-8").splitlines())
        return [path for path in paths if path.is_file() and path.resolve().is_relative_to(folder.resolve())]
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise CompanionError(f"{folder} is not empty and is not an earlier site. Choose a new or empty folder.")
    return []


def _site_files(base: str) -> dict[str, bytes]:
    python = _precompiled(bundle.pack(phone_files()))
    pyodide = flet_client() / "pyodide"
    # A snapshot of memory fits only the files and the interpreter that it was made with.
    version = hashlib.sha256(python + (pyodide / "pyodide.mjs").read_bytes()).hexdigest()[:16]
    facts = json.dumps({"size": len(python), "version": version})
    extra = f'<script id="bundle" type="application/json">{facts}</script>'
    files = web_files(base, "offline.js", extra)
    # Stock nginx has no type for `.mjs`, and browsers then refuse the module.
    files |= {f"pyodide/{name.replace('.mjs', '.js')}": pyodide / name for name in _PYODIDE}
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    files["pyodide/pyodide-lock.json"] = json.dumps(lock | {"packages": {}}).encode()
    files["python.bin"] = gzip.compress(python, 7, mtime=0)
    return with_service_worker({name: read(content) for name, content in files.items() if name not in _UNUSED})


def _precompiled(sources: bytes) -> bytes:
    problem = "Node.js was not found"
    if node := shutil.which("node"):
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "bundle")
            file.write_bytes(sources)
            inputs = [SCRIPTS / "compile.mjs", flet_client() / "pyodide", Path(bundle.__file__), file]
            done = subprocess.run([node, *inputs], capture_output=True, encoding="utf-8", errors="replace")
            if done.returncode == 0:
                return file.read_bytes()
        problem = f"Node.js could not precompile the app ({done.stderr.strip()[-300:]})"
    print(f"{problem}. The site works, but the first time on each phone it will start more slowly.", file=sys.stderr)
    return sources


def with_service_worker(files: dict[str, bytes]) -> dict[str, bytes]:
    def can_wait(name: str) -> bool:
        return name == "assets/NOTICES" or (name.startswith("fonts/") and len(files[name]) > LARGE_FONT_BYTES)

    hashes = {name: hashlib.sha256(content).hexdigest() for name, content in sorted(files.items())}
    constants = {
        "VERSION": hashlib.sha256(json.dumps(hashes).encode()).hexdigest()[:16],
        "NEEDED": {name: digest for name, digest in hashes.items() if not can_wait(name)},
        "ON_DEMAND": {name: digest for name, digest in hashes.items() if can_wait(name)},
    }
    head = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in constants.items())
    return files | {"service-worker.js": head.encode() + (SCRIPTS / "service-worker.js").read_bytes()}


def write_site(folder: Path, files: dict[str, bytes], earlier: list[Path]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for path in earlier:
        path.unlink()
    # The list goes first, so that a build that breaks off can be run again. Jekyll would drop some of the files.
    for name, content in ({MARKER: "\n".join(files).encode(), ".nojekyll": b""} | files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
