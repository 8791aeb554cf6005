from tests.browser.flows import claim, enter_tickets


def tap(pocket, *names):
    for name in names:
        pocket.tap(name)


def open_list(pocket):
    pocket.do(pocket.app.go_home)
    tap(pocket, "New game", "Edition:", "Any other box")


def define(pocket, name="Alpine"):
    open_list(pocket)
    pocket.tap("New edition")
    pocket.fill("Name of the edition", name)
    tap(pocket, "Route of 3", "5", "Done", "Save")


def test_every_part_is_saved_and_set_up_selects_it(pocket):
    open_list(pocket)
    pocket.tap("New edition")
    pocket.fill("Name of the edition", "Alpine")
    tap(pocket, "Trains for each player", "3", "0", "Done", "Route of 5", "No routes of 5", "Route of 7", "9", "Done")
    tap(pocket, "Add a bonus", "For each of something")
    pocket.fill("Name of the bonus", "Wolves")
    tap(pocket, "Points for Wolves", "Minus", "2", "Done", "Add a tie-break", "Fewest: Wolves")
    tap(pocket, "Move Fewest: Wolves up", "Save")
    pocket.see("Edition: Alpine (table's own)")
    pocket.restart()
    (saved,) = pocket.club.settings.own_editions
    assert (saved.trains, saved.pays) == (30, {1: 1, 2: 2, 3: 4, 4: 7, 6: 15, 7: 9})
    assert [(bonus.kind, bonus.name, bonus.points) for bonus in saved.bonuses] == [("each", "Wolves", -2)]
    assert saved.ladder == ("fewest:counts.wolves", "tickets")


def test_editing_and_deleting_never_change_an_old_game(pocket):
    define(pocket)
    tap(pocket, "Red", "Blue", "Start")
    claim(pocket, "Red", 3)
    pocket.tap("End game")
    enter_tickets(pocket, {"Red": [], "Blue": [4]})
    pocket.tap("Show the verdict")
    played = pocket.game
    assert [score.total for score in played.verdict.scores] == [5, 4]

    def stored():
        pocket.restart()
        return pocket.run(pocket.club.table(played.id)).game

    open_list(pocket)
    tap(pocket, "Edit Alpine", "Route of 3", "1", "Done", "Save")
    (edited,) = pocket.club.settings.own_editions
    assert (edited.key, edited.pays[3]) == (played.edition.key, 1)
    assert stored() == played

    open_list(pocket)
    tap(pocket, "Edit Alpine", "Delete this edition", "Keep it")
    assert pocket.club.settings.own_editions == (edited,)
    tap(pocket, "Delete this edition", "Delete", "Back")
    pocket.see("Edition: USA")
    assert stored() == played
    assert pocket.club.settings.own_editions == ()


def test_a_refused_save_loses_nothing(pocket):
    define(pocket)
    open_list(pocket)
    tap(pocket, "Start from a printed box", "Germany")
    pocket.see("The tie-break on passengers is left out.")
    pocket.fill("Name of the edition", "alpine")
    pocket.tap("Save")
    pocket.see("already has an edition called alpine")
    pocket.tap("OK")
    pocket.fill("Name of the edition", "Bavaria")
    pocket.tap("Save")
    alpine, bavaria = pocket.club.settings.own_editions
    assert alpine.key != bavaria.key
    assert bavaria.pays[7] == 18


def test_back_asks_only_when_it_would_lose_a_change(pocket):
    open_list(pocket)
    tap(pocket, "New edition", "Back")
    pocket.see("Your own editions")
    pocket.tap("New edition")
    pocket.fill("Name of the edition", "Alpine")
    pocket.back()
    pocket.see("Save your changes?")
    pocket.tap("Discard")
    pocket.see("Your own editions")
    assert pocket.club.settings.own_editions == ()


def test_two_pages_each_save_only_what_they_changed(pages):
    first, second = pages
    define(first)
    for page in pages:
        open_list(page)
        page.tap("Edit Alpine")
    tap(second, "Trains for each player", "3", "0", "Done", "Save")
    first.fill("Name of the edition", "Alps")
    first.tap("Save")
    assert [(own.name, own.trains) for own in first.club.settings.own_editions] == [("Alps", 30)]
