"""The dialogs behind a game's Menu and Tickets buttons."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion.rules.game.entries import Rules, Stage
from companion.ui import kit
from companion.ui.corrections.amending import drop
from companion.ui.editions.picker import options_dialog, options_summary
from companion.ui.shell.routes import ToInvite, ToLog, ToPlayers, ToRecount, ToTickets
from companion.ui.shell.screen import GameScreen


def open_menu(screen: GameScreen) -> None:
    app = screen.app

    async def show_paths(on: bool) -> None:
        await app.library.change_settings(lambda settings: replace(settings, show_paths=on))

    def options() -> ft.Control:
        return options_dialog(screen.game.edition, lambda edition: screen.record(Rules(edition)))

    def dialog() -> ft.Control:
        game = screen.game
        paths = kit.switch("Show longest paths", app.settings.show_paths, show_paths, "From routes on the map")
        items = [
            kit.menu_item("Invite phones", partial(app.go, ToInvite(game.id)), ft.Icons.QR_CODE_2)
            if app.access.shared
            else None,
            kit.menu_item("Players", partial(app.go, ToPlayers(game.id)), ft.Icons.GROUP, "Names, colours and order"),
            kit.menu_item("Options", partial(app.open_dialog, options), ft.Icons.TUNE, options_summary(game.edition)),
            kit.menu_item("Recount", partial(app.go, ToRecount(game.id)), ft.Icons.CALCULATE, "Check the markers"),
            paths if game.edition.board and not game.revealed else None,
            *(_scoring_items(screen) if game.revealed else ()),
            kit.menu_item("Home", app.go_home, ft.Icons.HOME, "This game is kept"),
        ]
        return kit.dialog(game.edition.title, [kit.column(items, 6)])

    app.open_dialog(dialog)


def _scoring_items(screen: GameScreen) -> list[ft.Control]:
    app, game = screen.app, screen.game
    items = [kit.menu_item("Log", partial(app.go, ToLog(game.id)), ft.Icons.RECEIPT_LONG)]
    if game.amending:
        items.append(
            kit.menu_item("Drop this amendment", partial(drop, screen), ft.Icons.UNDO, "The last verdict stands")
        )
    elif game.setup.live:
        resume = partial(screen.record_and_close, Stage("play"))
        items.append(kit.menu_item("Back to play", resume, ft.Icons.UNDO, "The game is not over"))
    return items


def open_tickets(screen: GameScreen) -> None:
    app = screen.app

    def dialog() -> ft.Control:
        game = screen.game
        items = [
            kit.menu_item(
                f"Show {player.label}’s tickets",
                partial(app.go, ToTickets(game.id, player.id)),
                kit.token(player.color),
            )
            if app.holds(game, player.id)
            else kit.menu_item(player.label, None, kit.token(player.color), "Not on this phone", ft.Container())
            for player in game.players
        ]
        hint = kit.note("Pass the phone first. Tickets stay out of the score and the log until the game ends.")
        return kit.dialog("Secret tickets", [hint, kit.column(items, 6)])

    app.open_dialog(dialog)
