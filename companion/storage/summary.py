"""What a list of games needs to know about one, without opening it."""

from dataclasses import dataclass

from companion.rules.game import Game


@dataclass(frozen=True)
class Result:
    name: str  # Empty for a player who went by their colour.
    color: str
    total: int = 0
    rank: int = 0


@dataclass(frozen=True)
class Summary:
    id: str
    played_at: str
    edition: str
    results: tuple[Result, ...]
    finished: bool = False
    deleted: bool = False


def summarize(game: Game) -> Summary:
    """A claim leaves it as it was, so a tap in play writes only the game's own file."""
    if verdict := game.verdict:
        results = tuple(Result(s.player.name, s.player.color, s.total, s.rank) for s in verdict.scores)
    else:
        results = tuple(Result(player.name, player.color) for player in game.players)
    return Summary(game.id, game.played_at, game.edition.title, results, bool(verdict), game.deleted)
