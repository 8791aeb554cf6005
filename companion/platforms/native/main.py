"""The entry point of an Android or iOS build. Run as a module, it gathers the folder that `flet build` packs.

`flet build` wants `main.py` and `assets/` side by side at the app's root, which this project's layout does not have.
"""

import os
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

import flet as ft

from companion.platforms.native.display import NativeDisplay, native_font
from companion.resources import ASSETS, ROOT
from companion.session.access import LocalAccess
from companion.session.library import Library
from companion.storage.disk import DiskStore
from companion.ui.screens import new_app
from companion.wording import t

APP_FOLDER = Path("build/native")  # As in [tool.flet.app].
_MAIN = "from companion.platforms.native.main import run\n\nrun()\n"


async def main(page: ft.Page) -> None:
    # Flet sets this to the platform's own folder for the app, which survives updates.
    store = DiskStore(Path(os.environ["FLET_APP_STORAGE_DATA"]))
    app = new_app(NativeDisplay(page), LocalAccess(await Library.open(store)))
    page.on_media_change = app.refresh
    await app.start()


def run() -> None:
    ft.run(main, assets_dir=str(ASSETS))


def gather(folder: Path) -> None:
    from fontTools.ttLib import woff2  # type: ignore[import-untyped]  # The phone has no fontTools.

    shutil.rmtree(folder, ignore_errors=True)
    left_out = shutil.ignore_patterns("__pycache__", "assets", "flet.toml", "web", "*.woff2")
    shutil.copytree(Path(__file__).parents[2], folder / "companion", ignore=left_out)
    shutil.copytree(ASSETS, folder / "assets", ignore=left_out)
    shutil.copy(ROOT / "flet.toml", folder)
    shutil.copy(ASSETS / "icons/icon-maskable-512.png", folder / "assets/icon.png")
    (folder / "main.py").write_text(_MAIN, "utf-8")
    for font in (ASSETS / "fonts").glob("*.woff2"):
        woff2.decompress(font, folder / "assets/fonts" / native_font(font.name))


if __name__ == "__main__":
    if not (find_spec("fontTools") and find_spec("brotli")):
        sys.exit(t("native-needs-fonttools"))
    gather(APP_FOLDER)
    print(t("native-gathered", folder=str(APP_FOLDER)))
