import pytest


@pytest.mark.parametrize(("button", "seconds"), [(None, 6), (("Redo", print), 12)])
def test_a_toast_goes_by_itself(phone, button, seconds):
    phone.do(phone.app.say, "Undone.", button)
    phone.see("Undone.")
    for _ in range(seconds):
        phone.run(phone.app.idle_second())
    phone.see_no("Undone.")
