"""A game as one phone has it: without other seats' tickets, and with every change checked."""

from collections.abc import Awaitable, Callable
from functools import partial

from companion.errors import CompanionError
from companion.rules.game.entries import OWNER, Redo, Stage, Tap, Undo
from companion.rules.game.replay import Game
from companion.rules.model import Action
from companion.session.local import LocalSession
from companion.session.sharing.keys import Keys
from companion.session.sharing.lobby import Lobby
from companion.session.sharing.permissions import Forbidden, NotAllowed, check_guest, check_owner
from companion.session.sharing.seats import Held, Visitor, held
from companion.session.sharing.secrets import seen_by


class WouldReveal(CompanionError):
    """These actions would show everyone's tickets, which the owner must confirm first."""

    def __init__(self, session: "SeatedSession", confirm: Callable[[], Awaitable[Game]]) -> None:
        super().__init__(NotAllowed("unconfirmed"))
        self.session, self.confirm = session, confirm


class SeatedSession:
    """A `GameSession` whose author and permissions come from the seats that a visitor holds."""

    def __init__(self, whole: LocalSession, lobby: Lobby, visitor: Visitor) -> None:
        if visitor.game not in (None, whole.game.id):
            raise Forbidden("other_game")
        self.listeners = whole.listeners
        self._whole, self._lobby, self._visitor = whole, lobby, visitor
        self._skipping = False
        self._seen: tuple[Game, Keys, Game] | None = None

    @property
    def seats(self) -> frozenset[str]:
        return self._lobby.seats(self._visitor, self._whole.game)

    def holds(self, player: str) -> bool:
        return player in self.seats

    def held(self, player: str) -> Held:
        """Found from the whole game, since tickets that this phone is not sent also hold a seat."""
        return held(self._whole.game, self._lobby.invitation(self._whole.game.id), player)

    @property
    def author(self) -> str:
        return OWNER if self._visitor.is_owner else min(self.seats, default="")

    @property
    def game(self) -> Game:
        whole, keys = self._whole.game, self._lobby.keys
        if not (self._seen and self._seen[0] is whole and self._seen[1] is keys):
            self._seen = whole, keys, seen_by(whole, self.seats)
        return self._seen[2]

    @property
    def public(self) -> Game:
        return self._lobby.public.of(self._whole.game)

    @property
    def reveal(self) -> int | None:
        if self._whole.reveal is None:
            self._skipping = False
        return None if self._skipping else self._whole.reveal

    def show_reveal(self, step: int | None) -> None:
        """A guest may only skip it, on their own phone."""
        if self._visitor.is_owner:
            self._whole.show_reveal(step)
        elif step is None:
            self._skipping = True
        else:
            raise Forbidden("host_only")

    async def record(self, *actions: Action, tap: Tap | None = None, confirmed: bool = False) -> Game:
        def permit(game: Game, action: Action) -> str:
            author = self._permit(game, action)
            if self._visitor.is_owner and not confirmed and self._reveals_others(game, action):
                raise WouldReveal(self, partial(self.record, *actions, tap=tap, confirmed=True))
            return author

        await self._whole.record(*actions, tap=tap, permit=permit)
        return self.public

    def accepts(self, *actions: Action) -> bool:
        return self._whole.accepts(*actions, permit=self._permit)

    def _permit(self, game: Game, action: Action) -> str:
        seats = self._lobby.seats(self._visitor, game)
        if self._visitor.is_owner:
            check_owner(game, action, seats)
            return OWNER
        check_guest(game, action, frozenset() if game.deleted else seats)
        return min(seats)

    def _reveals_others(self, game: Game, action: Action) -> bool:
        if game.revealed or not isinstance(action, Stage | Undo | Redo):
            return False
        everyone = {*game.position.holdings, *game.ticket_owners.values()}
        return not everyone <= self._lobby.seats(self._visitor, game) and game.supposing(action).revealed

    async def refresh(self) -> None:
        await self._whole.refresh()

    async def sit(self, player: str) -> bool:
        return await self._lobby.sit(self._visitor, self._whole, player)
