from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from companion.rules.editions.printed import editions
from companion.rules.mechanics.longest_path import would_hold_card
from companion.rules.model.board import load_board
from companion.rules.model.facts import Player, Route
from companion.rules.model.marker import highest_marker, most_trains
from companion.rules.model.position import Position
from companion.rules.network.lines import joined, line_between, links_of, nearest_miss, networks, two_lines

NETWORKS = st.lists(st.sampled_from(list(combinations("ABCDEFGH", 2))), unique=True, max_size=13)


def reaches(links, start, end):
    seen = {start}
    for _ in links:
        seen |= {city for link in links if seen & set(link) for city in link}
    return end in seen


@settings(derandomize=True, max_examples=400, deadline=None)
@given(NETWORKS)
def test_a_ticket_check_ends_on_any_loop_and_finds_a_real_line(links):
    line = line_between(links, ["A"], ["B"])
    assert joined(networks(links), ["A"], ["B"]) == bool(line) == reaches(links, "A", "B")
    assert set(links_of(line)) <= set(links)


@settings(derandomize=True, max_examples=600, deadline=None)
@given(NETWORKS)
def test_two_lines_exist_exactly_when_no_one_route_is_needed(links):
    survives = reaches(links, "A", "B") and all(reaches(set(links) - {lost}, "A", "B") for lost in links)
    lines = two_lines(links, "A", "B")
    assert bool(lines) == survives
    used = [link for line in lines for link in links_of(line)]
    assert len(set(used)) == len(used)
    assert set(used) <= set(links)
    assert all((line[0], line[-1]) == ("A", "B") for line in lines)


def test_two_lines_are_found_when_the_shortest_one_is_a_trap():
    links = links_of("SABT") + links_of("SCDB") + links_of("AEFT")
    assert sorted(two_lines(links, "S", "T")) == [tuple("SAEFT"), tuple("SCDBT")]


def test_the_gap_is_the_fewest_missing_trains():
    line = nearest_miss(load_board("usa"), [("Denver", "Santa Fe")], ["Denver"], ["El Paso"])
    assert line == ("Denver", "Santa Fe", "El Paso")


def test_a_marker_stands_for_the_most_trains_that_could_earn_it():
    usa = editions()["usa"]
    assert [most_trains(usa, marker) for marker in (0, 9, 45, 46, 109, 110, -1)] == [0, 9, 45, 45, 45, None, None]
    assert highest_marker(usa) == 109


def test_the_live_card_is_shown_only_where_unnamed_routes_cannot_take_it():
    def holders(bos):
        facts = {"1": Route("a", 6, ("Helena", "Seattle")), "2": Route("b", 3), "3": Route("b", bos - 3)}
        return would_hold_card(Position(editions()["usa"], (Player("a", "red"), Player("b", "blue")), facts))

    assert holders(6) == ["a"]
    assert holders(7) == []
