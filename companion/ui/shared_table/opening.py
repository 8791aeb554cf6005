"""Plugs a shared table into a page."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.session.library import Library
from companion.session.sharing import GuestAccess, HostAccess, Lobby, Visitor
from companion.ui.kit.page_display import Display
from companion.ui.screens import new_app
from companion.ui.shared_table.game_screens import GuestGame, HostGame, ScoreboardScreen
from companion.ui.shared_table.guest import Guest
from companion.ui.shared_table.host import Host
from companion.ui.shared_table.invite import InviteScreen
from companion.ui.shared_table.join import JoinScreen
from companion.ui.shell import App
from companion.ui.shell.routes import ToGame, ToHome, ToInvite, ToScoreboard


async def open_shared(
    page: ft.Page, library: Library, lobby: Lobby, visitor: Visitor, address: Callable[[], str]
) -> None:
    app = await shared_app(Display(page), library, lobby, visitor, address)
    try:
        await app.start()
    except BaseException:
        await app.close()
        raise


async def shared_app(
    display: Display, library: Library, lobby: Lobby, visitor: Visitor, address: Callable[[], str]
) -> App:
    if visitor.game is None:
        host = HostAccess(library, lobby, visitor)
        app = new_app(display, host)
        app.plugins.insert(0, Host(app, host))
        app.screens |= {ToGame: HostGame, ToScoreboard: ScoreboardScreen}
        app.screens[ToInvite] = partial(InviteScreen, access=host, address=address)
        return app
    session = await library.session(visitor.game)
    # A rematch may have moved the key while the game was being read.
    while (now := lobby.admit(visitor.key, visitor.phone)) and now.game and now != visitor:
        visitor, session = now, await library.session(now.game)
    access = GuestAccess(session, lobby, visitor)
    app = new_app(display, access)
    guest = Guest(app, access)
    app.plugins.insert(0, guest)
    app.screens |= {ToHome: partial(JoinScreen, guest=guest), ToGame: GuestGame}
    return app
