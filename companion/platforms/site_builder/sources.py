"""Which Python files the phone needs, worked out from the app's own imports so that no list can go stale."""

import ast
import importlib.util
import json
import re
import sys
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from companion.platforms.phone.preload import IMPORTS
from companion.platforms.web_files import flet_client, package_folder
from companion.resources import ASSETS, ROOT

APP = "/app"
STANDARD_LIBRARY = "/lib/standard"
_COMPUTER_ONLY = re.compile(
    r"__main__|cli/|platforms/(server|site_builder|native|web_files)|storage/disk|session/sharing/|ui/shared_table/"
)
_NOT_FOR_PYTHON = ("web", "fonts", "icons")
# What Flet needs in a browser. It also names servers, test tools and plotting packages, which it never loads there.
_FLET_NEEDS = ("msgpack", "repath", "six")
# Left out of the standard library unless some shipped module imports them outside a function.
_SELDOM_USED = re.compile(
    r"_pyrepl|_pyio|_pydatetime|argparse|bdb|cProfile|cmd|codeop|compileall|configparser|ctypes|doctest|email|ftplib"
    r"|http|imaplib|mailbox|modulefinder|multiprocessing|optparse|pdb|pickletools|plistlib|poplib|profile|pstats|pyclbr"
    r"|pydoc|smtplib|socketserver|sqlite3|tarfile|trace|unittest|wave|wsgiref|xmlrpc"
)
_TOP_IMPORT = re.compile(rb"^(?:from|import) +(\w+)", re.MULTILINE)


def app_modules() -> dict[str, Path]:
    """The app's files that run on the phone, by their path inside the package."""
    folder = package_folder("companion")
    found = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*.py"))}
    return {name: path for name, path in found.items() if not _COMPUTER_ONLY.match(name)}


def imports() -> dict[str, list[str]]:
    """Every module of the app and every one that it imports anywhere, each with the names taken from it."""
    used: dict[str, set[str]] = defaultdict(set)
    for name, path in app_modules().items():
        used[f"companion/{name}".removesuffix(".py").removesuffix("/__init__").replace("/", ".")] |= set()
        for module, taken in _imports_in(ast.parse(path.read_bytes(), path)):
            if not module.startswith("companion"):
                used[module] |= taken
    return {module: sorted(names) for module, names in used.items()}


def _imports_in(tree: ast.Module) -> Iterator[tuple[str, set[str]]]:
    nodes = list(_running(tree))
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module, {alias.name for alias in node.names}
        elif isinstance(node, ast.Import):
            for alias in node.names:
                # Only Flet loads its names when they are first used.
                local = (alias.asname or alias.name) if alias.name == "flet" else None
                uses = (use for use in nodes if isinstance(use, ast.Attribute) and isinstance(use.value, ast.Name))
                yield alias.name, {use.attr for use in uses if local and ast.unparse(use.value) == local}


def _running(node: ast.AST) -> Iterator[ast.AST]:
    """Like `ast.walk`, but not into what only a type checker reads."""
    if not (isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING")):
        yield node
        for child in ast.iter_child_nodes(node):
            yield from _running(child)


def phone_files() -> dict[str, bytes]:
    """Every file of the phone's Python, by its path there."""
    imported = imports()
    own = app_modules() | {"flet.toml": ROOT / "flet.toml"}
    for path in ASSETS.rglob("*"):
        if path.is_file() and path.relative_to(ASSETS).parts[0] not in _NOT_FOR_PYTHON:
            own[path.relative_to(ROOT).as_posix()] = path
    files = {f"{APP}/companion/{name}": path.read_bytes() for name, path in own.items()}
    files[IMPORTS] = json.dumps(imported).encode()

    tops = {module.partition(".")[0] for module in imported}
    for package in (tops | set(_FLET_NEEDS)) - set(sys.stdlib_module_names) - {"companion"}:
        files |= _package(package)
    return files | _standard_library(tops | _top_imports(files))


def _package(name: str) -> dict[str, bytes]:
    spec = importlib.util.find_spec(name)
    assert spec and spec.origin, f"The app imports {name}, which is not installed"
    origin = Path(spec.origin)
    if not spec.submodule_search_locations:
        return {f"{APP}/{origin.name}": origin.read_bytes()}
    return {
        f"{APP}/{name}/{path.relative_to(origin.parent).as_posix()}": path.read_bytes()
        for path in origin.parent.rglob("*")
        if path.suffix in (".py", ".json")
    }


def _standard_library(wanted: set[str]) -> dict[str, bytes]:
    with zipfile.ZipFile(flet_client() / "pyodide/python_stdlib.zip") as repository:
        everything = {name: repository.read(name) for name in repository.namelist() if not name.endswith("/")}
    while True:
        tops = {name: name.partition("/")[0].removesuffix(".py") for name in everything}
        kept = {
            name: everything[name] for name, top in tops.items() if top in wanted or not _SELDOM_USED.fullmatch(top)
        }
        if (needed := _top_imports(kept)) <= wanted:
            return {f"{STANDARD_LIBRARY}/{name}": content for name, content in kept.items()}
        wanted = wanted | needed


def _top_imports(files: dict[str, bytes]) -> set[str]:
    modules = (content for name, content in files.items() if name.endswith(".py") and not name.endswith("__main__.py"))
    return {name.decode() for content in modules for name in _TOP_IMPORT.findall(content)}
