import pytest

from companion.rules.entries import new_id
from tests.browser.flows import start_game
from tests.ui.pocket import Pocket


@pytest.fixture
def pocket(tmp_path):
    with Pocket(tmp_path / "data") as pocket:
        yield pocket


@pytest.fixture
def pages(tmp_path):
    """Two tabs of one server, both on a new game between Red and Blue."""
    with Pocket(tmp_path / "data", page_id=new_id(4)) as first:
        start_game(first, ["Red", "Blue"])
        with Pocket(first.folder, page_id=new_id(4), beside=first) as second:
            yield first, second
