from datetime import UTC, datetime

import pytest

from companion.history.reminder import backup_due
from companion.storage.index import Recent
from companion.storage.summary import Summary

NOW = datetime(2026, 3, 30, 20, tzinfo=UTC)


def games(days):
    return tuple(Summary(day, f"2026-03-{day}:00:00+00:00", "USA", "usa", ()) for day in days)


@pytest.mark.parametrize(
    ("finished", "unfinished", "backup", "due"),
    [
        ([], [], "", False),
        (["30T19"], [], "", True),
        (["30T18"], ["30T19"], "", False),
        (["20T18"], ["21T19"], "", True),
        (["29T19"], [], "2026-03-30", False),
        (["29T19", "28T19"], [], "2026-03-01", False),
        (["29T19", "28T19", "27T19"], [], "2026-03-01", True),
        (["02T19"], [], "2026-03-01", True),
    ],
)
def test_when_a_backup_is_due(finished, unfinished, backup, due):
    assert backup_due(Recent(games(unfinished), games(finished)), backup, NOW) == due
