"""Stored times, as people read them where the app runs."""

from datetime import datetime


def local(moment: str) -> datetime:
    stored = datetime.fromisoformat(moment)
    try:
        return stored.astimezone()
    except (OverflowError, OSError, ValueError):  # Outside the years that this system's zones cover.
        return stored


def day(moment: str) -> str:
    return f"{local(moment).day} {local(moment):%b %Y}"


def day_and_time(moment: str) -> str:
    return f"{day(moment)}, {local(moment):%H:%M}"
