from collections.abc import Callable

import flet as ft

from companion.session.library import Library
from companion.session.sharing.lobby import Lobby
from companion.session.sharing.seated import Place
from companion.session.sharing.seats import Visitor
from companion.ui.shared_table.guest import GuestApp
from companion.ui.shared_table.host import HostApp


async def open_shared(
    page: ft.Page, library: Library, lobby: Lobby, visitor: Visitor, address: Callable[[], str]
) -> None:
    if visitor.game is None:
        await HostApp(page, library, lobby, visitor, address).start()
        return
    table = await library.table(visitor.game)
    # A rematch may have moved the key while the game was being read.
    while (now := lobby.admit(visitor.key, visitor.phone)) and now.game and now != visitor:
        visitor, table = now, await library.table(now.game)
    await GuestApp(page, lobby, visitor, Place(table, lobby, visitor)).start()
