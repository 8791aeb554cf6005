"""A guest's page. It has one table and no library, and opens only the screens that `may_open` lists."""

import json
from contextlib import suppress
from dataclasses import replace

import flet as ft

from companion.session.local import Table
from companion.session.sharing.lobby import Lobby
from companion.session.sharing.no_club import no_club
from companion.session.sharing.permissions import ONLY_THE_HOST, Forbidden
from companion.session.sharing.seated import Place
from companion.session.sharing.seats import Visitor
from companion.ui.shared_table.game_screens import GuestGame
from companion.ui.shared_table.join import Join
from companion.ui.shared_table.lost_seat import LastSeat, why_unseated
from companion.ui.shared_table.shared_app import SharedApp
from companion.ui.shell.browser import Browser
from companion.ui.shell.drafts import read_draft
from companion.ui.shell.navigation import HOME, screen_class
from companion.ui.shell.screen import Screen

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
        self.last_seat = ""  # Kept once it is lost, until the guest has read why.
        self._place = place
        self._asking: str | None = None
        self._carried_over = False  # Into a rematch, which the screens have yet to show.

    async def start(self) -> None:
        self.lobby.rematch_listeners.add(self._carry_over)
        await super().start()

    @property
    def place(self) -> Place:
        return self._place

    @property
    def why_unseated(self) -> str:
        invitation = self.lobby.invitation(self.place.public.id)
        return why_unseated(self.place, invitation, self.visitor.phone, self.last_seat)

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
        kept = self._seat_before_reload()
        self.last_seat = kept or ""
        if self.why_unseated and kept != "":
            self.trail.cut(1)  # It was lost while this phone was away, and the seats' screen says why.
        elif self.seated and len(self.trail.screens) == 1 and len(self.browser.trail) != 1:
            self.show_game()  # A new tab, or one that slept through a rematch.

    def _seat_before_reload(self) -> str | None:
        """Empty if this tab had none, and None if it was not at this game."""
        with suppress(IndexError, ValueError):
            kept = read_draft(LastSeat, self.browser.trail[0].draft)
            if kept.game == self.visitor.game:
                return kept.player
        return None

    def _carry_over(self, key: str, rematch: Table) -> None:
        if key == self.visitor.key:
            self.visitor = replace(self.visitor, game=rematch.game.id)
            self._place = Place(rematch, self.lobby, self.visitor)
            self._asking, self.refused, self.last_seat, self._carried_over = None, False, "", True

    async def close(self) -> None:
        self.lobby.rematch_listeners.discard(self._carry_over)
        self.lobby.withdraw(self.visitor)
        await super().close()

    def show_game(self) -> None:
        game = self.place.public
        if not game.deleted:
            screen = GuestGame(self, game.id)
            screen.table = self.place
            self.trail.cut(1)
            self.trail.push(f"game/{game.id}", screen)

    def watch(self) -> None:
        self.last_seat = ""
        self.show_game()

    async def stand(self) -> None:
        await self.lobby.stand(self.visitor)
        self.last_seat = ""

    def withdraw(self) -> None:
        self._asking = None
        self.lobby.withdraw(self.visitor)

    def catch_up(self) -> None:
        place = self.place
        if self.seated and not place.seats:
            self.trail.cut(1)  # The seats' screen says why.
            self.refused = False
        self.seated, self.author = bool(place.seats), place.author
        self.last_seat = place.author or self.last_seat
        if self._carried_over:
            self._carried_over = False
            if self.seated or len(self.trail.screens) > 1:
                self.show_game()
            self.say("A rematch! You have the same seat." if self.seated else "The host has started a rematch.")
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
