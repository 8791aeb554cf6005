from __future__ import annotations

from typing import TYPE_CHECKING

import flet as ft

from companion.exchange.bg_stats import bg_stats_link
from companion.history.people import People
from companion.rules.game.replay import Game
from companion.ui import kit

if TYPE_CHECKING:
    from companion.ui.shell.app import App


def bg_stats_button(app: App, game: Game) -> ft.Control:
    label, symbol = "Log in BG Stats", ft.Icons.OPEN_IN_NEW
    if not game.verdict:
        return kit.button(label, None, "plain", symbol)
    link = bg_stats_link(game, game.verdict, People(app.settings.renamings))
    # The page opens it inside the tap, which is the only time that Safari allows.
    return kit.button(label, lambda: None, "plain", symbol, url=ft.Url(link, ft.UrlTarget.BLANK))
