import pytest

from tests.ui.pocket import Pocket


@pytest.fixture
def pocket(tmp_path):
    with Pocket(tmp_path / "data") as pocket:
        yield pocket
