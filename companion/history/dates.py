"""Times are stored in UTC, and shown as days on this device's clock."""

from contextlib import suppress
from datetime import UTC, date, datetime


def instant(moment: str) -> datetime:
    found = datetime.fromisoformat(moment)
    return found.replace(tzinfo=found.tzinfo or UTC)


def local(moment: str) -> datetime:
    with suppress(OverflowError, OSError, ValueError):  # The system knows no zone for a far-off year.
        return instant(moment).astimezone()
    return instant(moment)


def day_text(moment: str) -> str:
    day = local(moment)
    return f"{day.day} {day:%b} {day.year}"


def day_and_time(moment: str) -> str:
    return f"{day_text(moment)}, {local(moment):%H:%M}"


def month_text(day: date) -> str:
    return f"{day:%B} {day.year}"


def moved_to(moment: str, day: date) -> str:
    """The same time of day, so that the games of one evening keep their order."""
    return datetime.combine(day, local(moment).time()).astimezone(UTC).isoformat(timespec="milliseconds")
