import json
import os
import subprocess
import sys
import tomllib

from companion.cli import main
from companion.resources import ROOT

GOOD = {"edition": "usa", "players": [{"name": "美咲", "routes": [6], "longest_path_award": True}, {"name": "Bo"}]}


def write(folder, name, sheet):
    (folder / name).write_text(json.dumps(sheet))
    return str(folder / name)


def test_a_refused_file_does_not_stop_the_rest(tmp_path, capsys):
    files = [write(tmp_path, "bad", {"edition": "mars"}), str(tmp_path / "missing"), write(tmp_path, "good", GOOD)]
    assert main(["score", "--json", *files]) == 2
    bad, missing, good = map(json.loads, capsys.readouterr().out.splitlines())
    assert "mars" in bad["error"]
    assert "cannot be read" in missing["error"]
    assert (good["winners"], good["decided_by"]) == (["美咲"], "points")


def test_score_prints_standings_and_ruling(tmp_path, capsys):
    assert main(["score", write(tmp_path, "good", GOOD)]) == 0
    out = capsys.readouterr().out
    assert "1st  美咲: 25 (routes 15, tickets 0 with 0 completed, bonus 10)" in out
    assert "美咲 wins with 25 points" in out


def test_score_needs_no_flet_stores_nothing_and_survives_a_plain_console(tmp_path):
    check = "import sys; from companion.cli import main; main(); assert not {'flet', 'tinydb'} & set(sys.modules)"
    home = tmp_path / "home"
    env = {**os.environ, "HOME": str(home), "XDG_DATA_HOME": str(home), "PYTHONIOENCODING": "ascii"}
    done = subprocess.run(
        [sys.executable, "-c", check, "score", write(tmp_path, "good", GOOD)], capture_output=True, env=env
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert not home.exists()


def test_version_in_a_checkout_and_when_installed(tmp_path, capsys, monkeypatch):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert main(["--version"]) == 0
    monkeypatch.setattr("companion.cli.ROOT", tmp_path)
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"companion {version}\n" * 2
