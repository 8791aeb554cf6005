import flet as ft

from companion.rules.edition import FEWEST_PLAYERS, Edition
from companion.ui import kit
from companion.ui.app import App
from companion.ui.edition_picker import boxes, edition_card, printing_choices
from companion.ui.screen import Screen
from companion.ui.seating import Seating


class Setup(Screen):
    """`setup` starts a game; `setup/finished` goes straight to final scoring."""

    def __init__(self, app: App, *args: str) -> None:
        super().__init__(app, *args)
        self.live = not args
        self.seating = Seating()
        self.edition = boxes(app.club.settings)[0]
        self._own = app.club.settings.own_editions

    async def load(self) -> None:
        # Back from the editor: an edition that was just defined or changed is the one that the table wants.
        own = self.app.club.settings.own_editions
        if fresh := [edition for edition in own if edition not in self._own]:
            self.edition = fresh[-1]
        elif self.edition.tables_own and all(edition.key != self.edition.key for edition in own):
            self.edition = boxes(self.app.club.settings)[0]
        self._own = own

    def build(self) -> ft.Control:
        ready = len(self.seating.players) >= FEWEST_PLAYERS
        return kit.frame(
            "New game" if self.live else "Score a finished game",
            [
                edition_card(lambda: self.edition, self._choose),
                kit.column(
                    [kit.heading("Who is playing?"), kit.note("Tap the colours in order, first player first.")], 0
                ),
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
        table = await self.app.club.start(self.edition, self.seating.players, self.live)
        await self.app.go_home(then=f"game/{table.game.id}")


SCREEN = Setup
