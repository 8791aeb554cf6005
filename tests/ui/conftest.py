import pytest

from companion.rules.game.entries import new_id
from tests.browser.flows import start_game
from tests.ui.headless import HeadlessPhone


@pytest.fixture
def phone(tmp_path):
    with HeadlessPhone(tmp_path / "data") as phone:
        yield phone


@pytest.fixture
def pages(tmp_path):
    """Two tabs of one server, both on a new game between Red and Blue."""
    with HeadlessPhone(tmp_path / "data", page_id=new_id(4)) as first:
        start_game(first, ["Red", "Blue"])
        with HeadlessPhone(first.folder, page_id=new_id(4), beside=first) as second:
            yield first, second
