from __future__ import annotations

from datetime import UTC, datetime
from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from companion.history.reminder import backup_due
from companion.ui import kit
from companion.ui.shell.routes import ToBackup
from companion.wording.dates import day_text

if TYPE_CHECKING:
    from companion.ui.shell.app import App


def last_backup(app: App) -> str:
    made = app.settings.backed_up_at
    return f"Last backup: {day_text(made)}" if made else "No backup made here yet"


def backup_reminder(app: App) -> ft.Control | None:
    """For the offline app, whose storage the browser may clear."""
    library = app.library
    if not app.browser.status.offline_app or not library.last_recent.finished:
        return None
    if backup_due(library.last_recent, library.settings.backed_up_at, datetime.now(UTC)):
        words = f"{last_backup(app)}. A browser may clear its storage, so keep a copy of your games."
        return kit.banner(words, ("Back up", partial(app.go, ToBackup())))
    return kit.note(last_backup(app), center=True)
