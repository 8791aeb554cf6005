"""The group's games, players and records. Its first screen needs only the latest few games, however many there are."""

from collections.abc import Iterator, Mapping
from functools import partial

import flet as ft

from companion.clock import local
from companion.history.people import People
from companion.history.statistics import Statistics, statistics
from companion.storage.index import RECENT, Recent
from companion.storage.summary import Summary, copies
from companion.ui import kit
from companion.ui.history.deleting import ask_to_delete
from companion.ui.history.game_list import by_month, game_ticket, section
from companion.ui.kit import theme
from companion.ui.kit.frames import side_margin
from companion.ui.kit.progress_overlay import ProgressOverlay
from companion.ui.shell.routes import ToBackup, ToCopies, ToDeleted, ToHistory, ToSetup
from companion.ui.shell.screen import Screen
from companion.wording.dates import month_text

GAMES, PLAYERS, RECORDS = "Games", "Players", "Records"
_MORE = 20
_UNFINISHED = 6


class HistoryScreen(Screen):
    route: ToHistory
    tab = GAMES
    person: str | None = None
    edition: str | None = None
    shown = RECENT  # Players or editions.
    start = 0  # Games come a page at a time, so that the last page is as quick as the first.
    recent = Recent()
    _all: list[Summary] | None = None  # Read when something first needs it.
    _statistics: Statistics | None = None
    _unfinished = _UNFINISHED

    async def load(self) -> None:
        await self.app.library.reload_settings()
        self.people = People(self.app.settings.renamings)
        with ProgressOverlay() as progress:
            self.recent = await self.app.library.recent(progress)
        if self.args and self._all is None:
            self.person = "/".join(self.args)
        self.person = self.person and self.people.key(self.person)
        if self._all is not None or self.person or self.recent.contested:
            await self._read(afresh=True)

    async def _read(self, afresh: bool = False) -> list[Summary]:
        with ProgressOverlay() as progress:
            if self._all is None or afresh:
                self._all = [game for game in await self.app.library.summaries(progress) if not game.deleted]
                self._names = self.people.spellings(self._all)
                self._editions = {game.edition_key: game.edition for game in reversed(self._all)}
                self._uncounted = {copy.id for same in copies(self._all).values() for copy in same[1:]}
                self.person = self.person if self.person in self._names else None
                self.edition = self.edition if self.edition in self._editions else None
            wanted = self.tab != GAMES
            self._statistics = await statistics(self._all, self.people, self.edition, progress) if wanted else None
        return self._all

    @property
    def page_key(self) -> str:
        return f"{self.tab} {self.person} {self.edition} {self.start}"

    def build(self) -> ft.Control:
        app, side = self.app, side_margin()
        backup = kit.icon_button(ft.Icons.SAVE_ALT, "Back up or restore", partial(app.go, ToBackup()), theme.ON_BAR)
        deleted = kit.button("Deleted games", partial(app.go, ToDeleted()), "quiet", ft.Icons.DELETE_OUTLINE)
        if not (self.recent.finished or self.recent.unfinished or self._all):
            body = [
                kit.empty(
                    "No games yet", "Each game is kept here, with who won, the records and the closest finishes."
                ),
                kit.button("New game", partial(app.go_home, ToSetup()), symbol=ft.Icons.TRAIN),
                kit.button("Restore a backup", partial(app.go, ToBackup()), "plain", ft.Icons.UNARCHIVE),
            ]
            return kit.frame("History", [*body, deleted], actions=[backup])
        tabs = kit.choices({tab: tab for tab in (GAMES, PLAYERS, RECORDS)}, self.tab, self._turn_to)
        page = [*self._games(), deleted] if self.tab == GAMES else self._figures()
        header = ft.Container(tabs, padding=ft.Padding(side, 8, side, 0))
        return kit.frame("History", [self._filters(), *page], actions=[backup], header=header)

    async def _turn_to(self, tab: str) -> None:
        self.tab, self.start, self.shown = tab, 0, RECENT
        if tab != GAMES:
            await self._read()

    def _filters(self) -> ft.Control:
        def chooser(what: str, chosen: str) -> ft.Control:
            label = chosen or f"All {what}s"
            face = [
                kit.text(label, 15, theme.BRAND, True, 1, expand=True, expand_loose=True),
                kit.icon(ft.Icons.ARROW_DROP_DOWN, theme.BRAND),
            ]
            line = kit.row(face, 0, alignment=ft.MainAxisAlignment.CENTER)
            return kit.tappable(f"Filter by {what}: {label}", partial(self._ask_filter, what), line, height=48)

        person = chooser("player", self._names[self.person] if self.person else "") if self.tab == GAMES else None
        return kit.pair(person, chooser("edition", self._editions[self.edition] if self.edition else ""))

    async def _ask_filter(self, what: str) -> None:
        await self._read()
        by_player = what == "player"
        options: Mapping[str, str] = dict(sorted(self._names.items())) if by_player else self._editions

        async def choose(key: str | None) -> None:
            self.person, self.edition = (key, self.edition) if by_player else (self.person, key)
            self.start, self.shown = 0, RECENT
            self.app.close_dialog()
            await self._read()

        def dialog() -> ft.Control:
            chosen = self.person if by_player else self.edition
            chips = [kit.chip(label, partial(choose, key), key == chosen) for key, label in options.items()]
            return kit.dialog(
                f"Which {what}?", [kit.chip(f"All {what}s", partial(choose, None), not chosen), kit.grid(chips, 2)]
            )

        self.app.open_dialog(dialog)

    def _wanted(self, game: Summary) -> bool:
        return self.edition in (None, game.edition_key) and (not self.person or self.person in self.people.seated(game))

    def _games(self) -> Iterator[ft.Control]:
        known = (*self.recent.unfinished, *self.recent.finished) if self._all is None else self._all
        games = [game for game in known if self._wanted(game)]
        unfinished, finished = [g for g in games if not g.finished], [g for g in games if g.finished]
        unfinished = [*filter(self._wanted, self.recent.amending), *unfinished]
        if self.recent.contested:
            words = "A restore found copies of a game that differ. One of them counts until you choose."
            yield kit.banner(words, ("Choose which stands", partial(self.app.go, ToCopies())), alert=True)
        self.start = start = self.start if self.start < len(finished) else 0
        if unfinished and not start:
            yield section("To be continued")
            yield from map(self._to_resume, unfinished[: self._unfinished])
            if unfinished[self._unfinished :]:
                yield kit.button("More unfinished games", self._more_unfinished, "quiet")
        end = start + RECENT
        yield from by_month(finished[start:end], self.people, set() if self._all is None else self._uncounted)
        earlier = bool(finished[end:]) or (self._all is None and self.recent.older)
        if start or earlier:
            yield kit.pair(
                kit.button("Later", partial(self._page, max(0, start - RECENT)) if start else None, "plain"),
                kit.button("By month", self._ask_month, "plain"),
                kit.button("Earlier", partial(self._page, end) if earlier else None, "plain"),
            )
        if not games:
            yield kit.empty("No such games", "Try another player or edition.")

    def _to_resume(self, game: Summary) -> ft.Control:
        if game.amending:
            return game_ticket(game, self.people)
        name = f"Delete the unfinished {game.edition} game"
        delete = kit.icon_button(ft.Icons.DELETE_OUTLINE, name, partial(ask_to_delete, self.app, game.id), theme.MUTED)
        return kit.row([ft.Container(game_ticket(game, self.people), expand=True), delete], 0)

    def _more_unfinished(self) -> None:
        self._unfinished += _MORE

    async def _page(self, start: int) -> None:
        await self._read()
        self.start = start
        self.app.close_dialog()

    async def _ask_month(self) -> None:
        starts: dict[str, int] = {}
        for place, game in enumerate(game for game in await self._read() if game.finished and self._wanted(game)):
            starts.setdefault(month_text(local(game.played_at)), place)
        self.app.open_dialog(
            lambda: kit.dialog(
                "Which month?",
                [kit.grid([kit.chip(month, partial(self._page, start)) for month, start in starts.items()], 3)],
            )
        )

    def _more(self) -> None:
        self.shown += _MORE

    def _figures(self) -> list[ft.Control]:
        from companion.ui.history.statistics_tabs import players_page, records_page  # They bring the charts with them.

        found = self._statistics
        if not found or not found.games:
            return [kit.empty("No finished games yet", "Only a game with a verdict counts.")]
        players = self.tab == PLAYERS
        page = players_page(found, self.shown) if players else records_page(found, self.people, self.shown)
        more = len(found.careers if players else found.games) > self.shown
        return [*page, *([kit.button("Show more", self._more, "plain")] if more else [])]
