"""Settle a tie with paths traced on the map, on the real screens."""

from companion.rules.model import PATH
from tests.browser.flows import taps
from tests.ui.test_disputes import mark
from tests.ui.test_drafts import reload
from tests.ui.test_measure_game import drag


def measure_four_against_six(phone):
    taps(phone, "home-settle", "color red", "color blue", "settle-begin", "3", "3", "settle-not-sure")
    drag(phone, ("Denver", "Omaha"))
    phone.see("Red: a path of 4, 7 points and 4 trains traced")
    phone.tap("measure-color blue")
    mark(phone, "Calgary – Winnipeg")
    phone.back()


def test_the_measured_answer_comes_first(phone):
    measure_four_against_six(phone)
    assert next(b.label for b in phone.buttons() if "hold" in b.label) == "As measured: Blue holds it"
    phone.tap("settle-as-measured")
    phone.see("Blue wins")
    phone.see_no("As traced")


def test_an_answer_against_the_measuring_is_doubted_in_the_shared_ruling_too_and_one_tap_changes_it(phone):
    measure_four_against_six(phone)
    phone.tap("settle-holders red")
    reload(phone)
    phone.see("Red wins")
    phone.tap("settle-share")
    phone.see("As traced, Red’s path is 4 against 6 for Blue.")
    phone.see("The table’s word stands, but as measured Blue would win.")
    taps(phone, "close", "settle-take-measured")
    phone.see("Blue wins")
    phone.see_no("As traced")


def test_scoring_the_finished_game_takes_the_traced_routes_along(phone):
    measure_four_against_six(phone)
    taps(phone, "settle-as-measured", "settle-score")
    reload(phone)
    phone.see("The routes traced for Red and Blue come along.")
    phone.tap("setup-start")
    phone.see("Are these all of Red’s routes?")
    taps(phone, "hand-back-extent all", "hand-back-extent path")
    phone.see("Final scoring")
    red, blue = phone.game.position.holdings.values()
    assert (red.named, blue.named, blue.counts) == ((("Denver", "Omaha", 4),), (), {PATH: 6})


def test_another_board_starts_without_them(phone):
    measure_four_against_six(phone)
    taps(phone, "settle-as-measured", "settle-score", "box-chosen", "box-item europe")
    phone.see_no("come along")
    phone.tap("setup-start")
    phone.see("Final scoring")
