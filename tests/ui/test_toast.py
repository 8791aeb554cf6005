import pytest


@pytest.mark.parametrize(("button", "seconds"), [(None, 6), (("Redo", print), 12)])
def test_a_toast_goes_by_itself(pocket, button, seconds):
    pocket.do(pocket.app.say, "Undone.", button)
    pocket.see("Undone.")
    for _ in range(seconds):
        pocket.run(pocket.app.idle_second())
    pocket.see_no("Undone.")
