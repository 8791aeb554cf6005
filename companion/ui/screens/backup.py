from dataclasses import replace
from datetime import date
from functools import partial

import flet as ft

from companion.errors import CompanionError
from companion.exchange.backup import MAX_BYTES, BackupWriter
from companion.exchange.merge import Fate, merge, read_delivery, told
from companion.exchange.spreadsheet import write_csv
from companion.history.people import People
from companion.pace import Progress
from companion.rules.entries import now
from companion.rules.words import counted, tidy
from companion.storage.shelf import StorageError
from companion.ui import files, kit, theme
from companion.ui.backup_reminder import last_backup
from companion.ui.screen import Screen
from companion.ui.working import Working


class Backup(Screen):
    def build(self) -> ft.Control:
        app = self.app
        where = "in this browser, which may clear its storage" if app.browser.status.offline_app else "in one place"
        label = [kit.heading("Left luggage", 19), kit.text(last_backup(app), 14.5)]
        restore = partial(files.pick, app, MAX_BYTES, self._restore)
        return kit.frame(
            "Backup",
            [
                kit.ticket_shape(kit.column(label, 2), kit.icon(ft.Icons.LUGGAGE, theme.BRAND, 34)),
                kit.text(f"Your games are kept {where}. A backup is one file with every game, player and edition."),
                kit.button("Back up now", self._back_up, symbol=ft.Icons.SAVE_ALT),
                kit.rails(),
                kit.menu_item(
                    "Restore or import",
                    restore,
                    ft.Icons.UNARCHIVE,
                    "Adds a backup or a game sheet to what is here. Nothing is lost",
                ),
                kit.menu_item(
                    "Export a spreadsheet",
                    self._spreadsheet,
                    ft.Icons.TABLE_CHART,
                    "CSV, with a row for each player of each game",
                ),
            ],
        )

    async def _back_up(self) -> None:
        app, started = self.app, now()
        writer = BackupWriter(app.club, app.seen)
        with Working(app) as progress:
            if not await files.save(app, f"ticket-to-ride-{date.today()}.json", files.JSON, writer.parts(progress)):
                return
        app.say(f"The backup holds {counted(writer.written, 'game')}")
        if writer.left_out:
            self._tell(
                "Not all of it", [f"{counted(writer.left_out, 'game')} could not be read.", *app.club.notices[-3:]]
            )
        try:
            await app.club.change_settings(lambda settings: replace(settings, backed_up_at=started))
        except StorageError:  # A full disk is just when a backup must work.
            app.club.settings = replace(app.club.settings, backed_up_at=started)

    async def _spreadsheet(self) -> None:
        club = self.app.club
        with Working(self.app) as progress:
            content = await write_csv(await club.summaries(progress), People(club.settings.renamings), progress)
        await files.save(self.app, f"ticket-to-ride-{date.today()}.csv", files.CSV, content)

    async def _restore(self, name: str, content: bytes) -> None:
        club = self.app.club
        with Working(self.app) as progress:
            try:
                delivery = await read_delivery(content, club.settings.own_editions, progress)
            except CompanionError as error:
                self._tell("That file was refused", [f"{tidy(name)}: {error}", "Nothing was changed."])
                return
            self._check_room()
            fates = await merge(club, [delivery], partial(self._adding, progress))
        onward = ("Choose which stands", "copies") if fates[Fate.DIVERGED] else ("See History", "history")
        warning = self.app.browser.status.storage_warning
        self._tell("Restored", [*told(fates), *filter(None, [warning])], (onward[0], partial(self._go_on, onward[1])))

    def _adding(self, progress: Progress, doing: str, done: int, total: int) -> None:
        self._check_room()
        progress(doing, done, total)

    def _check_room(self) -> None:
        """The offline app holds in memory what the browser will not store, which suits a game but not thousands."""
        if warning := self.app.browser.status.storage_warning:
            raise StorageError(warning)

    async def _go_on(self, route: str) -> None:
        await self.app.go_home(then="history")
        if route != "history":
            await self.app.go(route)

    def _tell(self, title: str, lines: list[str], onward: tuple[str, kit.Handler] | None = None) -> None:
        button = onward or ("OK", self.app.close_sheet)
        self.app.open_sheet(lambda: kit.sheet(title, [*(kit.text(line, 17) for line in lines), kit.button(*button)]))


SCREEN = Backup
