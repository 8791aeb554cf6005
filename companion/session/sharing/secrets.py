"""The one place where a game loses the tickets that a phone may not be sent."""

from collections.abc import Collection
from dataclasses import replace

from companion.rules.game.replay import Game


def seen_by(game: Game, seats: Collection[str]) -> Game:
    """Until the reveal, the game without the tickets of any other seat."""
    hidden = {key for key in game.secrets if game.ticket_owners[key] not in seats}
    return replace(game, entries=tuple(e for e in game.entries if e.id not in hidden)) if hidden else game


class PublicCopy:
    """A game as no seat sees it. Every phone is given the same copy, so that it is replayed only once."""

    _last: tuple[Game, Game] | None = None

    def of(self, game: Game) -> Game:
        if not (self._last and self._last[0] is game):
            self._last = game, seen_by(game, ())
        return self._last[1]
