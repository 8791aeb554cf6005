import flet as ft

from companion.rules.entries import Seat
from companion.ui import kit
from companion.ui.screen import GameScreen
from companion.ui.seating import Seating


class Players(GameScreen):
    seating: Seating | None = None

    def build(self) -> ft.Control:
        self.seating = seating = self.seating or Seating(self.game.players)
        staying = {player.id for player in seating.players}
        leaving = [h.player.label for key, h in self.game.position.holdings.items() if key not in staying and h.routes]
        return kit.frame(
            "Players",
            [
                kit.note("Tap a colour to add or take out a player."),
                *seating.build(self.game.edition.most_players),
                *(kit.banner(f"{name}’s routes stay in the log, flagged, to move or remove.") for name in leaving),
            ],
            kit.button("Done", self.app.leave),
        )

    async def leaving(self) -> None:
        # People expect Back to keep a name that they typed.
        if self.seating and self.seating.players != self.game.players:
            await self.record(Seat(self.seating.players))
            await self.app.club.remember(self.table.game)


SCREEN = Players
