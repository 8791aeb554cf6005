"""What a release has stored must open in every later one. Never edit a folder under tests/data/format-*."""

import asyncio
import shutil

import pytest

from companion.rules.game.entries import Tap
from companion.session.library import Library
from companion.storage.disk import DiskStore
from companion.storage.upgrades import FORMAT
from companion.wording import say
from tests.history.seasons import Home
from tests.known import DATA
from tests.ui.headless import HeadlessPhone

# Each game's entries, stage, route points, and the totals and places of every verdict that it was given.
FORMAT_1 = {
    "6ad8edb5012380bf": (29, "finished", [11, 8, 0], [[(28, 1), (24, 2), (12, 3)], [(28, 2), (24, 3), (29, 1)]]),
    "b1fc2232b81d36bf": (11, "finished", [60, 60], [[(90, 2), (90, 1)]]),
    "e680fc409cbaffb5": (9, "finished", [2, 0], [[(6, 1), (0, 2)]]),
    "0925065b60fd88fc": (8, "finished", [3, 0], [[(3, 1), (-2, 2)]]),
    "793ac898bd1ecc79": (4, "play", [10, 0], []),
}
FORMAT_2 = {
    "new-0": [(14, 2), (14, 1)],
    "new-1": [(4, 2), (19, 1)],
    "new-2": [(-4, 2), (12, 1)],
    "new-3": [(29, 1), (24, 2)],
    "new-4": [(21, 1), (0, 2)],
    "new-5": [(5, 1), (1, 2)],
    "new-6": [(4, 1), (2, 2)],
    "new-7": [(8, 1), (8, 2)],
}


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(DATA / "format-1", tmp_path / "data")


def fresh_verdicts(home):
    games = [home.game(summary.id) for summary in home.summaries() if summary.id.startswith("new-")]
    return {game.id: [(score.total, score.rank) for score in game.verdict.scores] for game in games}


def test_format_2_opens_whole_as_a_folder_and_as_a_backup(tmp_path):
    stored, restored = Home(shutil.copytree(DATA / "format-2", tmp_path / "stored")), Home(tmp_path / "restored")
    restored.restore((DATA / "backup-2.json").read_bytes())
    for home in (stored, restored):
        assert fresh_verdicts(home) == FORMAT_2 and len(home.summaries()) == len(FORMAT_1) + len(FORMAT_2)
        assert home.game("793ac898bd1ecc79").entries[-1].tap == Tap("0123456789ab", "f00d", "undo")
        assert say(home.game("new-0").verdict.ruling[0].reason) == "Ann and Bo are level on 14 points."
        assert [edition.name for edition in home.library.settings.own_editions] == ["Sunday rules"]
        assert home.library.notices == []
    assert stored.backup() == restored.backup()


def test_each_format_has_a_fixture():
    assert {path.name for path in DATA.glob("format-*")} == {f"format-{n}" for n in range(1, FORMAT + 1)}
    assert all((DATA / f"backup-{n}.json").exists() for n in range(1, FORMAT + 1))


def test_format_1_opens_whole(folder):
    async def opened():
        library = await Library.open(DiskStore(folder))
        return library, {summary.id: (await library.session(summary.id)).game for summary in await library.summaries()}

    library, games = asyncio.run(opened())
    assert library.notices == []
    assert {
        key: (
            len(game.entries),
            game.stage,
            [holding.route_points for holding in game.position.holdings.values()],
            [[(score.total, score.rank) for score in verdict.scores] for _, verdict in game.verdicts],
        )
        for key, game in games.items()
    } == FORMAT_1
    assert [key for key, game in games.items() if game.deleted] == ["e680fc409cbaffb5"]
    assert (games["6ad8edb5012380bf"].note, games["6ad8edb5012380bf"].played_at[:10]) == ("Close one", "2026-03-01")
    assert [edition.name for edition in library.settings.own_editions] == ["Sunday rules"]
    assert [(renaming.old, renaming.new) for renaming in library.settings.renamings] == [("Zoë", "Zoë K")]


def test_format_1_plays_on_and_shows_its_verdicts(folder):
    with HeadlessPhone(folder) as phone:
        phone.tap("redo")
        phone.see("美咲, 15 points")
        phone.go("game/b1fc2232b81d36bf")
        phone.see("Decided by tie-break: Tickets completed")
        phone.go("game/6ad8edb5012380bf")
        phone.see("Before: 美咲 won.")
