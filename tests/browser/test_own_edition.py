from tests.browser.flows import claim, enter_tickets


def test_a_tables_own_edition_from_set_up_to_verdict(any_phone):
    phone = any_phone
    for name in ("New game", "Edition:", "Any other box", "New edition"):
        phone.tap(name)
    phone.fill("Name of the edition", "Alpine")
    phone.tap("Route of 3")
    phone.see("Points for a route of 3")  # Until then, "5" names other buttons.
    for name in ("5", "Done", "Add a bonus", "For the most of something"):
        phone.tap(name)
    phone.fill("Name of the bonus", "Goats")
    phone.tap("Save")
    phone.see("Alpine (table's own)")
    for name in ("Red", "Blue", "Start"):
        phone.tap(name)
    claim(phone, "Red", 3)
    claim(phone, "Blue", 4)
    phone.tap("End game")
    enter_tickets(phone, {"Red": [], "Blue": []})
    phone.tap("Goats: Red")
    phone.see("From 0 to 999")
    for name in ("2", "Done", "Show the verdict"):
        phone.tap(name)
    phone.see("Red wins with 15 points")
