"""When to ask for a backup."""

from datetime import datetime, timedelta

from companion.history.dates import instant
from companion.storage.index import Recent

GAMES, PATIENCE = 3, timedelta(days=14)
_AN_EVENING = timedelta(hours=12)


def backup_due(recent: Recent, backed_up_at: str, now: datetime) -> bool:
    """After the first game, then after a few more or a while with one. Never while a game is being played."""
    latest = recent.finished[0].played_at if recent.finished else ""
    if any(game.played_at > latest and now - instant(game.played_at) < _AN_EVENING for game in recent.unfinished):
        return False
    since = [game for game in recent.finished if backed_up_at < game.played_at and instant(game.played_at) <= now]
    return bool(since) and (not backed_up_at or len(since) >= GAMES or now - instant(since[-1].played_at) > PATIENCE)
