"""Deleting only hides a game, so it can be undone at once or years later."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from companion.rules.game.entries import Delete
from companion.ui import kit
from companion.ui.shell.screen import GameScreen

if TYPE_CHECKING:
    from companion.ui.shell.app import App


def ask_to_delete(app: App, game_id: str) -> None:
    async def delete() -> None:
        await set_deleted(app, [game_id], True)
        app.say("Game deleted", ("Undo", partial(set_deleted, app, [game_id], False)))

    def dialog() -> ft.Control:
        words = kit.text("It leaves the history and the statistics. You can bring it back from Deleted games.", 16)
        buttons = kit.pair(kit.button("Keep it", app.close_dialog, "plain"), kit.button("Delete it", delete, "bad"))
        return kit.dialog("Delete this game?", [words, buttons])

    app.open_dialog(dialog)


async def set_deleted(app: App, game_ids: Sequence[str], deleted: bool) -> None:
    """Also closes the screens of a game that is deleted, and brings the one under them up to date."""
    for game_id in game_ids:
        await app.record(await app.library.session(game_id), Delete(deleted))
    trail = app.navigator
    while deleted and isinstance(trail.top, GameScreen) and trail.top.game.id in game_ids:
        trail.cut(len(trail.screens) - 1)
    app.close_dialog()
    await trail.top.load()
