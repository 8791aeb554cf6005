"""What each phone may enter. The table asks under its lock, before the rules look at the action."""

from collections.abc import Collection

from companion.errors import CompanionError
from companion.rules.game.entries import Action, Change, Confirm, Count, Forgotten, Redo, Remove, Undo
from companion.rules.game.replay import Game, tickets_step
from companion.rules.model.position import Route, Station, Ticket

ONLY_THE_HOST = "Only the host can do that."


class Forbidden(CompanionError):
    pass


def check_owner(game: Game, action: Action, seats: Collection[str]) -> None:
    if not game.revealed:
        _check_tickets(game, action, seats)


def check_guest(game: Game, action: Action, seats: Collection[str]) -> None:
    """Whatever is not named here is refused, so that a new kind of action starts as the owner's alone."""
    if not seats:
        raise Forbidden("You are watching. Take a seat to enter anything.")
    _check_tickets(game, action, seats)
    match action:
        case Route() | Station() | Ticket() | Forgotten() | Change() | Remove() | Count():
            pass
        case Undo() | Redo() if game.stage == "finished":
            raise Forbidden("This game is finished. Only the host can amend it.")
        case Undo(target) | Redo(target):
            if not any(entry.id == target and entry.by in seats for entry in game.entries):
                raise Forbidden("That was entered on another phone. Only that phone or the host can take it back.")
        case Confirm(step) if step in map(tickets_step, seats):
            pass
        case _:
            raise Forbidden(ONLY_THE_HOST)


def _check_tickets(game: Game, action: Action, seats: Collection[str]) -> None:
    touched = []
    match action:
        case Ticket(player) | Forgotten(Ticket(player)) | Change(_, Ticket(player)):
            touched.append(player)
    if isinstance(action, Change | Remove | Undo | Redo) and action.target in game.ticket_owners:
        touched.append(game.ticket_owners[action.target])
    if any(player not in seats for player in touched):
        raise Forbidden("Those tickets belong to a seat that this phone does not hold.")
