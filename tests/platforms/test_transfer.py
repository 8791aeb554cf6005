import json
import subprocess
import sys
import time
import tracemalloc

import pytest

from companion.cli import main, transfer
from companion.codec import encode
from companion.exchange.backup import MAX_BYTES
from companion.exchange.reading import read_file
from companion.rules.editions.printed import editions
from companion.ui.editions.own_draft import Draft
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
    run("import", "backup.json")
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
    assert len(home.summaries()) == 120 and not home.library.notices


@pytest.mark.parametrize("out", ["out.json", "out.csv"])
@pytest.mark.parametrize(("folder", "cause"), [("tpyo", "no data folder at tpyo"), ("empty", "no games to export")])
def test_a_wrong_folder_does_not_replace_an_export(run, tmp_path, out, folder, cause):
    run("import", "backup.json")
    run("export", out)
    good = (tmp_path / out).read_bytes()
    (tmp_path / "empty").mkdir()
    status, _, err = run("export", out, data=folder)
    assert status == 2 and cause in err
    assert (tmp_path / out).read_bytes() == good and not (tmp_path / "tpyo").exists()


def test_an_empty_history_is_exported_again_and_again(run, tmp_path):
    (tmp_path / "data").mkdir()
    assert [run("export", out)[0] for out in ("a.json", "a.json", "a.csv", "a.csv")] == [0] * 4


def test_the_only_whole_copy_of_a_damaged_game_is_kept_until_it_is_restored(run, tmp_path):
    run("import", "backup.json")
    run("export", "out.json")
    good = (tmp_path / "out.json").read_bytes()
    next((tmp_path / "data/games").iterdir()).write_text("{")
    for attempt in (1, 2):  # By the second, the file has been set aside.
        status, out, err = run("export", "out.json")
        assert (status, out) == (2, f"Wrote 2 games to out.partial-{attempt}.json.\n") and "out.json is kept" in err
        assert (tmp_path / "out.json").read_bytes() == good
    assert run("import", "out.json")[0] == 0
    assert run("export", "out.json")[:2] == (0, "Wrote 3 games to out.json.\n")


@pytest.mark.parametrize("gone", ["games/*.json", "settings.json"])
def test_a_backup_that_holds_more_than_the_folder_is_kept_beside_the_new_one(run, tmp_path, gone):
    own = Draft.copy_of(editions()["usa"]).finished(())
    (tmp_path / "own.json").write_bytes(backup_of(season(3), own_editions=[encode(own)]))
    assert "Your own edition Our USA was added." in run("import", "own.json")[1]
    assert [run("export", "out.json")[::2] for _ in range(2)] == [(0, "")] * 2
    good = (tmp_path / "out.json").read_bytes()
    next(tmp_path.glob(f"data/{gone}")).unlink()
    status, _, err = run("export", "out.json")
    assert status == 0 and "kept as out.earlier-1.json" in err
    assert (tmp_path / "out.earlier-1.json").read_bytes() == good != (tmp_path / "out.json").read_bytes()


def test_a_game_set_aside_earlier_is_named_as_left_out(run, tmp_path):
    run("import", "backup.json")
    next((tmp_path / "data/games").iterdir()).write_text("{")
    run("export", "a.json")
    assert "1 game set aside earlier" in run("export", "b.json")[2]


def test_an_unreadable_file_is_named_and_the_rest_go_on(run, tmp_path):
    run("import", "backup.json")
    (file := next((tmp_path / "data/games").iterdir())).unlink()
    file.mkdir()
    (tmp_path / "data/settings.json").mkdir()
    status, out, err = run("export", "out.json")
    assert (status, out) == (2, "Wrote 2 games to out.json.\n") and f"{file.name} could not be read" in err
    assert "settings.json could not be read" in err


def test_a_spreadsheet_with_semicolons(run, tmp_path):
    run("import", "backup.json")
    assert run("export", "a.csv")[0] == run("export", "b.csv", "--separator", "semicolon")[0] == 0
    commas, semicolons = ((tmp_path / name).read_text("utf-8-sig") for name in ("a.csv", "b.csv"))
    assert commas.startswith("game,date,") and semicolons == commas.replace(",", ";")


def test_imports_the_files_of_a_data_folder(run, tmp_path):
    (tmp_path / "named.json").write_bytes(backup_of(season(3), names=["Ann"]))
    run("import", "named.json")
    files = list(tmp_path.glob("data/games/*.json"))
    files[0].write_text(json.dumps(json.loads(files[0].read_text()), sort_keys=True))
    assert run("import", *map(str, files), "data/settings.json", data="rescued")[:2] == (0, "3 games added.\n")
    rescued = Home(tmp_path / "rescued")
    assert [rescued.game(game.id) for game in season(3)] == list(season(3))
    assert rescued.library.settings.names == ("Ann",)
    assert "holds no game" in run("import", "data/index/recent.json")[2]
    files[0].write_text(files[0].read_text().replace('"format": 2', '"format": 3'))
    assert "Update the app" in run("import", str(files[0]))[2]


def test_reading_a_short_file_takes_little_memory(run, tmp_path):
    tracemalloc.start()
    try:
        assert read_file(tmp_path / "sheet.json", MAX_BYTES) == (tmp_path / "sheet.json").read_bytes()
        assert tracemalloc.get_traced_memory()[1] < 2**20
    finally:
        tracemalloc.stop()
    assert len(read_file(tmp_path / "backup.json", 10)) == 11


def test_an_earlier_backup_is_searched_across_the_parts_that_it_is_read_in(tmp_path, monkeypatch):
    games, renaming = list(season(3)), {"id": "abc123", "at": "", "old": "Al", "new": "Ann"}
    (path := tmp_path / "old.json").write_bytes(backup_of(games, renamings=[renaming]))
    monkeypatch.setattr(transfer, "_PART_BYTES", 7)
    assert transfer._contents(path) == {"abc123", *(game.id for game in games)}
