from dataclasses import replace

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from companion.errors import CompanionError
from companion.exchange.sheet import read_sheet
from companion.exchange.sheet_writer import write_sheet
from companion.rules.editions.own import is_counted
from companion.rules.editions.printed import editions
from companion.rules.model.facts import Player, Route, Ticket
from companion.rules.model.position import PATH, Position
from companion.rules.scoring.verdict import judge
from companion.ui.editions.own_draft import Draft, lost_in_copy
from companion.wording import say
from tests.saying import refused
from tests.simulator import game_of

PLAYERS = (Player("p1", "red", "Ann"), Player("p2", "blue", "Bo"), Player("p3", "green", "Cy"))


def steps(edition):
    return tuple(step.key for step in edition.steps)


def drafted(*bonuses):
    draft = replace(Draft.blank(), name="Ours")
    for kind, name, points in bonuses:
        draft = draft.adding(kind)
        draft = draft.changing(draft.bonuses[-1].key, name, points)
    return draft


def level_game(edition, counts):
    """Everyone has the same routes and tickets, so `counts` decide: a row for each counted bonus."""
    facts = [fact for p in PLAYERS for fact in (Route(p.id, 3), Ticket(p.id, 5, completed=True))]
    keys = [bonus.key for bonus in edition.bonuses if is_counted(bonus.kind)]
    values = {(p.id, key): n for key, row in zip(keys, counts, strict=False) for p, n in zip(PLAYERS, row, strict=True)}
    values |= {(p.id, PATH): 3 for p in PLAYERS}
    return Position(edition, PLAYERS, {f"e{n}": fact for n, fact in enumerate(facts)}, values)


@pytest.mark.parametrize("key", editions())
def test_any_printed_box_can_be_copied(key):
    printed = editions()[key]
    own = Draft.copy_of(printed).finished()
    assert (own.trains, own.points, len(own.bonuses)) == (printed.trains, printed.points, len(printed.bonuses_on))
    assert say(own) == f"Our {printed.name} (table's own)"
    assert len(own.steps) == len(printed.steps) - ("left out" in lost_in_copy(printed))


def test_a_copy_of_europe_favours_unbuilt_stations_as_europe_does():
    own = Draft.copy_of(editions()["europe"]).finished()
    assert steps(own) == ("tickets", "most:counts.stations not built", "longest_path_card")


def test_a_tie_break_follows_its_bonus_through_a_new_name_and_goes_with_it():
    draft = drafted(("each", "Goats", 2))
    key = draft.bonuses[0].key
    draft = draft.with_step(f"fewest:{key}", 0).changing(key, "Sheep: black")
    assert steps(draft.finished()) == ("fewest:counts.sheep: black", "tickets")
    assert steps(draft.without_bonus(key).finished()) == ("tickets",)


def test_a_tie_break_goes_when_its_bonus_is_switched_off():
    draft = drafted(("each", "Goats", 2))
    edition = draft.with_step(f"most:{draft.bonuses[0].key}", 0).finished()
    assert steps(edition.with_bonus("counts.goats", False)) == ("tickets",)


@pytest.mark.parametrize(
    ("draft", "message"),
    [
        (Draft.blank(), "The edition needs a name"),
        (drafted(("most", " ", 5)), "Each bonus needs a name"),
        (drafted(("most", "Goats", 0)), "Goats pays 0"),
        (drafted(("most", "Goats", 5), ("each", " goats", 1)), "Two bonuses are called goats"),
        (replace(drafted(), points=()), "at least one length"),
        (replace(drafted(), name="taken"), "already has an edition called taken"),
    ],
)
def test_a_draft_that_cannot_be_played_is_refused(draft, message):
    with refused(CompanionError, message):
        draft.finished([replace(drafted(), name="Taken").finished()])


ODD = [
    "Gold!",
    "Gold?",
    "🐐",
    "🐑",
    "a.b",
    "counts.x",
    "most: y",
    '"\\',
    "12",
    "Colour",
    "Color",
    "ß",
    "ǰ",
    "İ",
    "null",
]
BONUS = st.tuples(
    st.sampled_from(("most", "each", "free")),
    st.sampled_from(ODD) | st.text(min_size=1, max_size=8),
    st.integers(-99, 99).filter(bool),
)
COUNTS = st.lists(st.tuples(*[st.integers(0, 2)] * 3), min_size=4, max_size=4)


@settings(deadline=None, derandomize=True, max_examples=150)
@given(st.lists(BONUS, max_size=4), COUNTS, st.lists(st.integers(0, 20), max_size=5))
@example([("most", "Gold!", -5), ("most", "Gold?", -5)], [(1, 0, 1), (0, 2, 0)], [5, 2])
def test_a_finished_game_exports_to_a_sheet_that_scores_the_same(bonuses, counts, picks):
    draft = drafted(*bonuses).adding("longest_path").adding("most_tickets")
    for pick in picks:
        if spare := draft.steps_to_add:
            draft = draft.with_step(spare[pick % len(spare)], 0)
    try:
        edition = draft.finished()
    except CompanionError:
        assume(False)
    free = [bonus.kind == "free" for bonus in edition.bonuses]
    position = level_game(edition, [[n - below for n in row] for row, below in zip(counts, free, strict=False)])
    sheet = read_sheet(write_sheet(game_of(position)))
    assert replace(sheet.position.edition, key=edition.key) == edition
    assert [(line.role, say(line.reason), line.topic) for line in sheet.verdict.ruling] == [
        (line.role, say(line.reason), line.topic) for line in judge(position).ruling
    ]
    assert [(s.total, s.rank) for s in sheet.verdict.scores] == [(s.total, s.rank) for s in judge(position).scores]


@pytest.mark.parametrize(("way", "ranks"), [("most", [2, 1, 3]), ("fewest", [1, 2, 3])])
def test_a_counted_tie_break_survives_the_sheet(way, ranks):
    draft = drafted(("most", "Wolves.", -4))
    edition = draft.with_step(f"{way}:{draft.bonuses[0].key}", 1).finished()
    scores = read_sheet(write_sheet(game_of(level_game(edition, [(1, 2, 3)])))).verdict.scores
    assert [score.total for score in scores] == [9, 9, 5]
    assert [score.rank for score in scores] == ranks
