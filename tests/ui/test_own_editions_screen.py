from tests.browser.flows import claim, enter_tickets


def tap(phone, *names):
    for name in names:
        phone.tap(name)


def open_list(phone):
    phone.do(phone.app.go_home)
    tap(phone, "New game", "Edition:", "Any other box")


def define(phone, name="Alpine"):
    open_list(phone)
    phone.tap("New edition")
    phone.fill("Name of the edition", name)
    tap(phone, "Route of 3", "5", "Done", "Save")


def test_every_part_is_saved_and_set_up_selects_it(phone):
    open_list(phone)
    phone.tap("New edition")
    phone.fill("Name of the edition", "Alpine")
    tap(phone, "Trains for each player", "3", "0", "Done", "Route of 5", "No routes of 5", "Route of 7", "9", "Done")
    tap(phone, "Add a bonus", "For each of something")
    phone.fill("Name of the bonus", "Wolves")
    tap(phone, "Points for Wolves", "Minus", "2", "Done", "Add a tie-break", "Fewest: Wolves")
    tap(phone, "Move Fewest: Wolves up", "Save")
    phone.see("Edition: Alpine (table's own)")
    phone.restart()
    (saved,) = phone.library.settings.own_editions
    assert (saved.trains, saved.pays) == (30, {1: 1, 2: 2, 3: 4, 4: 7, 6: 15, 7: 9})
    assert [(bonus.kind, bonus.name, bonus.points) for bonus in saved.bonuses] == [("each", "Wolves", -2)]
    assert saved.ladder == ("fewest:counts.wolves", "tickets")


def test_editing_and_deleting_never_change_an_old_game(phone):
    define(phone)
    tap(phone, "Red", "Blue", "Start")
    claim(phone, "Red", 3)
    phone.tap("End game")
    enter_tickets(phone, {"Red": [], "Blue": [4]})
    phone.tap("Show the verdict")
    played = phone.game
    assert [score.total for score in played.verdict.scores] == [5, 4]

    def stored():
        phone.restart()
        return phone.run(phone.library.session(played.id)).game

    open_list(phone)
    tap(phone, "Edit Alpine", "Route of 3", "1", "Done", "Save")
    (edited,) = phone.library.settings.own_editions
    assert (edited.key, edited.pays[3]) == (played.edition.key, 1)
    assert stored() == played

    open_list(phone)
    tap(phone, "Edit Alpine", "Delete this edition", "Keep it")
    assert phone.library.settings.own_editions == (edited,)
    tap(phone, "Delete this edition", "Delete", "Back")
    phone.see("Edition: USA")
    assert stored() == played
    assert phone.library.settings.own_editions == ()


def test_a_refused_save_loses_nothing(phone):
    define(phone)
    open_list(phone)
    tap(phone, "Start from a printed box", "Germany")
    phone.see("The tie-break on passengers is left out.")
    phone.fill("Name of the edition", "alpine")
    phone.tap("Save")
    phone.see("already has an edition called alpine")
    phone.tap("OK")
    phone.fill("Name of the edition", "Bavaria")
    phone.tap("Save")
    alpine, bavaria = phone.library.settings.own_editions
    assert alpine.key != bavaria.key
    assert bavaria.pays[7] == 18


def test_back_asks_only_when_it_would_lose_a_change(phone):
    open_list(phone)
    tap(phone, "New edition", "Back")
    phone.see("Your own editions")
    phone.tap("New edition")
    phone.fill("Name of the edition", "Alpine")
    phone.back()
    phone.see("Save your changes?")
    phone.tap("Discard")
    phone.see("Your own editions")
    assert phone.library.settings.own_editions == ()


def test_two_pages_each_save_only_what_they_changed(pages):
    first, second = pages
    define(first)
    for page in pages:
        open_list(page)
        page.tap("Edit Alpine")
    tap(second, "Trains for each player", "3", "0", "Done", "Save")
    first.fill("Name of the edition", "Alps")
    first.tap("Save")
    assert [(own.name, own.trains) for own in first.library.settings.own_editions] == [("Alps", 30)]
