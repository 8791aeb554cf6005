def test_a_reload_keeps_what_is_being_entered_on_every_open_screen(any_phone):
    phone = any_phone
    for name in ("New game", "Red", "Blue"):
        phone.tap(name)
    phone.fill("Red’s name", "de Vries")
    for name in ("Edition:", "Any other box", "New edition"):
        phone.tap(name)
    phone.fill("Name of the edition", "Alpine")
    phone.tap("Add a bonus")
    phone.tap("Longest path")
    phone.see("Points for Longest path")

    phone.reload()
    phone.tap("Save")
    phone.see("Alpine (table's own)")
    phone.tap("Start")
    phone.see("de Vries, 0 points")
