"""What is being entered outlasts a reload, and a bad draft is ignored."""

import copy
import json
import random
from dataclasses import replace
from unittest.mock import patch

import flet as ft
import pytest

from companion.rules.edition import editions
from companion.rules.own_edition import own_edition
from companion.ui.browser import Browser, KeptScreen
from tests.ui.test_disputes import mark, tap


def kept_trail(pocket):
    return json.loads(json.dumps(pocket.app.trail.for_reload))


def reload(pocket, trail=None):
    trail = trail or kept_trail(pocket)

    async def greet(browser):
        browser.trail = [KeptScreen(*kept) for kept in trail]

    with patch.object(Browser, "greet", greet):
        pocket.restart()


def fields(pocket):
    return [control for control in pocket.controls() if isinstance(control, ft.TextField)]


def shown(pocket):
    buttons = [(button.label, button.selected, button.disabled) for button in pocket.buttons()]
    return pocket.app.trail.routes[:], pocket.app.trail.depth, pocket.text(), buttons, [f.value for f in fields(pocket)]


def setting_up(pocket):
    tap(pocket, "New game", "Edition:", "Europe", "Options", "Longest path", "Later starter", "Done")
    tap(pocket, "More colours", "Blue", "Red", "Pink")
    pocket.fill("Blue’s name", "de Vries")
    pocket.fill("Red’s name", "Zoë")
    pocket.tap("Red")


def measuring(pocket):
    tap(pocket, "Measure a path", "Edition:", "London", "Red")
    mark(pocket, "Big Ben – Waterloo")
    tap(pocket, "Add a colour", "Blue", "Check a ticket", "List by city", "Big Ben", "List by city", "Waterloo")


def settling(pocket):
    tap(pocket, "Settle a tie", "Edition:", "Europe", "Green", "Red", "Blue", "Settle it", *"333111", "Red")


def measuring_for_a_tie(pocket):
    tap(pocket, "Settle a tie", "Red", "Blue", "Settle it", "3", "3", "Measure a path")
    mark(pocket, "Denver – Omaha")


def writing_an_edition(pocket):
    tap(pocket, "New game", "Red", "Edition:", "Any other box", "Start from a printed box", "Europe")
    pocket.fill("Name of the edition", "Alpine ")
    tap(pocket, "Add a bonus", "For the most of something", "Add a tie-break", "Most: unnamed bonus")


def searching_the_rules(pocket):
    pocket.go("rules")
    tap(pocket, "Edition:", "Europe")
    pocket.fill("Search the rules", "station")


WORK = [setting_up, measuring, settling, measuring_for_a_tie, writing_an_edition, searching_the_rules]


@pytest.mark.parametrize("work", WORK)
def test_a_reload_shows_the_same_screen(pocket, work):
    work(pocket)
    before = shown(pocket)
    reload(pocket)
    assert shown(pocket) == before


def test_a_set_up_starts_with_all_that_was_chosen_before_the_reload(pocket):
    setting_up(pocket)
    edition = pocket.app.trail.top.edition
    assert edition != editions()["europe"]
    reload(pocket)
    tap(pocket, "Red", "Start")
    assert pocket.game.edition == edition
    assert [player.label for player in pocket.game.players] == ["de Vries", "Pink", "Zoë"]


def test_a_set_up_keeps_its_players_when_its_edition_is_gone(pocket):
    own = own_edition("Attic", 30, {1: 1}, [], [])
    pocket.run(pocket.club.change_settings(lambda settings: replace(settings, own_editions=(own,))))
    tap(pocket, "New game", "Edition:", "Attic", "Red", "Blue")
    pocket.run(pocket.club.change_settings(lambda settings: replace(settings, own_editions=())))
    reload(pocket)
    pocket.tap("Start")
    assert (pocket.game.edition.key, len(pocket.game.players)) == ("usa", 2)


def test_an_edition_typed_before_the_reload_is_still_unsaved(pocket):
    writing_an_edition(pocket)
    reload(pocket)
    pocket.back()
    pocket.see("Save your changes?")
    tap(pocket, "Close", "Remove this bonus", "Save")
    pocket.see("Alpine (table's own)")
    pocket.see("Red’s name")


def test_marks_made_after_a_reload_still_reach_the_tie(pocket):
    measuring_for_a_tie(pocket)
    reload(pocket)
    mark(pocket, "Chicago – Omaha")
    pocket.back()
    pocket.see("Who holds the Longest Path card?")
    pocket.see("Longest paths on the map: Red 8.")


@pytest.mark.parametrize("between", [lambda pocket: None, reload, lambda pocket: pocket.tap("Green")])
def test_undo_brings_back_the_marks_that_another_box_cleared(pocket, between):
    measuring(pocket)
    pocket.back()
    tap(pocket, "Edition:", "Europe")
    pocket.see("Cleared the marks on London.")
    between(pocket)
    pocket.tap("Undo")
    if pocket.shows("Whose trains?"):
        pocket.tap("Red")
    pocket.see("Red, path of 1")


def test_marks_on_another_board_are_not_quoted_in_a_tie(pocket):
    measuring_for_a_tie(pocket)
    for _ in range(4):
        pocket.back()
    tap(pocket, "Edition:", "Europe", "Settle it", *"3311")
    pocket.see("Who holds the Longest Path card?")
    pocket.see_no("Longest paths on the map")


def test_scoring_the_finished_game_keeps_the_box_the_colours_and_their_order(pocket):
    tap(pocket, "Settle a tie", "Edition:", "Europe", "Options", "Later starter", "Done", "Pink", "Blue", "Settle it")
    tap(pocket, *"3311", "Both hold it", "3rd", "1st", "Score the finished game")
    reload(pocket)
    pocket.tap("Start")
    assert pocket.game.edition == editions()["europe"].with_house_tiebreak("later_seat")
    assert [player.color for player in pocket.game.players] == ["blue", "pink"]
    assert pocket.game.stage == "scoring"


def test_the_line_about_a_tied_path_has_room_for_its_words(pocket):
    tap(pocket, "Measure a path", "Red")
    mark(pocket, "Denver – Omaha")
    tap(pocket, "Add a colour", "Blue")
    mark(pocket, "Denver – Helena")
    line = "Red and Blue tie for the longest path, with 4 trains each."
    assert [c.max_lines for c in pocket.controls() if isinstance(c, ft.Text) and c.value == line] == [2]
    tap(pocket, "Add a colour", "Green")
    mark(pocket, "Chicago – Omaha")
    pocket.tap("3 colours tie for the longest path, with 4 trains each.")
    pocket.see("Red, Blue and Green tie")


def test_no_name_field_forces_capitals(pocket):
    setting_up(pocket)
    assert {field.capitalization for field in fields(pocket)} == {None}


RUBBISH = [None, True, -1, 0, 10**30, 1.5, "", "usa", "red", "a/b", "\udc80", "x" * 500, [], {}, [[]], ["red", "red"]]


def places_in(value):
    """Each container and key, at any depth."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


def spoiled(trail, chance):
    trail = copy.deepcopy(trail)
    kept = chance.choice([kept for kept in trail if kept[1]])
    holder, key = chance.choice([(kept, 1), *places_in(kept[1])])
    how = chance.random()
    if how < 0.15 and holder is not kept:
        del holder[key]
    elif how < 0.3 and isinstance(holder, list) and holder is not kept:
        holder.append(holder[key])
    else:
        holder[key] = chance.choice([value for value in RUBBISH if how < 0.5 or type(value) is type(holder[key])])
    return trail


@pytest.mark.parametrize("work", WORK)
def test_a_spoiled_draft_never_breaks_a_screen(pocket, work):
    work(pocket)
    trail, chance = kept_trail(pocket), random.Random(1)
    for _ in range(8):
        reload(pocket, spoiled(trail, chance))
        assert pocket.app.trail.routes == [route for route, _ in trail]
        pocket.back()


@pytest.mark.parametrize(
    ("work", "old", "new"),
    [
        (setting_up, '"pink"', '"blue"'),
        (setting_up, "later_seat", "tickets"),
        (setting_up, "de Vries", r"\udc80"),
        (measuring, "Waterloo", "Denver"),
        (settling, '["red", 3]', '["red", -3]'),
        (settling, '"stations", "figures"', '"tickets", "figures"'),
        (writing_an_edition, '"key": "own-', '"key": "usa'),
        (writing_an_edition, '"most:', '"most:gone'),
    ],
)
def test_a_draft_that_no_taps_could_make_is_ignored_whole(pocket, work, old, new):
    work(pocket)
    *below, (route, draft) = kept_trail(pocket)
    assert old in json.dumps(draft)
    reload(pocket, [*below, (route, None)])
    fresh = shown(pocket)
    reload(pocket, [*below, (route, json.loads(json.dumps(draft).replace(old, new)))])
    assert shown(pocket) == fresh
