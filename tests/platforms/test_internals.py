"""What docs/internals.md lists, where no browser is needed to check it."""

import ast
import inspect
import re
from typing import get_type_hints

import flet as ft
import pytest
from flet.controls import base_control, object_patch
from flet.controls.control_event import get_event_field_type
from flet.utils import object_model

from companion.flet_internals import speed_patches
from companion.flet_internals.web_client import client_files, flet_client, pyodide_files, standard_library
from companion.resources import ROOT
from companion.wording import t

PACKAGE = ROOT / "companion"
PAGE = (ROOT / "docs/internals.md").read_text("utf-8")


def test_only_one_folder_imports_flets_inner_modules():
    outside = [path for path in PACKAGE.rglob("*.py") if path.parent.name != "flet_internals"]
    nodes = [node for path in outside for node in ast.walk(ast.parse(path.read_bytes()))]
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level}
    imported |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    assert {name for name in imported if name.startswith("flet")} <= {"flet", "flet.canvas", "flet_charts"}


def test_the_docs_list_every_such_file_and_name_only_tests_that_exist():
    files = [*PACKAGE.glob("flet_internals/[!_]*.py"), *(ROOT / "assets/web/internals").iterdir()]
    assert [path.name for path in files if f"`{path.name}`" not in PAGE] == []
    tests = re.findall(r"`(\w+/test_\w+\.py)`", PAGE)
    assert tests
    assert [name for name in tests if not (ROOT / "tests" / name).exists()] == []


@pytest.mark.parametrize(
    ("module", "name"),
    [(base_control, "get_event_field_type"), (object_model, "get_type_hints"), (object_patch, "_configure_dataclass")],
)
def test_flet_still_calls_what_the_speed_patches_replace(module, name):
    calls = [node.func for node in ast.walk(ast.parse(inspect.getsource(module))) if isinstance(node, ast.Call)]
    assert any(ast.unparse(call).removeprefix("self.") == name for call in calls)


def test_the_speed_patches_answer_as_flet_does_the_first_time_and_the_next():
    speed_patches.speed_up()
    for control, field in [(ft.Container(), "on_click"), (ft.GestureDetector(), "on_tap_up")] * 2:
        assert base_control.get_event_field_type(control, field) == get_event_field_type(control, field)
        assert object_model.get_type_hints(ft.Padding) == get_type_hints(ft.Padding)


def test_flet_webs_package_still_has_the_files_that_we_take():
    files = client_files({}) | pyodide_files()
    assert {"flutter.js", "main.dart.js", "canvaskit/canvaskit.wasm", "assets/fonts/roboto.woff2"} <= files.keys()
    assert all(isinstance(content, bytes) or content.is_file() for content in files.values())
    assert "asyncio/__init__.py" in standard_library()


@pytest.mark.parametrize(
    ("file", "names"),
    [
        ("main.dart.js", ["jsConnect", "jsSend", "jsDisconnect", "routeUrlStrategy"]),
        ("pyodide/pyodide.mjs", ["_loadSnapshot", "createPyodideModule", "fsInit"]),
        ("pyodide/pyodide.asm.mjs", ["_makeSnapshot", "makeMemorySnapshot", "growMemory"]),
    ],
)
def test_the_hooks_that_our_scripts_use_are_still_there(file, names):
    source = (flet_client() / file).read_text("utf-8")
    assert [name for name in names if name not in source] == []


def test_fluent_keeps_a_long_value_in_its_sentence():
    note = "x" * 50_000
    assert note in t("not-saved", error=note)
