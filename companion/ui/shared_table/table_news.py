"""What the host's page and a guest's have in common: each follows what the other phones do."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

import flet as ft

from companion.rules.game.entries import Remove
from companion.rules.game.referee import Stale
from companion.session.sharing import DuplicateClaim, Held, Keys, SeatedSession, SharedAccess, recent_duplicates
from companion.ui.shared_table.notice import notice
from companion.ui.shell import App, Plugin
from companion.ui.shell.routes import ToGame, ToScoreboard
from companion.wording import t


class TableNews(Plugin):
    def __init__(self, app: App, access: SharedAccess) -> None:
        self.app, self.lobby, self._access = app, access.lobby, access
        self._both_kept: set[str] = set()
        self._moment = ("", False, False)
        self._seating: tuple[str, Keys | None, dict[str, tuple[Held, str | None]]] = ("", None, {})
        self.lobby.listeners.add(app.changed.set)

    def closed(self) -> None:
        self.lobby.listeners.discard(self.app.changed.set)

    @property
    def session(self) -> SeatedSession | None:
        """The game that this page is at."""
        followed = self.app.navigator.top.followed
        return followed if isinstance(followed, SeatedSession) else None

    async def wait_for_turn(self) -> None:
        # With a pause for the socket, so that no phone's change waits until all are drawn.
        async with self.lobby.turn:
            await asyncio.sleep(0)

    def before_draw(self) -> None:
        if session := self.session:
            self._gather(session)
            self._announce_seats(session)

    def notice(self) -> ft.Control | None:
        session = self.session
        if not session or session.public.stage != "play":
            return None
        for duplicate in recent_duplicates(session.public, datetime.now(UTC)):
            concerned = self._access.hosts or session.author in (duplicate.kept.by, duplicate.spare.by)
            if concerned and duplicate.spare.id not in self._both_kept:
                player = session.public.position.player(duplicate.route.player)
                return notice(
                    t("claimed-twice", player=player, length=duplicate.route.length),
                    (t("claimed-twice.keep-one"), partial(self._keep_one, session, duplicate)),
                    (t("claimed-twice.keep-both"), partial(self._both_kept.add, duplicate.spare.id)),
                )
        return None

    async def _keep_one(self, session: SeatedSession, duplicate: DuplicateClaim) -> None:
        # The other phone may have been quicker, with this same fix or with Undo.
        if duplicate.kept.id in session.public.position.facts:
            with suppress(Stale):
                await session.record(Remove(duplicate.spare.id), tap=self.app.new_tap())

    def _gather(self, session: SeatedSession) -> None:
        """Brings this page back to the game's own screen when the tickets turn over, and when the reveal begins."""
        game, navigator = session.public, self.app.navigator
        before, self._moment = self._moment, (game.id, game.revealed, session.reveal is not None)
        if before[0] == game.id and any(now and not was for was, now in zip(before[1:], self._moment[1:], strict=True)):
            homes = ToGame(game.id), ToScoreboard(game.id)
            if found := [at for at, route in enumerate(navigator.routes) if route in homes]:
                navigator.cut(found[-1] + 1)

    def _announce_seats(self, session: SeatedSession) -> None:
        """Every player hears when a seat's tickets go to a phone that did not have them."""
        game, (game_id, keys, before) = session.public, self._seating
        if game_id == game.id and keys is self.lobby.keys:
            return
        invitation = self.lobby.invitation(game.id)
        phones = {holder.player: holder.phone for holder in invitation.holders} if invitation else {}
        now = {player.id: (session.held(player.id), phones.get(player.id)) for player in game.players}
        self._seating = game.id, self.lobby.keys, now
        for player, (state, phone) in now.items():
            was = before.get(player) if game_id == game.id else None
            if session.author and was and was != (state, phone) and was[0] in (Held.BY_PHONE, Held.SEALED):
                if state is Held.TAKEN_BACK:
                    self.app.say(t("seat-news.taken-back", player=game.position.player(player)))
                elif state is Held.BY_PHONE and phone != self._access.visitor.phone:
                    self.app.say(t("seat-news.moved", player=game.position.player(player)))
