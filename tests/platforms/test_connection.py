import asyncio
import gc
import weakref

import msgpack

from companion.flet_internals.connection import PageConnection
from companion.platforms.native import main as native

NATIVE_PAGE = {"web": False, "width": 360, "height": 640}
REGISTER = b"\x00" + msgpack.packb([1, {"session_id": "", "page_name": "", "page": NATIVE_PAGE}])


def test_a_native_page_opens_without_the_page_script_and_is_freed_when_it_closes(tmp_path, monkeypatch):
    monkeypatch.setenv("FLET_APP_STORAGE_DATA", str(tmp_path))
    sent, pages = [], []

    async def visit():
        opened = asyncio.Event()

        async def main(page):
            pages.append(weakref.ref(page))
            try:
                await native.main(page)
            finally:
                opened.set()

        connection = PageConnection(main, sent.append)
        connection.receive(REGISTER)
        await opened.wait()
        await connection.close()

    async def visit_and_stay_up():
        await asyncio.create_task(visit())
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True)
        await asyncio.sleep(0)
        gc.collect()
        return pages[0]()

    assert asyncio.run(visit_and_stay_up()) is None
    assert b"New game" in b"".join(sent)
    assert {packet[0] for packet in sent} == {0}
