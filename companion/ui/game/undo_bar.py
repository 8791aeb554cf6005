"""The last entry, with Undo and Redo beside it."""

from functools import partial

import flet as ft

from companion.rules.entries import Redo, Undo
from companion.rules.log import describe, sentence
from companion.ui import kit, theme
from companion.ui.screen import GameScreen


async def undo(screen: GameScreen) -> str:
    """Returns what was undone, in words."""
    game = screen.game
    if done := game.stacks(screen.app.author)[0]:
        await screen.record(Undo(done[-1].id))
    return sentence(game, describe(game, done[-1])) if done else ""


async def redo(screen: GameScreen) -> None:
    if undone := screen.game.stacks(screen.app.author)[1]:
        await screen.record(Redo(undone[-1].id))


def undo_bar(screen: GameScreen, hint: str, stacked: bool = False) -> ft.Control:
    app, game = screen.app, screen.game
    done, undone = game.stacks(app.author)
    last = describe(game, done[-1]) if done else None
    words = f"{sentence(game, last)} {last.points}".strip() if last else hint

    def back() -> ft.Control:
        face = kit.row(
            [kit.icon(ft.Icons.UNDO, theme.BRAND), kit.text("Undo", 16, theme.BRAND, True, fixed=True)], 4, tight=True
        )
        on_tap = partial(undo, screen) if done else None
        return kit.tappable("Undo", on_tap, face, height=48, padding=ft.Padding(8, 0, 10, 0))

    def forward() -> ft.Control:
        return kit.icon_button(ft.Icons.REDO, "Redo", partial(redo, screen) if undone else None, theme.BRAND)

    # The points and the name have a line of their own, so that neither a long name nor a long route hides the rest.
    name = game.position.name(last.player) if last and last.player else ""
    above = f"{last.points} for {name}" if last and last.points else name
    buttons = [app.keep(("redo", bool(undone), stacked), forward), app.keep(("undo", bool(done), stacked), back)]

    def whole() -> ft.Control:
        lines = [
            kit.note(above, size=12.5, lines=1, fixed=True, visible=bool(above)),
            kit.text(last.text, 15, bold=True, lines=1, fixed=True) if last else kit.note(hint, lines=2, fixed=True),
        ]
        face = ft.Semantics(content=kit.column(lines, 0), exclude_semantics=True)
        said = ft.Semantics(content=face, label=words, live_region=True, container=True, expand=not stacked or None)
        if stacked:
            return kit.column([said, kit.row(buttons, 0, alignment=ft.MainAxisAlignment.END)], 0)
        return kit.row([said, *buttons], 0)

    # Another phone's claim leaves it as it was.
    return app.keep(("undo bar", words, bool(done), bool(undone), stacked), whole)
