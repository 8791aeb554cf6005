"""A table as one phone has it: without other seats' tickets, and with every change checked."""

from collections.abc import Callable

from companion.errors import CompanionError
from companion.rules.game.entries import OWNER, Action, Redo, Stage, Undo
from companion.rules.game.replay import Game
from companion.session.local import Table
from companion.session.sharing.keys import Keys
from companion.session.sharing.lobby import Lobby
from companion.session.sharing.permissions import ONLY_THE_HOST, Forbidden, check_guest, check_owner
from companion.session.sharing.seats import Held, Visitor, held


class WouldReveal(CompanionError):
    """These actions would show everyone's tickets, which the owner must confirm first."""

    def __init__(self, place: "Place", actions: tuple[Action, ...], tap: str | None, page: str) -> None:
        super().__init__("Confirm the reveal first.")
        self.place, self.actions = place, actions
        self._tap, self._page = tap, page

    async def confirm(self) -> None:
        await self.place.record(*self.actions, tap=self._tap, page=self._page, confirmed=True)


def _reveals_others(game: Game, action: Action, seats: frozenset[str]) -> bool:
    if game.revealed or not isinstance(action, Stage | Undo | Redo):
        return False
    everyone = {*game.position.holdings, *game.ticket_owners.values()}
    return not everyone <= seats and game.supposing(action).revealed


class Place(Table):
    """It stands in for the table, so no screen can reach the whole game by mistake."""

    def __init__(self, table: Table, lobby: Lobby, visitor: Visitor) -> None:
        if visitor.game not in (None, table.game.id):
            raise Forbidden("This key opens another game.")
        self.listeners = table.listeners
        self._table, self._lobby, self._visitor = table, lobby, visitor
        self._skipping = False
        self._seen: tuple[Game, Keys, Game] | None = None

    @property
    def seats(self) -> frozenset[str]:
        return self._lobby.seats(self._visitor, self._table.game)

    def held(self, player: str) -> Held:
        """Found from the whole game, since tickets that this phone is not sent also hold a seat."""
        return held(self._table.game, self._lobby.invitation(self._table.game.id), player)

    @property
    def author(self) -> str:
        return OWNER if self._visitor.is_owner else min(self.seats, default="")

    @property
    def game(self) -> Game:  # type: ignore[override]
        whole, keys = self._table.game, self._lobby.keys
        if not (self._seen and self._seen[0] is whole and self._seen[1] is keys):
            self._seen = whole, keys, whole.seen_by(self.seats)
        return self._seen[2]

    @property
    def public(self) -> Game:
        """The game with no secret ticket at all. Every phone has the same one, so it is replayed only once."""
        whole = self._table.game
        return whole if whole.revealed or not whole.ticket_owners else whole.without_tickets

    @property
    def reveal(self) -> int | None:
        if self._table.reveal is None:
            self._skipping = False
        return None if self._skipping else self._table.reveal

    @reveal.setter
    def reveal(self, step: int | None) -> None:
        if not self._visitor.is_owner:
            raise Forbidden(ONLY_THE_HOST)
        self._table.reveal = step

    def show_reveal(self, step: int | None) -> None:
        """A guest may skip it, on their own phone alone."""
        if step is None and not self._visitor.is_owner:
            self._skipping = True
        else:
            self.reveal = step
            self._table.show_reveal(step)

    async def record(
        self,
        *actions: Action,
        by: str = OWNER,
        tap: str | None = None,
        page: str = "",
        permit: Callable[[Game, Action], str] | None = None,
        confirmed: bool = False,
    ) -> Game:
        """The author and the permission come from the seats held, whatever the caller says."""

        def check(game: Game, action: Action) -> str:
            author = self._permit(game, action)
            if (
                self._visitor.is_owner
                and not confirmed
                and _reveals_others(game, action, self._lobby.seats(self._visitor, game))
            ):
                raise WouldReveal(self, actions, tap, page)
            return author

        await self._table.record(*actions, tap=tap, page=page, permit=check)
        return self.public

    def accepts(self, *actions: Action, permit: Callable[[Game, Action], str] | None = None) -> bool:
        return self._table.accepts(*actions, permit=self._permit)

    def _permit(self, game: Game, action: Action) -> str:
        seats = self._lobby.seats(self._visitor, game)
        if self._visitor.is_owner:
            check_owner(game, action, seats)
            return OWNER
        check_guest(game, action, frozenset() if game.deleted else seats)
        return min(seats)

    async def refresh(self) -> None:
        await self._table.refresh()

    async def sit(self, player: str) -> bool:
        return await self._lobby.sit(self._visitor, self._table, player)
