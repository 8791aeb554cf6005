"""The page that stands in for the play screen until the app is up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from companion.ui.screen import GameScreen

if TYPE_CHECKING:
    from companion.ui.app import App


class StartPage:
    def __init__(self, app: App) -> None:
        self._app = app

    async def record_claims(self) -> None:
        """The page takes no claims."""

    def offer_refusal(self) -> None:
        """With no claims, none is refused."""

    def leave_figures(self) -> None:
        app, top = self._app, self._app.trail.top
        if not isinstance(top, GameScreen):
            if not app.club.last_recent.unfinished:
                app.browser.remember_standings("", [])
            return
        edition = top.game.edition
        rows = [
            {
                "name": holding.player.label,
                "color": holding.player.color,
                "score": holding.route_points,
                "note": f"{edition.pieces(holding.trains_left)} left",
            }
            for holding in top.game.position.holdings.values()
        ]
        if top.game.stage == "play":
            app.browser.remember_standings(edition.title, rows)
