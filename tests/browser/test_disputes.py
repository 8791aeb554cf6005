from PIL import Image

from companion.drawing import layout_for
from tests.browser.flows import claim, start_game
from tests.browser.harness import BOUNCE


def answer(phone, question, name):
    """Reads the question first, as a person would. An answer that comes at once is taken for a bounce."""
    phone.see(question)
    phone.page.wait_for_timeout(BOUNCE * 1000)
    phone.tap(name)


def middle_of_route(a, b, top=104, size=(360, 404)):
    layout = layout_for("usa", *size)
    run, scale = layout.runs[a, b], layout.scale_in(*size)
    x, y = run.curve.at((run.start + run.end) / 2)
    return (size[0] + (2 * x - layout.width) * scale) / 2, top + (size[1] + (2 * y - layout.height) * scale) / 2


def shared_picture(phone, text):
    phone.tap("Share")
    with phone.page.expect_download() as download:
        phone.tap("Save picture")
    phone.page.evaluate("navigator.clipboard.writeText = async (text) => (window.copied = text); undefined")
    phone.tap("Copy text")
    phone.see("Copied.")
    assert text in phone.page.evaluate("window.copied")
    phone.back()
    phone.see_no("Copy text")
    return Image.open(download.value.path()).convert("RGB")


def settles_a_tie_within_its_taps(phone):
    for name in ("Settle a tie", "Red", "Blue", "Settle it"):
        phone.tap(name)
    answer(phone, "did Red complete", "3")
    answer(phone, "did Blue complete", "4")
    phone.see("Blue wins")
    on_tickets = phone.taps
    assert on_tickets <= 8

    phone.back()
    answer(phone, "did Blue complete", "3")
    answer(phone, "Who holds the Longest Path card?", "Red holds it")
    phone.see("Red wins")
    assert phone.taps - on_tickets - 1 <= 2  # One of them gave Blue's count again.

    phone.tap("Measure a path")
    phone.see("Tap each of Red’s routes")
    phone.page.wait_for_timeout(BOUNCE * 1000)
    phone.tap_at(*middle_of_route("Calgary", "Winnipeg"))
    phone.see("Red’s longest path: 6 trains")
    phone.back()
    answer(phone, "Longest paths on the map: Red 6.", "Done")


def recounts_and_amends(phone):
    for name in ("Recount", "Marker of Blue", "3", "3", "Next figure", "3", "2", "Compare"):
        phone.tap(name)
    phone.see("route of 4 was never entered")
    phone.tap("Add a route of 4")
    phone.see("The board and the app agree")
    phone.tap("Show the verdict")
    phone.see("Blue wins")
    phone.see("Before: Red won. Red 29, Blue 26.")


def test_a_table_settles_every_kind_of_doubt(any_phone):
    phone = any_phone
    settles_a_tie_within_its_taps(phone)

    start_game(phone)
    claim(phone, "Red", 6, 3)
    claim(phone, "Blue", 5, 4)
    for name in ("End game", "Next: Red’s tickets", "Next: Blue’s tickets"):
        phone.tap(name)
    phone.see("Next: Bonuses")
    for name in ("Ticket of 9", "Completed", "Next: Bonuses", "Holds the card: Red", "Show the verdict"):
        phone.tap(name)
    phone.see("Red wins")

    phone.tap("Replay the reveal")
    phone.see("Blue has 17")
    phone.tap("Turn over")
    phone.see("Blue takes the lead by 7.")
    phone.tap("Skip")

    phone.tap("Does it matter?")
    phone.tap("If Blue shared the Longest Path card")
    phone.see("It matters")
    phone.see("Blue 36")
    phone.back()
    phone.see("Red wins")

    recounts_and_amends(phone)

    phone.tap("Amend")
    phone.tap("Step: Red’s tickets")
    phone.tap("Ticket of 5")
    phone.tap("Completed")
    phone.tap("Show the verdict")
    phone.see("Red wins")
    phone.see("Before: Blue won. Blue 33, Red 29.")

    picture = shared_picture(phone, "Red wins with 34 points, 1 ahead of Blue")
    assert (picture.width, picture.getpixel((600, 60))) == (1200, (0xC9, 0x30, 0x2C))  # The winner's token.
    assert phone.page_errors == []
