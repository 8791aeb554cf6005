"""The ways out of an amendment that leave the last verdict standing."""

from functools import partial

from companion.rules.game.entries import Stage
from companion.rules.game.referee import drop_amendment
from companion.ui.corrections.undo_bar import undo
from companion.ui.shell import GameScreen
from companion.wording import t


async def drop(screen: GameScreen) -> None:
    altered = screen.game.altered
    await screen.record_and_close(*drop_amendment(screen.game))
    if altered:
        screen.app.say(t("corrections-drop.done"), (t("corrections-drop.undo"), partial(undo, screen)))


def only_looking(screen: GameScreen) -> bool:
    """Whether the game is open to amend with nothing changed, and not by another page that may be about to."""
    game, page = screen.game, screen.undo_scope
    if not game.amending or game.altered or not screen.app.access.hosts:
        return False
    opened = (e for e in game.entries[game.judged :] if isinstance(e.action, Stage) and e.id not in game.undone)
    return all(not page.id or entry.made_by.page == page.id or entry.at <= page.opened_at for entry in opened)


async def close_if_unchanged(screen: GameScreen) -> None:
    await screen.session.refresh()
    if only_looking(screen):
        await drop(screen)
