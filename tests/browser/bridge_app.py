"""A bare app with a button for each thing that the page script does. It takes the `companion` command's flags."""

import asyncio
import hashlib
import sys

import flet as ft

from companion.platforms.server.serve import listen, run, web_app
from companion.ui.shell.browser import Browser, KeptScreen

SAVED = bytes(range(256)) * 40
SHARED = "Zoë <b>wins</b> & Bo does not"
PICTURE = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="200"><rect width="300" height="200" fill="#8C2B1E"/>'
    '<text x="20" y="110" fill="#fff" font-size="40">Zoë wins</text></svg>'
)


async def main(page):
    browser = Browser(page)
    await browser.greet()
    trail = browser.trail
    shown = ft.Text()

    def show(text):
        browser.show_trail(trail, len(trail))
        shown.value = f"depth {len(trail)} {text}"
        page.update()

    def deeper():
        trail.append(KeptScreen("screen", None))
        show("")

    def top():
        trail.clear()
        show("")

    async def back(steps):
        del trail[-steps:]
        show(f"back {steps}")

    async def picked(name, source):
        content = b"".join([part async for part in source.parts()])
        show(f"{name} {len(content)} {hashlib.sha256(content).hexdigest()[:12]}")

    async def export():
        async def parts():
            yield SAVED

        show(f"handed over: {await browser.save_file('games.json', 'application/json', parts())}")

    browser.on_back, browser.on_file = back, picked
    actions = {
        "Deeper": deeper,
        "Top": top,
        "Awake": lambda: browser.keep_awake(True),
        "Asleep": lambda: browser.keep_awake(False),
        "Export": export,
        "Import": lambda: browser.pick_file(".json"),
        "Offer": lambda: browser.share("verdict", SHARED, PICTURE),
        "No font": lambda: show("ᚠᚢᚦ 𓂀"),
    }
    buttons = {name: ft.Button(name, on_click=action) for name, action in actions.items()}
    page.add(shown, *(ft.Semantics(content=button, identifier=name) for name, button in buttons.items()))
    show("")


if __name__ == "__main__":
    listener = listen("127.0.0.1", int(sys.argv[-1]))
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    asyncio.run(run(web_app(main, "127.0.0.1"), listener))
