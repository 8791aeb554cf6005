"""Stored times, as people read them where the app runs."""

from companion.history.dates import day_text, local


def day_and_time(moment: str) -> str:
    return f"{day_text(moment)}, {local(moment):%H:%M}"
