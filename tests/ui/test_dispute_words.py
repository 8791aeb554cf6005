"""Whatever the rules can find has its sentence."""

import pytest

from companion.rules.disputes.settle import Query
from companion.rules.model.facts import Player
from companion.rules.model.tie_break import TieBreak
from companion.ui.disputes.sentences import query_text
from companion.wording.catalogue import source_of
from companion.wording.text import new_catalogue, speaking

ANN, BO = Player("a", "red", "Ann"), Player("b", "blue", "Bo")


@pytest.fixture(autouse=True)
def no_faulty_message(caplog):
    """A fresh catalogue, since a fault is only logged the first time."""
    with speaking(new_catalogue("en", source_of("en") + "\nstep-tolls = Tolls\n")):
        yield
    assert not caplog.get_records("call")


def test_a_step_without_a_question_is_asked_as_a_count():
    query = Query(TieBreak("tolls", "tolls", fewest=True), ANN, (ANN, BO), range(5))
    assert query_text(query, "question", "train") == "What is Ann's count for Tolls?"
    assert query_text(query, "hint", "train") == "The fewest wins."
