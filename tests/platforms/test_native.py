"""What can be known of the Android and iOS builds without running `flet build`."""

import asyncio
import shutil
import subprocess
import sys
import tomllib
from contextlib import asynccontextmanager
from types import SimpleNamespace
from unittest.mock import patch

import flet as ft
import pytest
from flet.controls.context import _context_page
from flet.messaging.session import Session
from fontTools.ttLib import TTFont

from companion.platforms.native import main as native
from companion.resources import ASSETS, ROOT, config
from companion.ui import kit
from companion.ui.screens import new_app
from tests.ui.headless import _Wire

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
NOT_ON_THE_PHONE = ["flet_web", "starlette", "uvicorn", "websockets", "psutil", "segno", "fontTools"]
FONTS = ["body", "bold", "display", "thai"]  # Converting them all takes a quarter of a minute.


@pytest.fixture(scope="module")
def gathered(tmp_path_factory):
    work = tmp_path_factory.mktemp("native")
    assets = shutil.copytree(ASSETS, work / "assets")
    for font in assets.glob("fonts/*.woff2"):
        if font.stem not in FONTS:
            font.unlink()
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr(native, "ASSETS", assets)
        native.gather(work / native.APP_FOLDER)
    return work / native.APP_FOLDER


def test_flet_build_is_told_to_pack_the_gathered_folder():
    settings = PROJECT["tool"]["flet"]
    assert settings["product"] == config()["app"]["name"]
    assert settings["app"]["path"] == native.APP_FOLDER.as_posix()


def test_the_gathered_folder_runs_with_only_the_phones_packages(gathered):
    script = f"""
import sys
sys.modules.update(dict.fromkeys({NOT_ON_THE_PHONE}))
import flet
flet.run = lambda main, assets_dir: print(assets_dir)
import {PROJECT["tool"]["flet"]["app"]["module"]}
from companion.wording import t
assert t("points", points=1) == "1 point"
"""
    done = subprocess.run([sys.executable, "-X", "utf8", "-c", script], cwd=gathered, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.decode().strip() == str(gathered.resolve() / "assets")


@asynccontextmanager
async def opened_on_an_iphone():
    session = Session(_Wire())
    session.apply_page_patch({"width": 390, "height": 844, "media": {"padding": {"top": 47, "bottom": 34}}})
    _context_page.set(session.page)
    session.connection.send_message(SimpleNamespace(action=None, body=session.get_page_patch()))
    apps = []
    with patch.object(native, "new_app", lambda *parts: apps.append(new_app(*parts)) or apps[0]):
        await native.main(session.page)
    [session.app] = apps
    try:
        yield session
    finally:
        await session.app.close()


@pytest.fixture(autouse=True)
def storage(monkeypatch, tmp_path):
    monkeypatch.setenv("FLET_APP_STORAGE_DATA", str(tmp_path))


def test_every_font_that_the_app_asks_for_was_gathered_as_plain_opentype(gathered):
    async def asked_for():
        async with opened_on_an_iphone() as session:
            app = session.app
            await app.handle(app.open_dialog, lambda: kit.text("สมศักดิ์"))
            return session.page.fonts

    files = [gathered / "assets" / file for file in asyncio.run(asked_for()).values()]
    assert [file.stem for file in files] == FONTS
    for file in files:
        assert file.read_bytes()[:4] in (b"\0\1\0\0", b"OTTO")
        assert TTFont(file).getBestCmap() == TTFont(ASSETS / f"fonts/{file.stem}.woff2").getBestCmap()
    assert not list(gathered.rglob("*.woff2"))


def test_screens_are_laid_out_in_the_safe_area_also_when_the_phone_turns():
    async def check():
        async with opened_on_an_iphone() as session:
            page, app = session.page, session.app
            assert [type(control) for control in page.controls] == [ft.SafeArea]
            assert (app.display.width, app.display.height) == (390, 763)

            sizes = []
            await app.handle(
                app.open_dialog, lambda: sizes.append((app.display.width, app.display.height)) or kit.text("Open")
            )
            notch = {"left": 47, "top": 0, "right": 47, "bottom": 21}
            media = {"padding": notch, "view_padding": notch, "view_insets": dict.fromkeys(notch, 0)}
            media |= {"device_pixel_ratio": 3, "orientation": "landscape"}
            session.apply_page_patch({"width": 844, "height": 390, "media": media})
            await session.dispatch_event(page._i, "media_change", media)
            assert sizes == [(390, 763), (750, 369)]

    asyncio.run(check())


def test_a_screen_that_cannot_be_drawn_stays_in_the_safe_area():
    async def check():
        async with opened_on_an_iphone() as session:
            page, app = session.page, session.app
            before = page.controls[0]
            await app.handle(app.open_dialog, lambda: 1 / 0)
            assert page.controls[0] is not before
            assert isinstance(page.controls[0], ft.SafeArea)

    asyncio.run(check())
