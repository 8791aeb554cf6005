"""Checks a game from a file for what its types cannot promise, so that every screen can rely on it."""

from datetime import datetime

from companion.errors import CompanionError
from companion.rules.bonuses import KINDS
from companion.rules.edition import HOUSE_TIEBREAKS, Edition, editions
from companion.rules.entries import Dated, Finish, Rules
from companion.rules.faults import check_players
from companion.rules.game import Game
from companion.rules.ladder import STEPS
from companion.rules.own_edition import check_numbers, possible_steps


def check_sound(game: Game) -> None:
    check_edition(game.setup.edition)
    _check_moment(game.setup.started_at)
    if len({entry.id for entry in game.entries}) < len(game.entries):
        raise CompanionError("Two entries share an id.")
    for entry in game.entries:
        _check_moment(entry.at)
        match entry.action:
            case Rules(edition):
                check_edition(edition)
            case Dated(played_at):
                _check_moment(played_at)
            case Finish(verdict) if len(verdict.scores) < 2 or not verdict.winners:
                raise CompanionError("A verdict has no winner.")
    check_players(game.edition, game.players)


def check_edition(edition: Edition) -> None:
    check_numbers(edition)
    known = (
        edition.printings
        and edition.board in {None, *(printed.board for printed in editions().values())}
        and edition.house_tiebreak in (None, *HOUSE_TIEBREAKS)
        and all(bonus.kind in KINDS for bonus in edition.bonuses)
        and set(edition.ladder) <= {*STEPS, *possible_steps(edition.bonuses)}
    )
    if not known:
        raise CompanionError(f"The edition {edition.name} has a board or rule that this version does not know.")


def _check_moment(moment: str) -> None:
    try:
        datetime.fromisoformat(moment)
    except ValueError:
        raise CompanionError(f"“{moment[:40]}” is not a time.") from None
