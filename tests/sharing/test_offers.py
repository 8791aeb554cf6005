"""A shared table tells a screen beforehand what it would refuse."""

import asyncio

import pytest

from companion.rules.game.entries import Confirm, Count, Redo, Remove, Stage, Undo
from companion.rules.game.referee import drop_amendment, finish
from companion.rules.mechanics.longest_path import CARD
from companion.rules.model.facts import Route
from tests.sharing.test_permissions import Evening


@pytest.fixture
def evening(tmp_path):
    with asyncio.Runner() as runner:
        yield Evening(tmp_path, runner.run)


def test_a_guest_is_not_offered_what_another_phone_must_take_back(evening):
    evening.run(evening.cy.record(Remove(evening.ids["bo route"])))
    bring_back = Undo(evening.table.game.entries[-1].id)
    assert [seated.accepts(bring_back) for seated in (evening.ann, evening.bo, evening.cy)] == [True, False, True]
    assert not evening.bo.accepts(Remove(evening.ids["cy ticket"]))


def test_a_guests_redo_does_not_reopen_a_finished_game(evening):
    table, run = evening.table, evening.run
    run(table.record(Stage("scoring"), Count("ann", CARD, 1), *map(Confirm, table.game.steps)))
    run(table.record(finish(table.game), Stage("scoring")))
    run(evening.bo.record(Route("bo", 1)))
    again = Redo(table.game.entries[-1].id)
    run(evening.ann.record(*drop_amendment(table.game)))
    evening.refuses(evening.bo, again)
    assert evening.ann.accepts(again)
