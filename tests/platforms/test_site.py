"""The site builder, without Node so that it is quick. The browser tests run what it writes."""

import ast
import gzip
import json

import pytest

from companion.errors import CompanionError
from companion.platforms.site_builder import bundle, sources
from companion.platforms.site_builder.site import MARKER, build_site


@pytest.fixture(autouse=True)
def no_node(monkeypatch):
    monkeypatch.setenv("PATH", "")


def test_without_node_it_builds_and_says_that_the_start_is_slower(tmp_path, capsys):
    build_site(tmp_path, "my/app")
    assert "start more slowly" in capsys.readouterr().err
    assert '<base href="/my/app/">' in (tmp_path / "index.html").read_text("utf-8")
    assert json.loads((tmp_path / "manifest.json").read_bytes())["id"] == "/my/app/"
    files = bundle.unpack(gzip.decompress((tmp_path / "python.bin").read_bytes()))
    assert {"/app/companion/rules/game/replay.py", "/app/tinydb/table.py", "/lib/standard/csv.py"} <= files.keys()
    assert (
        not {"/app/companion/cli/main.py", "/app/companion/platforms/server/serve.py", "/lib/standard/pdb.py"}
        & files.keys()
    )


def test_building_again_replaces_only_what_the_builder_wrote(tmp_path):
    folder = tmp_path / "site"
    folder.mkdir()
    for path in (folder / "old.js", folder / "CNAME", tmp_path / "outside.txt"):
        path.write_text("kept")
    (folder / MARKER).write_text("old.js\n../outside.txt")
    build_site(folder, "/")
    assert not (folder / "old.js").exists()
    assert (folder / "CNAME").read_text() == (tmp_path / "outside.txt").read_text() == "kept"


def test_a_folder_of_other_things_is_refused_and_untouched(tmp_path):
    mine = tmp_path / "index.html"
    mine.write_text("mine")
    for target in (tmp_path, mine, mine / "below"):
        with pytest.raises(CompanionError):
            build_site(target, "/")
    assert (list(tmp_path.iterdir()), mine.read_text()) == ([mine], "mine")


@pytest.mark.parametrize("base", ["https://host.example/app/", "/a b/", '/"><script>/', "/../", "/app?x"])
def test_a_base_that_is_not_a_path_is_refused(tmp_path, base):
    with pytest.raises(CompanionError, match="--base must be a path"):
        build_site(tmp_path, base)


def test_whatever_a_new_screen_imports_is_shipped(tmp_path, monkeypatch):
    screen = tmp_path / "screen.py"
    screen.write_text(
        "import flet as ft\n"
        "if TYPE_CHECKING:\n    import pytest\n"
        "def build():\n    import segno, smtplib\n    from flet_charts import BarChart\n    return ft.Slider()\n"
    )
    monkeypatch.setattr(sources, "app_modules", lambda: {"ui/screens/new.py": screen})
    files = sources.phone_files()
    assert json.loads(files[sources.IMPORTS]) == {
        "companion.ui.screens.new": [],
        "flet": ["Slider"],
        "flet_charts": ["BarChart"],
        "segno": [],
        "smtplib": [],
    }
    # smtplib is seldom used, and so is email, which it imports.
    assert {"/app/segno/__init__.py", "/lib/standard/smtplib.py", "/lib/standard/email/utils.py"} <= files.keys()
    assert ast.parse(files["/app/flet_charts/bar_chart.py"]).body
