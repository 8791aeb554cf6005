import pytest

from companion.reference import pages
from companion.rules.edition import editions
from tests.browser.flows import start_game


@pytest.mark.parametrize("name", ["USA", "Europe", "India", "London"])
def test_every_page_is_drawn_for_the_game_in_play(pocket, name):
    start_game(pocket, edition=name)
    for page in pages(pocket.game.edition).values():
        pocket.go(f"rules/{page.key}")
        pocket.see(page.lead)
        pocket.see(f"Edition: {name}")
        pocket.back()


def test_the_rules_follow_the_box_being_set_up(pocket):
    for name in ("New game", "Edition:", "New York, 2 to", "Rules", "Setting up"):
        pocket.tap(name)
    pocket.see("2 to 4 players, with 15 taxis each.")


def test_reading_another_box_leaves_the_game_alone(pocket):
    start_game(pocket)
    pocket.go("rules")
    pocket.see_no("Stations")
    for name in ("Ties", "Edition: USA", "Europe"):
        pocket.tap(name)
    pocket.see("fewest stations")
    pocket.tap("All the rules")
    pocket.see("Can one station borrow two routes?")
    pocket.back()
    assert pocket.game.edition == editions()["usa"]


def test_an_unknown_topic_shows_the_list(pocket):
    pocket.go("rules/no-such-rule")
    pocket.see("What tables argue about")


def test_a_search_with_no_result_offers_the_list_again(pocket):
    pocket.tap("Rules")
    pocket.fill("Search", "zeppelin")
    pocket.see("Nothing on that")
    pocket.tap("Show all the rules")
    pocket.see("Teach it in five minutes")


def test_an_answer_in_the_list_says_when_it_is_only_the_base_games(pocket):
    pocket.tap("Rules")
    pocket.see_no("Base game: ")
    pocket.tap("Edition:")
    pocket.tap("Nordic Countries")
    pocket.see("Base game: Face up, no.")
