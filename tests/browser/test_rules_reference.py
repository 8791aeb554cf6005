from tests.browser.flows import start_game


def test_the_rules_are_two_taps_from_play_and_can_be_searched(any_phone):
    phone = any_phone
    start_game(phone, edition="Europe")
    phone.tap("Rules")
    phone.tap("Double routes")
    phone.see("With 2 or 3 players, the first claim closes the other track")
    phone.back()
    phone.fill("Search the rules", "station bridge")
    phone.tap("Can a station bridge the longest path?")
    phone.see("Red's path is 4.")
