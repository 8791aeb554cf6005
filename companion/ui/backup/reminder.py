from datetime import UTC, datetime
from functools import partial

import flet as ft

from companion.history.reminder import backup_due
from companion.ui import kit
from companion.ui.shell import App
from companion.ui.shell.routes import ToBackup
from companion.wording import day_text, t


def last_backup(app: App, key: str = "backup-last") -> str:
    made = app.settings.backed_up_at
    return t(key, day=day_text(made) if made else None)


def backup_reminder(app: App) -> ft.Control | None:
    """For the offline app, whose storage the browser may clear."""
    library = app.library
    if not app.browser.status.offline_app or not library.last_recent.finished:
        return None
    if backup_due(library.last_recent, library.settings.backed_up_at, datetime.now(UTC)):
        return kit.banner(last_backup(app, "backup-due"), (t("backup-due.button"), partial(app.go, ToBackup())))
    return kit.note(last_backup(app), center=True)
