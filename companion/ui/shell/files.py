"""Files to and from the user: through the page's script in a browser, and Flet's picker in a native build."""

from collections.abc import AsyncIterable, AsyncIterator, Awaitable, Callable

import flet as ft

from companion.ui.kit.progress_overlay import ProgressOverlay
from companion.ui.shell.app import App
from companion.wording import t

JSON, CSV = "application/json", "text/csv"


async def save(app: App, name: str, mime: str, content: bytes | AsyncIterable[bytes]) -> bool:
    """Whether the file was handed over."""
    parts = _one_part(content) if isinstance(content, bytes) else content
    if app.browser.present:
        return await app.browser.save_file(name, mime, parts)
    whole = b"".join([part async for part in parts])
    return bool(await ft.FilePicker().save_file(file_name=name, src_bytes=whole))


async def _one_part(content: bytes) -> AsyncIterator[bytes]:
    yield content


async def pick(app: App, max_bytes: int, on_file: Callable[[str, bytes], Awaitable[None]]) -> None:
    if not app.browser.present:
        for file in await ft.FilePicker().pick_files(with_data=True):
            await on_file(file.name, file.bytes or b"")
        return
    working = ProgressOverlay()

    async def receiving(share: float | None) -> None:
        if share is None:
            working.close()
        else:
            working.show(t("opening-file"), round(share * 100), 100)

    async def arrived(name: str, content: bytes) -> None:
        working.close()
        await app.handle(on_file, name, content)

    app.browser.on_receiving, app.browser.on_file = receiving, arrived
    app.browser.pick_file(f".json,.txt,{JSON}", max_bytes)
