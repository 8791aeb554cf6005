"""What the host's page and a guest's have in common: each follows what the other phones do."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

import flet as ft

from companion.rules.game.entries import Remove
from companion.rules.game.referee import Stale
from companion.rules.game.replay import Game
from companion.session.library import Library
from companion.session.local import Table
from companion.session.sharing.duplicate_claims import DuplicateClaim, recent_duplicates
from companion.session.sharing.keys import Keys
from companion.session.sharing.lobby import Lobby
from companion.session.sharing.seated import Place
from companion.session.sharing.seats import Held, Visitor
from companion.ui.shared_table.notice import notice
from companion.ui.shell.app import App
from companion.ui.shell.screen import GameScreen, Screen


class SharedApp(App):
    shared = True

    def __init__(self, page: ft.Page, library: Library, lobby: Lobby, visitor: Visitor) -> None:
        super().__init__(page, library)
        self.lobby, self.visitor = lobby, visitor
        self._both_kept: set[str] = set()
        self._moment = ("", False, False)
        self._seating: tuple[str, Keys | None, dict[str, tuple[Held, str | None]]] = ("", None, {})

    async def start(self) -> None:
        self.lobby.listeners.add(self._changed.set)
        try:
            await super().start()
        except BaseException:
            await self.close()
            raise

    async def close(self) -> None:
        self.lobby.listeners.discard(self._changed.set)
        await super().close()

    @property
    def place(self) -> Place | None:
        """The table that this page is at."""
        top = self.trail.top
        return top.table if isinstance(top, GameScreen) and isinstance(top.table, Place) else None

    def seen(self, game: Game) -> Game:
        if game.revealed or ((place := self.place) and (game is place.public or game is place.game)):
            return game
        return game.seen_by(self.lobby.seats(self.visitor, game))

    def holds(self, game: Game, player: str) -> bool:
        return player in self.lobby.seats(self.visitor, game)

    def guarded(self, table: Table) -> Table:
        return table if isinstance(table, Place) else Place(table, self.lobby, self.visitor)

    def redraw(self, whole_page: bool = False) -> None:
        if self.trail.screens and not self._closed:
            self.catch_up()
        super().redraw(whole_page)

    async def _redraw_for_others(self) -> None:
        # In turns, with a pause for the socket, so that no phone's change waits until all are drawn.
        async with self.lobby.turn:
            await asyncio.sleep(0)
            if self._changed.is_set():
                self.redraw()

    def catch_up(self) -> None:
        """Runs before each redraw."""
        if place := self.place:
            self._gather(place)
            self._announce_seats(place)

    def news(self) -> ft.Control | None:
        """What waits for an answer from this phone."""
        place = self.place
        if not place or place.public.stage != "play":
            return None
        for duplicate in recent_duplicates(place.public, datetime.now(UTC)):
            concerned = self.hosts or place.author in (duplicate.kept.by, duplicate.spare.by)
            if concerned and duplicate.spare.id not in self._both_kept:
                name = place.public.position.name(duplicate.route.player)
                return notice(
                    f"Two phones entered {name}’s route of {duplicate.route.length}.",
                    ("Keep one", partial(self._keep_one, place, duplicate)),
                    ("Keep both", partial(self._both_kept.add, duplicate.spare.id)),
                )
        return None

    async def _keep_one(self, place: Place, duplicate: DuplicateClaim) -> None:
        # The other phone may have been quicker, with this same fix or with Undo.
        if duplicate.kept.id in place.public.position.facts:
            with suppress(Stale):
                await self.record(place, Remove(duplicate.spare.id))

    def _layers(self, top: Screen) -> list[ft.Control]:
        layers = super()._layers(top)
        news = None if top.dialog else self.news()
        return [*layers, news] if news else layers

    def _gather(self, place: Place) -> None:
        """Brings this page back to the game's own screen when the tickets turn over, and when the reveal begins."""
        game = place.public
        before, self._moment = self._moment, (game.id, game.revealed, place.reveal is not None)
        if before[0] == game.id and any(now and not was for was, now in zip(before[1:], self._moment[1:], strict=True)):
            homes = (f"game/{game.id}", f"scoreboard/{game.id}")
            if found := [at for at, route in enumerate(self.trail.routes) if route in homes]:
                self.trail.cut(found[-1] + 1)

    def _announce_seats(self, place: Place) -> None:
        """Every player hears when a seat's tickets go to a phone that did not have them."""
        game, (game_id, keys, before) = place.public, self._seating
        if game_id == game.id and keys is self.lobby.keys:
            return
        invitation = self.lobby.invitation(game.id)
        phones = {holder.player: holder.phone for holder in invitation.holders} if invitation else {}
        now = {player.id: (place.held(player.id), phones.get(player.id)) for player in game.players}
        self._seating = game.id, self.lobby.keys, now
        for player, (state, phone) in now.items():
            was = before.get(player) if game_id == game.id else None
            if self.seated and was and was != (state, phone) and was[0] in (Held.BY_PHONE, Held.SEALED):
                if state is Held.TAKEN_BACK:
                    self.say(f"The host took back {game.position.name(player)}’s seat, with its tickets.")
                elif state is Held.BY_PHONE and phone != self.visitor.phone:
                    self.say(f"{game.position.name(player)}’s seat moved to another phone.")
