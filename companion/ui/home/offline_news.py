"""What the home screen says about the offline app: whether it is installed, ready, and safe from being cleared."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from companion.ui import kit
from companion.ui.kit import theme
from companion.ui.shell.browser import Status
from companion.ui.shell.routes import ToBackup

if TYPE_CHECKING:
    from companion.ui.shell.app import App

_HOW_TO_INSTALL = {
    "iphone": "Tap Share, then Add to Home Screen.",
    "mac": "In Safari’s File menu, choose Add to Dock.",
    "android": "Open the browser’s menu, then tap Install or Add to Home screen.",
    "computer": "To keep it on a phone, open this address there and add it to the home screen.",
}
_SAFARI_DELETES = "Safari deletes a tab’s games after seven days of use without a visit. The installed app keeps them."


def _on_apple(status: Status) -> bool:
    """There a tab and the installed app share nothing, and only the tab's storage expires."""
    return status.device in ("iphone", "mac")


def _has_games(app: App) -> bool:
    return bool(app.library.last_recent.unfinished or app.library.last_recent.finished)


def storage_warning(app: App) -> ft.Control | None:
    """Stands above the games, so it is kept for what can lose them."""
    status = app.browser.status
    if status.storage_warning:
        return kit.banner(status.storage_warning, alert=True)
    if not _on_apple(status) or status.installed or status.persistent:
        return None
    title = "Safari may delete these games" if _has_games(app) else "Install it before your first game"
    detail = "Move them to the installed app" if _has_games(app) else "Safari may delete a tab’s games"
    explain = partial(app.open_dialog, partial(_moving_dialog, app))
    return kit.menu_item(title, explain, kit.icon(ft.Icons.FLAG, theme.BAD), detail, bgcolor=theme.ALERT, border=None)


def _moving_dialog(app: App) -> ft.Control:
    install = _HOW_TO_INSTALL[app.browser.status.device]
    to_backup = partial(app.go, ToBackup())
    if _has_games(app):
        steps = [
            "Make a backup here, and save it to Files.",
            install,
            "Open the installed app, and restore the backup.",
        ]
        last = [kit.button("Make a backup", to_backup, symbol=ft.Icons.SAVE_ALT)]
    else:
        steps = [install, "Open the installed app once while you are online."]
        gone = kit.note("If you had games here, Safari has deleted them, and only a backup brings them back.")
        last = [gone, kit.button("Restore a backup", to_backup, "plain", ft.Icons.UNARCHIVE)]
    numbered = [
        kit.row([kit.number(number, 22, color=theme.BRASS, width=18), kit.text(step, 16, expand=True)], 10)
        for number, step in enumerate(steps, 1)
    ]
    return kit.dialog("Keep your games safe", [kit.text(_SAFARI_DELETES, 16), kit.card(numbered), *last])


def offline_news(app: App) -> Iterator[ft.Control]:
    status = app.browser.status
    if not status.offline_app:
        return
    if advice := _advice(app):
        yield advice
    ready = status.ready_offline
    symbol = kit.icon(ft.Icons.OFFLINE_PIN if ready else ft.Icons.DOWNLOADING, theme.GOOD if ready else theme.MUTED)
    words = kit.note("Ready to work offline" if ready else "Not yet ready to work offline")
    yield kit.row([symbol, words], alignment=ft.MainAxisAlignment.CENTER)


def _advice(app: App) -> ft.Control | None:
    status, has_games = app.browser.status, _has_games(app)
    if _on_apple(status):
        if status.installed and not has_games:
            words = "Games from a Safari tab do not come along by themselves. Make a backup there, and restore it here."
            return kit.banner(words, ("Restore a backup", partial(app.go, ToBackup())))
        return None
    if status.installed or (has_games and status.persistent):
        return None
    if status.can_install:
        words = "Install it to open it from your home screen, even in flight mode."
        return kit.banner(words, ("Install", app.browser.install))
    return kit.banner(_HOW_TO_INSTALL.get(status.device, _HOW_TO_INSTALL["computer"]))
