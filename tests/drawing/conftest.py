import pytest

from companion.drawing import layout_for
from companion.resources import ASSETS

BOARDS = sorted(path.stem for path in (ASSETS / "boards").glob("*.json"))
PHONE = {"upright": (360, 430), "turned": (480, 300)}


@pytest.fixture(params=BOARDS)
def board(request):
    return request.param


@pytest.fixture(params=PHONE)
def area(request):
    return PHONE[request.param]


@pytest.fixture
def layout(board, area):
    return layout_for(board, *area)


@pytest.fixture
def scale(layout, area):
    return layout.scale_in(*area)
