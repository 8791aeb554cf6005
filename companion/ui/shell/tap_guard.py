"""Whatever goes wrong in a tap becomes a dialog."""

import inspect
import logging
from collections.abc import Callable, Sequence
from functools import partial

from companion.errors import CompanionError
from companion.ui.shell import error_dialogs
from companion.ui.shell.navigation import Navigator
from companion.ui.shell.plugin import Plugin

log = logging.getLogger(__name__)


async def run_guarded(navigator: Navigator, plugins: Sequence[Plugin], handler: Callable[[], object]) -> None:
    try:
        if inspect.isawaitable(result := handler()):
            await result
    except Exception as error:
        if not isinstance(error, CompanionError):
            log.exception("A tap failed on %s", navigator.routes[-1].address)
        theirs = next(filter(None, (plugin.dialog_for(error) for plugin in plugins)), None)
        navigator.open_dialog(theirs or partial(error_dialogs.about, navigator, error))
