from dataclasses import replace
from datetime import date
from functools import partial

import flet as ft

from companion.clock import now
from companion.errors import CompanionError
from companion.exchange.backup import MAX_BYTES, BackupWriter
from companion.exchange.merge import Merged, MergeOutcome, merge, read_import
from companion.exchange.spreadsheet import COMMA, SEMICOLON, write_csv
from companion.history.people import People
from companion.progress import Progress
from companion.rules.game.replay import Game
from companion.spelling import tidy
from companion.storage.file_store import StorageError
from companion.ui import kit
from companion.ui.backup.reminder import last_backup
from companion.ui.kit import theme
from companion.ui.kit.progress_overlay import ProgressOverlay
from companion.ui.shell import files
from companion.ui.shell.routes import ToHistory
from companion.ui.shell.screen import Screen

_WITHOUT_SECRETS = (
    "Tickets on other phones are secret until their game ends, so this backup leaves them out. "
    "Back up again after the game."
)


class BackupScreen(Screen):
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
                    "Adds a backup or a game sheet to what is here, and says what changed",
                ),
                kit.menu_item(
                    "Export a spreadsheet",
                    partial(app.open_dialog, self._separator_dialog),
                    ft.Icons.TABLE_CHART,
                    "CSV, with a row for each player of each game",
                ),
            ],
        )

    async def _back_up(self) -> None:
        app, started = self.app, now()
        with_secrets: set[str] = set()

        def view(game: Game) -> Game:
            seen = app.seen(game)
            if seen != game or not (game.revealed or all(app.holds(game, player.id) for player in game.players)):
                with_secrets.add(game.id)
            return seen

        writer = BackupWriter(app.library, view)
        with ProgressOverlay() as progress:
            if not await files.save(app, f"ticket-to-ride-{date.today()}.json", files.JSON, writer.parts(progress)):
                return
        app.say(f"The backup holds {counted(writer.written, 'game')}")
        lacks = [_WITHOUT_SECRETS] if with_secrets else []
        if writer.left_out:
            lacks.append(f"{counted(writer.left_out, 'game')} could not be read, so keep your earlier backup too.")
            lacks += app.library.notices[-3:]
        else:
            await self._count_backup(started)
        if lacks:
            self._tell("Not all of it", lacks)

    async def _count_backup(self, started: str) -> None:
        library = self.app.library
        try:
            await library.change_settings(lambda settings: replace(settings, backed_up_at=started))
        except StorageError:  # A full disk is just when a backup must work.
            library.settings = replace(library.settings, backed_up_at=started)

    def _separator_dialog(self) -> ft.Control:
        commas, semicolons = (partial(self._spreadsheet, separator) for separator in (COMMA, SEMICOLON))
        items = [
            kit.menu_item("With commas", commas, ft.Icons.TABLE_CHART, "Excel in English, Numbers and Google Sheets"),
            kit.menu_item(
                "With semicolons", semicolons, ft.Icons.TABLE_CHART, "Excel in German, French and most of Europe"
            ),
        ]
        hint = kit.note("If it opens as one column, choose the other.")
        return kit.dialog("For which spreadsheet?", [kit.column(items, 6), hint])

    async def _spreadsheet(self, separator: str) -> None:
        library = self.app.library
        self.app.close_dialog()
        with ProgressOverlay() as progress:
            summaries = await library.summaries(progress)
            content = await write_csv(summaries, People(library.settings.renamings), progress, separator)
        await files.save(self.app, f"ticket-to-ride-{date.today()}.csv", files.CSV, content)

    async def _restore(self, name: str, content: bytes) -> None:
        library = self.app.library
        with ProgressOverlay() as progress:
            try:
                imported = await read_import(content, library.settings.own_editions, progress)
            except CompanionError as error:
                self._tell("That file was refused", [f"{tidy(name)}: {error}", "Nothing was changed."])
                return
            self._check_room()
            merged = await merge(library, [imported], partial(self._adding, progress))
        label, route = _onward(merged)
        lines = merged.told()
        if merged.outcomes[MergeOutcome.BLOCKED]:
            lines += library.notices[-3:]
        if warning := self.app.browser.status.storage_warning:
            lines.append(warning)
        self._tell("Restored", lines, (label, partial(self._go_on, route)))

    def _adding(self, progress: Progress, doing: str, done: int, total: int) -> None:
        self._check_room()
        progress(doing, done, total)

    def _check_room(self) -> None:
        """The offline app holds in memory what the browser will not store, which suits a game but not thousands."""
        if warning := self.app.browser.status.storage_warning:
            raise StorageError(warning)

    async def _go_on(self, route: str) -> None:
        await self.app.go_home(then=ToHistory())
        if route != "history":
            await self.app.go(route)

    def _tell(self, title: str, lines: list[str], onward: tuple[str, kit.Handler] | None = None) -> None:
        button = onward or ("OK", self.app.close_dialog)
        self.app.open_dialog(lambda: kit.dialog(title, [*(kit.text(line, 17) for line in lines), kit.button(*button)]))


def _onward(merged: Merged) -> tuple[str, str]:
    if merged.outcomes[MergeOutcome.DIVERGED]:
        return "Choose which stands", "copies"
    if any(
        merged.outcomes[outcome]
        for outcome in (MergeOutcome.DELETED, MergeOutcome.STAYS_DELETED, MergeOutcome.DELETED_COPY)
    ):
        return "See Deleted games", "deleted"
    return "See History", "history"
