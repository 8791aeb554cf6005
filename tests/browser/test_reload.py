def test_a_reload_keeps_what_is_being_entered_on_every_open_screen(any_phone):
    phone = any_phone
    for name in ("home-new-game", "color red", "color blue"):
        phone.tap(name)
    phone.fill("seating-name red", "de Vries")
    for name in ("box-chosen", "box-other", "own-new"):
        phone.tap(name)
    phone.fill("own-name", "Alpine")
    phone.tap("own-add-bonus")
    phone.tap("own-kind longest_path")
    phone.see("Points for Longest path")

    phone.reload()
    phone.tap("own-save")
    phone.see("Alpine (table's own)")
    phone.tap("setup-start")
    phone.see("de Vries, 0 points")
