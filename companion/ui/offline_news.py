"""What the home screen says about the offline app's hold on this phone."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import flet as ft

from companion.ui import kit, theme

if TYPE_CHECKING:
    from companion.ui.app import App


def storage_warning(app: App) -> ft.Control | None:
    warning = app.browser.status.storage_warning
    return kit.banner(warning, alert=True) if warning else None


def offline_news(app: App) -> Iterator[ft.Control]:
    browser, recent = app.browser, app.club.last_recent
    status = browser.status
    if not status.offline_app:
        return
    if status.install_advice and not (recent.unfinished or recent.finished):
        yield kit.banner(status.install_advice, ("Install", browser.install) if status.can_install else None)
    ready = status.ready_offline
    symbol = kit.icon(ft.Icons.OFFLINE_PIN if ready else ft.Icons.DOWNLOADING, theme.GOOD if ready else theme.MUTED)
    words = kit.note("Ready to work offline" if ready else "Not yet ready to work offline")
    yield kit.row([symbol, words], alignment=ft.MainAxisAlignment.CENTER)
