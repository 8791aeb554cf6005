"""Whatever the rules can find has its sentence."""

from typing import get_args

import pytest

from companion.rules.disputes.settle import Query
from companion.rules.disputes.slips import Fix, Gap, Kind, Slip
from companion.rules.editions.printed import editions
from companion.rules.model.facts import Player, Route, Ticket
from companion.rules.model.position import Position
from companion.rules.model.tie_break import TieBreak
from companion.ui.disputes.sentences import fix_label, query_text, slip_text
from companion.wording.catalogue import source_of
from companion.wording.text import new_catalogue, speaking

ANN, BO = Player("a", "red", "Ann"), Player("b", "blue", "Bo")
POSITION = Position(editions()["switzerland"], (ANN, BO))
TICKET = Ticket("a", 5, ("Bern",), False, (("France", 5), ("Italia", 8)))


@pytest.fixture(autouse=True)
def no_faulty_message(caplog):
    """A fresh catalogue, since a fault is only logged the first time."""
    with speaking(new_catalogue("en", source_of("en") + "\nstep-tolls = Tolls\n")):
        yield
    assert not caplog.get_records("call")


def slip(kind):
    return Slip(kind, "a", {"a": Gap(2, 0)}, 1, length=3, entered=4, about=TICKET)


def test_every_kind_of_slip_has_a_sentence_of_its_own():
    sentences = {slip_text(POSITION, slip(kind)) for kind in get_args(Kind)}
    assert len(sentences) == len(get_args(Kind))
    assert all("Ann" in sentence and sentence.endswith(".") for sentence in sentences)


@pytest.mark.parametrize(
    ("kind", "label"),
    [
        ("missed", "Add a route of 3"),
        ("doubled", "Remove a route of 4"),
        ("not_laid", "Remove a route of 4"),
        ("other_player", "Move a route of 4 over"),
        ("wrong_length", "Replace a route of 4 with a 3"),
        ("ticket", "Mark it completed"),
        ("retyped", "Make it 2"),
        ("earlier_retyped", "Make it 2"),
    ],
)
def test_each_slip_of_the_apps_names_its_fix(kind, label):
    assert fix_label(POSITION, slip(kind), Fix((), Route("a", 4))) == label


def test_a_step_without_a_question_is_asked_as_a_count():
    query = Query(TieBreak("tolls", "tolls", fewest=True), ANN, (ANN, BO), range(5))
    assert query_text(query, "question", "train") == "What is Ann's count for Tolls?"
    assert query_text(query, "hint", "train") == "The fewest wins."
