"""Settle a tie holds its answers against the paths traced on the map."""

import random

import pytest

from companion.rules.disputes.settle import Settling
from companion.rules.editions.printed import editions
from companion.rules.model import Player
from companion.wording import say

FIVE = {"red": 9, "blue": 4, "green": 5, "yellow": 5, "black": 5}


def answering(settling, *answers):
    """A number, or the colours that hold the card."""
    for answer in answers:
        query = settling.query
        settling = settling.answered(query.count(answer) if isinstance(answer, int) else query.held_by(answer))
    return settling


def level_on_tickets(paths, edition="usa", house=None):
    players = Player("red", "red"), Player("blue", "blue")
    return answering(Settling(editions()[edition].with_house_tiebreak(house), players, (), tuple(paths.items())), 3, 3)


def winners(settling):
    return [player.id for player in settling.winners]


@pytest.mark.parametrize(
    ("paths", "holders", "words", "otherwise"),
    [
        ({"red": 4, "blue": 6}, ["red"], "Red’s path is 4 against 6 for Blue", ["blue"]),
        ({"red": 4, "blue": 6}, ["red", "blue"], "Red’s path is 4 against 6 for Blue", ["blue"]),
        ({"red": 4, "green": 6}, ["red"], "Red’s path is 4 against 6 for Green", ["red", "blue"]),
        ({"red": 6, "blue": 6}, ["red"], "Blue would share the card with Red", ["red", "blue"]),
        (FIVE, [], "the card goes to Red, with a path of 9", ["red"]),
    ],
)
def test_a_card_against_the_measuring_stands_with_a_doubt(paths, holders, words, otherwise):
    settling = answering(level_on_tickets(paths), holders)
    assert winners(settling) == (holders or ["red", "blue"])
    doubt, outcome = (line.reason for line in settling.ruling if line.role == "doubt")
    assert words in say(doubt)
    assert [player.id for player in outcome.winners] == winners(settling.as_measured) == otherwise
    assert settling.as_measured.doubts == []


@pytest.mark.parametrize(
    ("paths", "holders"),
    [
        ({}, ["red"]),
        ({"blue": 30}, ["red"]),
        ({"red": 4}, ["red", "blue"]),
        ({"red": 4, "blue": 6}, ["blue"]),
        ({"red": 4, "blue": 6}, []),
        ({"red": 4, "blue": 6, "green": 5}, []),
    ],
)
def test_a_colour_that_was_not_traced_may_hold_the_card(paths, holders):
    assert answering(level_on_tickets(paths), holders).doubts == []


def test_a_length_below_the_traced_one_is_doubted_at_once_and_later_answers_are_kept():
    settling = answering(level_on_tickets({"red": 9}, "nordic"), 5)
    assert [say(doubt) for doubt in settling.doubts] == [
        "Red’s path was given as 5, but the routes traced already make 9."
    ]
    settling = answering(settling, 7)
    assert (winners(settling), winners(settling.as_measured)) == (["blue"], ["red"])
    assert answering(level_on_tickets({"red": 9}, "nordic"), 12, 7).doubts == []


def test_the_measured_answer_may_leave_more_to_ask():
    settling = answering(level_on_tickets({"red": 6, "blue": 6}, house="later_seat"), ["red"])
    assert "as measured the tie would go on to" in say(settling.doubts[-1])
    assert settling.as_measured.query.step.key == "later_seat"


def test_the_card_is_offered_only_when_everyone_in_the_tie_was_traced():
    assert level_on_tickets({"red": 4}).measured_answer is None
    settling = level_on_tickets({"red": 4, "blue": 6})
    assert winners(settling.answered(settling.measured_answer)) == ["blue"]


def test_true_answers_are_never_doubted_whichever_colours_were_traced():
    chance = random.Random(1)
    for _ in range(200):
        truth = {color: chance.randint(1, 4) for color in list(FIVE)[: chance.randint(2, 5)]}
        traced = {color: length for color, length in truth.items() if chance.random() < 0.7}
        holders = [color for color, length in truth.items() if length == max(truth.values())]
        settling = answering(level_on_tickets(traced, house="longest_path"), holders)
        while query := settling.query:
            settling = answering(settling, truth[query.player.id])
        assert settling.doubts == []
