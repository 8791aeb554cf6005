import psutil

from tests.browser.flows import start_game


def test_a_page_without_its_server_says_so_takes_no_taps_and_recovers(phone, server):
    start_game(phone)
    phone.tap("claim red 3")
    phone.see("Red, 4 points")
    claim = phone.locate("claim red 6")

    # A server that falls silent leaves the socket open, so a tap that got through would count later.
    process = psutil.Process(server.process.pid)
    process.suspend()
    phone.see("Connection lost")
    phone.page.keyboard.press("Escape")
    phone.page.keyboard.press("Escape")
    phone.page.touchscreen.tap(*claim)
    process.resume()
    phone.see_no("Connection lost")
    phone.tap("claim red 1")
    phone.see("Red, 5 points")

    server.stop()
    phone.see("Connection lost")
    server.start()
    phone.see_no("Connection lost")
    phone.wait_for_app().tap("claim red 2")
    phone.see("Red, 7 points")

    phone.back()
    phone.see("New game")
    assert phone.failed_requests == phone.page_errors == []
