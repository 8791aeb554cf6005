import json
import subprocess
import sys
import time

import pytest

from companion.cli import main
from tests.history.seasons import Home, backup_of, season, sheets


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "backup.json").write_bytes(backup_of(season(3)))
    (tmp_path / "sheet.json").write_text(json.dumps(sheets("usa")[0]))
    (tmp_path / "bad.json").write_text('{"edition": "usa", "players": [{"name": "Ann", "routes": [7]}, {"name": "B"}]}')

    def run(*words, data="data"):
        return main([*words, "--data-dir", data]), *capsys.readouterr()

    return run


def test_imports_the_good_files_and_names_the_bad(run):
    status, out, err = run("import", "sheet.json", "bad.json", "absent.json", "backup.json", "sheet.json")
    assert (status, out) == (2, "4 games added.\n1 game already here.\n")
    assert "bad.json: Ann has a route of 7" in err and "absent.json: The file cannot be read" in err
    assert run("import", "sheet.json", "backup.json")[:2] == (0, "4 games already here.\n")


def test_exports_a_backup_that_imports_elsewhere_and_a_spreadsheet(run, tmp_path):
    run("import", "backup.json")
    assert run("export", "out.json")[:2] == (0, "Wrote 3 games to out.json.\n")
    assert main(["--data-dir", "other", "import", "out.json"]) == 0
    assert run("export", "a.csv")[0] == run("export", "b.CSV", data="other")[0] == 0
    assert (tmp_path / "a.csv").read_bytes() == (tmp_path / "b.CSV").read_bytes()
    assert len((tmp_path / "a.csv").read_bytes().splitlines()) == 1 + sum(len(game.players) for game in season(3))


@pytest.mark.parametrize(
    ("out", "cause"),
    [("out.txt", "must end in .json"), ("no/out.json", "cannot be written"), ("data/settings.json", "own files")],
)
def test_refuses_a_bad_place_to_export_to(run, out, cause):
    status, _, err = run("export", out)
    assert status == 2 and cause in err


def test_says_so_when_a_damaged_game_is_left_out(run, tmp_path):
    run("import", "backup.json")
    next((tmp_path / "data/games").iterdir()).write_text("{")
    status, out, err = run("export", "out.json")
    assert (status, out) == (2, "Wrote 2 games to out.json.\n") and "damaged" in err


def test_a_killed_import_leaves_whole_games_and_can_be_run_again(run, tmp_path):
    games = {game.id: game for game in season(120)}
    (tmp_path / "long.json").write_bytes(backup_of(games.values()))
    with subprocess.Popen([sys.executable, "-m", "companion", "import", "long.json", "--data-dir", "data"]) as process:
        while len(list(tmp_path.glob("data/games/[0-9]*"))) < 5 and process.poll() is None:
            time.sleep(0.002)
        process.kill()
    home = Home(tmp_path / "data")
    kept = home.summaries()
    assert len(kept) >= 5 and all(home.game(summary.id) == games[summary.id] for summary in kept)
    assert run("import", "long.json")[0] == 0
    assert len(home.summaries()) == 120 and not home.club.notices
