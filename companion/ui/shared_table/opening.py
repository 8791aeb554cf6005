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
    else:
        await GuestApp(page, lobby, visitor, Place(await club.table(visitor.game), lobby, visitor)).start()
