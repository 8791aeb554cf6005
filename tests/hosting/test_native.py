import subprocess
import sys
import tomllib

from companion.hosting import native
from companion.resources import ROOT, config


def test_the_gathered_folder_is_what_flet_build_is_told_to_pack_and_runs_by_itself(tmp_path):
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["flet"]
    assert settings["product"] == config()["app"]["name"]
    folder = tmp_path / settings["app"]["path"]
    assert folder == tmp_path / native.APP_FOLDER
    native.gather(folder)

    script = f"import flet; flet.run = lambda main, assets_dir: print(assets_dir); import {settings['app']['module']}"
    done = subprocess.run([sys.executable, "-c", script], cwd=folder, capture_output=True, text=True, check=True)
    assert done.stdout.strip() == str(folder.resolve() / "assets")
    assert (folder / "assets/fonts/body.woff2").is_file()
