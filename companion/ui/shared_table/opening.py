from collections.abc import Callable

import flet as ft

from companion.club import Club
from companion.sharing.lobby import Lobby
from companion.sharing.place import Place
from companion.sharing.seats import Visitor
from companion.ui.shared_table.guest import GuestApp
from companion.ui.shared_table.host import HostApp


async def open_shared(page: ft.Page, club: Club, lobby: Lobby, visitor: Visitor, address: Callable[[], str]) -> None:
    if visitor.game is None:
        await HostApp(page, club, lobby, visitor, address).start()
        return
    table = await club.table(visitor.game)
    # A rematch may have moved the key while the game was being read.
    while (now := lobby.admit(visitor.key, visitor.phone)) and now.game and now != visitor:
        visitor, table = now, await club.table(now.game)
    await GuestApp(page, lobby, visitor, Place(table, lobby, visitor)).start()
