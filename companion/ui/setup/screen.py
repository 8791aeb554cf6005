from collections.abc import Iterable
from typing import Any

import flet as ft

from companion.codec import encode
from companion.rules.model.edition import FEWEST_PLAYERS, Edition
from companion.ui import kit
from companion.ui.editions.box_draft import BoxDraft
from companion.ui.editions.picker import box_after_editing, boxes, edition_card, printing_choices
from companion.ui.setup.seating import Seating
from companion.ui.shell.app import App
from companion.ui.shell.drafts import read_draft
from companion.ui.shell.routes import ScreenRoute, ToGame, ToSetup
from companion.ui.shell.screen import Screen


class SetupScreen(Screen):
    route: ToSetup

    def __init__(self, app: App, route: ScreenRoute) -> None:
        super().__init__(app, route)
        self.live = not args
        self.seating = Seating()
        self.edition = boxes(app.settings)[0]
        self._own = app.settings.own_editions

    async def load(self) -> None:
        settings = self.app.settings
        self.edition, self._own = box_after_editing(self.edition, self._own, settings), settings.own_editions

    def start_from(self, edition: Edition, colors: Iterable[str]) -> None:
        self.edition = edition
        for color in colors:
            self.seating.add(color)

    def draft(self) -> Any:
        return {"box": encode(BoxDraft.of(self.edition)), "seating": self.seating.draft()}

    def resume(self, draft: Any) -> None:
        edition = read_draft(BoxDraft, draft["box"]).edition(self.app.settings)
        self.seating.resume(draft["seating"])
        self.edition = edition or self.edition

    def build(self) -> ft.Control:
        ready = len(self.seating.players) >= FEWEST_PLAYERS
        hint = "Tap the colours in order, first player first."
        if "tie" in self.args:
            hint = "Add anyone who was not in the tie, and check the playing order."
        return kit.frame(
            "New game" if self.live else "Score a finished game",
            [
                edition_card(lambda: self.edition, self._choose),
                kit.column([kit.heading("Who is playing?"), kit.note(hint)], 0),
                *self.seating.build(self.edition.most_players),
                self._how_to_set_up() if self.live else None,
            ],
            kit.button("Start", self._start if ready else None, symbol=ft.Icons.TRAIN),
        )

    def _choose(self, edition: Edition) -> None:
        self.edition = edition

    def _how_to_set_up(self) -> ft.Control:
        edition, printing = self.edition, self.edition.printing
        cards = f" and {printing.cards} train cards" if printing.cards else ""
        steps = [
            f"Each player takes {edition.pieces(edition.trains)}{cards}.",
            "Turn 5 train cards face up, and lay out the Longest Path card." if printing.cards else "",
            f"Deal {printing.deal} to each. Keep at least {printing.keep}." if printing.keep else "",
            printing.first,
        ]
        lines = [kit.text(step, 14.5) for step in steps if step]
        return kit.card([printing_choices(edition, self._choose), *lines], "Setting up", 6)

    async def _start(self) -> None:
        table = await self.app.library.start(self.edition, self.seating.players, self.live)
        await self.app.go_home(then=ToGame(table.game.id))
