"""What Windows does differently, as far as it can be imitated elsewhere."""

import ast
import io
import json
import sys
from types import SimpleNamespace

import pytest

from companion import cli
from companion.platforms.server import share
from companion.resources import ROOT

SHEET = {"edition": "usa", "players": [{"name": "Ann", "routes": [6], "longest_path_award": True}, {"name": "Bo"}]}


class Console(io.TextIOWrapper):
    def isatty(self):
        return True


def qr_code_on(stream, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(sys, "stdout", stream)
        return share._terminal_code("http://127.0.0.1:8550/?key=abc")


def test_the_classic_console_gets_the_qr_code_without_color_codes(monkeypatch):
    monkeypatch.delenv("WT_SESSION", raising=False)
    assert set(qr_code_on(Console(io.BytesIO(), "utf-8"), monkeypatch)) == set("█▀▄ \n")


def test_windows_terminal_gets_the_qr_code_light_on_dark(monkeypatch):
    monkeypatch.setenv("WT_SESSION", "1")
    assert qr_code_on(Console(io.BytesIO(), "utf-8"), monkeypatch).startswith("\033[97;40m█")


def test_a_pipe_in_a_code_page_gets_a_qr_code_that_it_can_print(monkeypatch):
    code = qr_code_on(io.TextIOWrapper(io.BytesIO(), "cp1252"), monkeypatch)
    assert code.isascii() and len(code.splitlines()) > 21


@pytest.fixture
def run_among_sheets(monkeypatch, tmp_path, capsys):
    for name in ("a", "b[1]"):
        (tmp_path / f"{name}.json").write_text(json.dumps(SHEET | {"id": name}), "utf-8")
    monkeypatch.chdir(tmp_path)

    def run(*words):
        # Only for the command: the libraries under it would reach for Windows' own modules.
        monkeypatch.setattr(cli, "sys", SimpleNamespace(**vars(sys) | {"platform": "win32"}))
        return cli.main(words), capsys.readouterr().out

    return run


@pytest.mark.parametrize(("given", "status", "lines"), [("*.json", 0, 2), ("b[1].json", 0, 1), ("*.txt", 2, 1)])
def test_score_expands_the_wildcards_that_the_shell_leaves(run_among_sheets, given, status, lines):
    returned, out = run_among_sheets("score", given, "--json")
    assert (returned, len(out.splitlines())) == (status, lines)


def test_import_expands_them_too(run_among_sheets, tmp_path):
    assert run_among_sheets("import", "*.json", "--data-dir", "data")[0] == 0
    assert len(list(tmp_path.glob("data/games/*.json"))) == 2


def test_the_source_names_the_encoding_of_every_text_file():
    """Without one, Windows uses its own code page."""
    arguments_with_encoding = {"read_text": 1, "write_text": 2}
    calls = [
        node
        for file in (ROOT / "companion").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "attr", None) in arguments_with_encoding
    ]
    assert calls
    bare = [call for call in calls if len(call.args + call.keywords) < arguments_with_encoding[call.func.attr]]
    assert [ast.unparse(call) for call in bare] == []
