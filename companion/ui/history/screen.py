"""The group's games, players and records. Its first screen needs only the latest few games, however many there are."""

from collections.abc import Collection, Iterator, Mapping
from datetime import date
from functools import partial
from itertools import groupby

import flet as ft

from companion.history.people import People, is_namesake
from companion.history.statistics import Statistics, statistics
from companion.storage.index import RECENT, Recent
from companion.storage.summary import Summary
from companion.ui import kit, theme
from companion.ui.history.deleting import ask_to_delete
from companion.ui.history.game_list import game_ticket, month_of, nothing, section
from companion.ui.history.statistics_tabs import players_page, records_page
from companion.ui.kit.progress_overlay import ProgressOverlay
from companion.ui.shell import Screen
from companion.ui.shell.routes import ToBackup, ToCopies, ToDeleted, ToHistory, ToSetup
from companion.wording import month_text, say, t

GAMES, PLAYERS, RECORDS = "games", "players", "records"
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
    _searched: tuple[str | None, str | None] | None = None  # The person and edition that `_found` is for.
    _statistics: Statistics | None = None
    _uncounted: Collection[str] = ()
    _unfinished = _UNFINISHED

    async def load(self) -> None:
        await self.app.library.reload_settings()
        self.people = People(self.app.settings.renamings)
        with ProgressOverlay() as progress:
            self.recent = await self.app.library.recent(progress)
        if self.route.person and self._all is None:
            self.person = self.route.person
        self.person = self.person and self.people.key(self.person)
        if self._all is not None or self.person or self.recent.contested:
            await self._read(afresh=True)

    async def _read(self, afresh: bool = False) -> list[Summary]:
        with ProgressOverlay() as progress:
            if self._all is None or afresh:
                self._list = await self.app.library.repository.game_list(progress)
                self._all, self._searched = self._list.kept(), None
                self._names = self.people.spellings(self._all)
                self._editions = {game.edition.key: say(game.edition) for game in reversed(self._all)}
                self._uncounted = {copy.id for same in self._list.contested() for copy in same[1:]}
                self.person = self.person if self.person in self._names else None
                self.edition = self.edition if self.edition in self._editions else None
            wanted = self.tab != GAMES
            self._statistics = await statistics(self._all, self.people, self.edition, progress) if wanted else None
        if self._searched != (person := self.person, self.edition):
            # A namesake is told only by the whole game, which `_wanted` looks at.
            named = (lambda name: self.people.key(name) == person) if person and not is_namesake(person) else None
            self._found = self._list.kept(self.edition, named) if named or self.edition else self._all
            self._searched = person, self.edition
        return self._found

    @property
    def page_key(self) -> str:
        return f"{self.tab} {self.person} {self.edition} {self.start}"

    def build(self) -> ft.Control:
        app, side = self.app, kit.side_margin()
        to_backup = partial(app.go, ToBackup())
        actions = [kit.icon_button(ft.Icons.SAVE_ALT, t("history-back-up"), to_backup, theme.ON_BAR)]
        deleted = kit.button(t("history-deleted"), partial(app.go, ToDeleted()), "quiet", ft.Icons.DELETE_OUTLINE)
        if not (self.recent.finished or self.recent.unfinished or self._all):
            new = kit.button(t("home-new-game"), partial(app.go_home, ToSetup()), symbol=ft.Icons.TRAIN)
            restore = kit.button(t("history-restore"), to_backup, "plain", ft.Icons.UNARCHIVE)
            return kit.frame(t("history-title"), [nothing("history-empty"), new, restore, deleted], actions=actions)
        tabs = kit.choices({tab: t(f"history-tab.{tab}") for tab in (GAMES, PLAYERS, RECORDS)}, self.tab, self._turn_to)
        page = [*self._games(), deleted] if self.tab == GAMES else self._figures()
        header = ft.Container(tabs, padding=ft.Padding(side, 8, side, 0))
        return kit.frame(t("history-title"), [self._filters(), *page], actions=actions, header=header)

    async def _turn_to(self, tab: str) -> None:
        self.tab, self.start, self.shown = tab, 0, RECENT
        if tab != GAMES:
            await self._read()

    def _filters(self) -> ft.Control:
        def chooser(what: str, chosen: str) -> ft.Control:
            chosen = chosen or t("history-all", what=what)
            words = kit.text(chosen, 15, theme.BRAND, True, 1, expand=True, expand_loose=True)
            arrow = kit.icon(ft.Icons.ARROW_DROP_DOWN, theme.BRAND)
            line = kit.row([words, arrow], 0, alignment=ft.MainAxisAlignment.CENTER)
            label = t("history-filter", what=what, chosen=chosen)
            return kit.tappable(label, partial(self._ask_filter, what), line, height=kit.TARGET)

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
            labels = {key: t("history-choice", choice=key, name=name) for key, name in options.items()}
            chips = [kit.chip(label, partial(choose, key), key == chosen) for key, label in labels.items()]
            every = kit.chip(t("history-all", what=what), partial(choose, None), not chosen)
            return kit.dialog(t("history-filter.which", what=what), [every, kit.grid(chips, 2)])

        self.app.open_dialog(dialog)

    def _wanted(self, game: Summary) -> bool:
        return self.edition in (None, game.edition.key) and (not self.person or self.person in self.people.seated(game))

    def _games(self) -> Iterator[ft.Control]:
        known = (*self.recent.unfinished, *self.recent.finished) if self._all is None else self._found
        games = [game for game in known if self._wanted(game)]
        unfinished, finished = [g for g in games if not g.finished], [g for g in games if g.finished]
        unfinished = [*filter(self._wanted, self.recent.amending), *unfinished]
        if self.recent.contested:
            choose = t("history-contested.choose"), partial(self.app.go, ToCopies())
            yield kit.banner(t("history-contested"), choose, alert=True)
        self.start = start = self.start if self.start < len(finished) else 0
        if unfinished and not start:
            yield section(t("history-to-continue"))
            yield from map(self._to_resume, unfinished[: self._unfinished])
            if unfinished[self._unfinished :]:
                yield kit.button(t("history-more-unfinished"), self._more_unfinished, "quiet")
        end = start + RECENT
        for month, of_month in groupby(finished[start:end], month_of):
            yield section(month_text(month))
            for game in of_month:
                remark = t("history-remark.copy") if game.id in self._uncounted else ""
                yield game_ticket(self.app, game, self.people, remark)
        earlier = bool(finished[end:]) or (self._all is None and self.recent.older)
        if start or earlier:
            yield kit.pair(
                kit.button(t("history-later"), partial(self._page, max(0, start - RECENT)) if start else None, "plain"),
                kit.button(t("history-by-month"), self._ask_month, "plain"),
                kit.button(t("history-earlier"), partial(self._page, end) if earlier else None, "plain"),
            )
        if not games:
            yield nothing("history-none-match")

    def _to_resume(self, game: Summary) -> ft.Control:
        ticket = game_ticket(self.app, game, self.people, message="history-continue")
        if game.amending:
            return ticket
        name = t("history-delete.unfinished", game=game.id, edition=game.edition)
        delete = kit.icon_button(ft.Icons.DELETE_OUTLINE, name, partial(ask_to_delete, self.app, game.id), theme.MUTED)
        return kit.row([ft.Container(ticket, expand=True), delete], 0)

    def _more_unfinished(self) -> None:
        self._unfinished += _MORE

    async def _page(self, start: int) -> None:
        await self._read()
        self.start = start
        self.app.close_dialog()

    async def _ask_month(self) -> None:
        starts: dict[date, int] = {}
        for place, game in enumerate(game for game in await self._read() if game.finished and self._wanted(game)):
            starts.setdefault(month_of(game), place)

        def dialog() -> ft.Control:
            chips = [kit.chip(month_text(month), partial(self._page, start)) for month, start in starts.items()]
            return kit.dialog(t("history-by-month.which"), [kit.grid(chips, 3)])

        self.app.open_dialog(dialog)

    def _more(self) -> None:
        self.shown += _MORE

    def _figures(self) -> list[ft.Control | None]:
        found = self._statistics
        if not found or not found.games:
            return [nothing("history-none-finished")]
        page, rows = (players_page, found.careers) if self.tab == PLAYERS else (records_page, found.games)
        more = kit.button(t("history-show-more"), self._more, "plain") if len(rows) > self.shown else None
        return [*page(self.app, found, self.shown), more]
