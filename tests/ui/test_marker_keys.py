import pytest

from companion.ui.scoring.marker_keys import MarkerKeys


@pytest.mark.parametrize(
    ("before", "pressed", "marker"),
    [
        (None, "+4", 104),
        (None, "4+", 104),
        (None, "+04", 104),
        (None, "104", 104),
        (None, "+104", 104),
        (None, "+12", 112),
        (None, "1+2", 112),
        (None, "12+", 112),
        (None, "+", 100),
        (None, "++", None),
        (None, "+4+", 4),
        (None, "104+", 4),
        (None, "+12<", 101),
        (None, "+4<5", 105),
        (None, "+4<<", None),
        (None, "1045", 104),
        (None, "0", 0),
        (58, "+", 158),
        (58, "+4", 104),
        (58, "<", 5),
        (104, "+", 4),
        (104, "+5", 105),
        (104, "72", 72),
    ],
)
def test_the_lap_counts_wherever_it_comes_among_the_digits(before, pressed, marker):
    keys = MarkerKeys(before)
    for key in pressed:
        keys = keys.lap() if key == "+" else keys.erase() if key == "<" else keys.digit(int(key))
    assert keys.marker == marker
