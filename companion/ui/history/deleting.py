"""Deleting only hides a game, so it can be undone at once or years later."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.rules.game.entries import Delete
from companion.ui import kit
from companion.ui.shell import App, GameScreen
from companion.wording import t


def ask_to_delete(app: App, game_id: str) -> None:
    delete = partial(set_deleted, app, [game_id], True, t("history-delete.done"))

    def dialog() -> ft.Control:
        keep = kit.button(t("history-delete.no"), app.close_dialog, "plain")
        buttons = kit.pair(keep, kit.button(t("history-delete.yes"), delete, "bad"))
        return kit.dialog(t("history-delete.question"), [kit.text(t("history-delete.detail"), 16), buttons])

    app.open_dialog(dialog)


async def set_deleted(app: App, game_ids: Sequence[str], deleted: bool, toast: str = "") -> None:
    """Also closes a deleted game's screens, and brings the one under them up to date. A `toast` offers Undo."""
    for game_id in game_ids:
        session = await app.library.session(game_id)
        await session.record(Delete(deleted), tap=app.new_tap())
    navigator = app.navigator
    while deleted and isinstance(navigator.top, GameScreen) and navigator.top.game.id in game_ids:
        navigator.cut(len(navigator.screens) - 1)
    app.close_dialog()
    await navigator.top.load()
    if toast:
        app.say(toast, (t("history-undo"), partial(set_deleted, app, game_ids, not deleted)))
