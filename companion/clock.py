"""Times are stored as ISO 8601 in UTC, which sorts as text, and shown as days on this device's clock."""

from contextlib import suppress
from datetime import UTC, date, datetime


def stamp(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds")


def now() -> str:
    return stamp(datetime.now(UTC))


def instant(moment: str) -> datetime:
    found = datetime.fromisoformat(moment)
    return found.replace(tzinfo=found.tzinfo or UTC)


def local(moment: str) -> datetime:
    with suppress(OverflowError, OSError, ValueError):  # The system knows no zone for a far-off year.
        return instant(moment).astimezone()
    return instant(moment)


def moved_to(moment: str, day: date) -> str:
    """The same time of day, so that the games of one evening keep their order."""
    return stamp(datetime.combine(day, local(moment).time()))
