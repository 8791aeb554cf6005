"""What the screens are made from. A subclass annotates `route` with its own kind."""

from typing import Any

from companion.rules.game.entries import Button
from companion.rules.game.replay import Game
from companion.rules.game.undo import UndoScope
from companion.rules.model import Action
from companion.session.game_session import GameSession
from companion.ui.shell.app import App
from companion.ui.shell.routes import GameRoute, ScreenRoute
from companion.ui.shell.view import View


class Screen(View):
    def __init__(self, app: App, route: ScreenRoute) -> None:
        self.app, self.route = app, route


class GameScreen(Screen):
    route: GameRoute
    session: GameSession
    opening: tuple[str, Any] | None = None  # A stage's view that is about to open, and the draft for it to resume.

    async def load(self) -> None:
        self.session = await self.app.access.open(self.route.game)

    @property
    def followed(self) -> GameSession:
        return self.session

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def editable(self) -> bool:
        return bool(self.session.author) and self.game.stage != "finished"

    @property
    def undo_scope(self) -> UndoScope:
        return UndoScope(self.session.author, self.app.browser.page_id, self.app.opened_at)

    async def record(self, *actions: Action, tap: str | None = None, button: Button = "") -> None:
        await self.session.record(*actions, tap=self.app.new_tap(tap, button))

    async def record_and_close(self, *actions: Action, tap: str | None = None, button: Button = "") -> None:
        """For what was chosen on a dialog."""
        await self.record(*actions, tap=tap, button=button)
        self.app.close_dialog()

    async def record_and_open(self, showing: str, draft: Any, *actions: Action) -> None:
        """For actions that lead to another stage, whose view is to start from `draft`."""
        self.opening = showing, draft
        try:
            await self.record(*actions)
        except Exception:
            self.opening = None
            raise


class StageView(View):
    """What the game's screen shows at one stage. It is made afresh whenever the stage changes."""

    def __init__(self, screen: GameScreen) -> None:
        self.screen, self.app = screen, screen.app

    @property
    def game(self) -> Game:
        return self.screen.game
