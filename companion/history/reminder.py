"""When to ask for a backup."""

from datetime import datetime, timedelta

from companion.clock import instant
from companion.storage.index import Recent

GAMES, PATIENCE = 3, timedelta(days=14)
_AN_EVENING = timedelta(hours=12)


def backup_due(recent: Recent, backed_up_at: str, now: datetime) -> bool:
    """After the first game, then after a few more or a while with one. Never while a game is being played."""
    latest = recent.finished[0].played_at if recent.finished else ""
    begun = (now - instant(game.played_at) for game in recent.unfinished if game.played_at > latest)
    if any(abs(ago) < _AN_EVENING for ago in begun):
        return False
    # A game's own date is no guide, since an old one may have been imported, amended or redated today.
    since = [at for at, _ in recent.changed if backed_up_at < at]
    return bool(since) and (not backed_up_at or len(since) >= GAMES or now - instant(since[-1]) > PATIENCE)
