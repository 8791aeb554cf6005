"""A guest's page. It has one table and no club, and opens only the screens that `may_open` lists."""

import json

import flet as ft

from companion.sharing.lobby import Lobby
from companion.sharing.no_club import no_club
from companion.sharing.permissions import ONLY_THE_HOST, Forbidden
from companion.sharing.place import Place
from companion.sharing.seats import Visitor
from companion.table import Table
from companion.ui.browser import Browser
from companion.ui.navigation import HOME, screen_class
from companion.ui.screen import Screen
from companion.ui.shared_table.game_screens import GuestGame
from companion.ui.shared_table.join import Join
from companion.ui.shared_table.shared_app import SharedApp

_SCREENS: dict[str, type[Screen]] = {HOME: Join, "game": GuestGame}
_DEEPEST = 20


class _BrowserWithoutFiles(Browser):
    def _receive(self, payload: bytes) -> None:
        if json.loads(payload)["kind"] != "file":
            super()._receive(payload)


class GuestApp(SharedApp):
    hosts = False

    def __init__(self, page: ft.Page, lobby: Lobby, visitor: Visitor, place: Place) -> None:
        super().__init__(page, no_club(), lobby, visitor)
        self.browser = _BrowserWithoutFiles(page)
        self.seated, self.author = bool(place.seats), place.author
        self.refused = False  # The host's last answer was no.
        self._place = place
        self._asking: str | None = None

    @property
    def place(self) -> Place:
        return self._place

    def may_open(self, name: str, args: list[str]) -> bool:
        game = self.place.public
        here = args[:1] == [game.id] and not game.deleted
        match name, args[1:]:
            case "home" | "rules", _:
                return True
            case "game" | "log", _:
                return here
            case "map", placing:
                return here and game.edition.board is not None and (self.seated or not placing)
            case "what_if", []:
                return here and game.stage == "finished"
            case "tickets" | "pick_ticket", [player]:
                return here and player in self.place.seats
        return False

    def screen_for(self, name: str, args: list[str]) -> type[Screen]:
        if not self.may_open(name, args) or len(self.trail.screens) >= _DEEPEST:
            raise Forbidden(ONLY_THE_HOST)
        return _SCREENS.get(name) or screen_class(name)

    async def table(self, game_id: str) -> Table:
        if game_id != self.visitor.game:
            raise Forbidden("This key opens another game.")
        return self.place

    async def _first_screens(self) -> None:
        await super()._first_screens()
        if self.seated and not self.browser.trail:
            self.show_game()

    async def close(self) -> None:
        self.lobby.withdraw(self.visitor)
        await super().close()

    def show_game(self) -> None:
        game = self.place.public
        if not game.deleted:
            screen = GuestGame(self, game.id)
            screen.table = self.place
            self.trail.cut(1)
            self.trail.push(f"game/{game.id}", screen)

    def withdraw(self) -> None:
        self._asking = None
        self.lobby.withdraw(self.visitor)

    def catch_up(self) -> None:
        place = self.place
        if self.seated and not place.seats:
            self.trail.cut(1)  # The seats' screen says why.
        self.seated, self.author = bool(place.seats), place.author
        for at, route in enumerate(self.trail.routes):
            name, *args = route.split("/")
            if not self.may_open(name, args):
                self.trail.cut(at)
                break
        request = self.lobby.requests.get(self.visitor)
        if self._asking and not request:
            self.refused = self._asking not in place.seats
            if not self.refused:
                self.show_game()
        self._asking = request.player if request else None
        super().catch_up()

    def _follow(self, table: Table | None) -> None:
        # Also on the rules' pages, so that the reveal finds this phone there.
        super()._follow(None if self._closed else self.place)
