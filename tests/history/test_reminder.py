import shutil
from datetime import UTC, datetime

import pytest

from companion.history.reminder import backup_due
from companion.rules.game.entries import Dated
from companion.rules.model.edition import EditionName
from companion.storage.index import Recent
from companion.storage.summary import Summary
from tests.history.seasons import Home, season

NOW = datetime(2026, 3, 30, 20, tzinfo=UTC)


def games(days):
    return tuple(Summary(day, f"2026-03-{day}:00:00+00:00", EditionName("usa", "USA"), ()) for day in days)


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
    changed = tuple((game.played_at, game.id) for game in games(finished))
    assert backup_due(Recent(games(unfinished), games(finished), changed=changed), backup, NOW) == due


@pytest.fixture
def clock(monkeypatch):
    """The day of March on which the index thinks that it is."""
    days = ["01"]
    monkeypatch.setattr("companion.storage.index.now", lambda: f"2026-03-{days[-1]}T12:00:00+00:00")
    return days


def test_games_count_from_when_they_came_or_changed_here_whatever_their_date(tmp_path, clock):
    home, (*latest, old, older, oldest) = Home(tmp_path), season(25)

    def due(backed_up):
        home.summaries()
        return backup_due(home.recent(), f"2026-03-{backed_up}", NOW)

    home.add(*latest)
    assert not due("20")
    clock.append("21")
    home.add(old, older)
    assert not due("20")
    home.add(oldest)
    assert due("20") and not due("22")
    clock.append("23")
    for game, year in zip(latest[:3], (2001, 2002, 2099), strict=True):
        home.record(game.id, Dated(f"{year}-01-01T12:00:00+00:00"))
    assert due("22") and not due("24")
    clock.append("25")
    shutil.rmtree(tmp_path / "index")
    assert due("24")
