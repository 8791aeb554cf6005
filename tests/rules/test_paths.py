import random
from collections import defaultdict
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.rules.network.paths import Path, longest_path
from tests.benchmarks.paths import (
    BOARDS,
    TRAINS,
    baseline,
    board_routes,
    calls,
    grow,
    read_networks,
    trains,
)

CITY = st.sampled_from("ABCDEFGH")
NETWORKS = st.lists(st.tuples(CITY, CITY, st.integers(1, 9)), max_size=9)
PAIRS = st.lists(st.sampled_from(list(combinations("ABCDEFGHIJ", 2))), min_size=6, max_size=14, unique=True)
SLOWEST = read_networks("slow-networks.jsonl")
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)


def network(text):
    """`"AB3 BC1"` is A to B with three trains and B to C with one."""
    return [(word[0], word[1], int(word[2:])) for word in text.split()]


def assert_longest(routes, length):
    """The path has this length, and can be travelled on these routes without using one twice."""
    path = longest_path(routes)
    assert path.length == length
    unused = defaultdict(list)
    for a, b, size in sorted(routes, key=lambda route: route[2]):
        unused[frozenset((a, b))].append(size)
    assert sum(unused[frozenset(step)].pop() for step in pairwise(path.cities)) == length


def test_no_routes_make_no_path():
    assert longest_path([]) == Path(0, ())


def test_cities_come_in_travelling_order():
    assert longest_path(iter(network("CD1 AB2 CB3"))).cities in (tuple("ABCD"), tuple("DCBA"))


@pytest.mark.parametrize(
    ("routes", "length"),
    [
        pytest.param("AB4", 4, id="one route"),
        pytest.param("AB1 AC2 AD3", 5, id="a branch is left out"),
        pytest.param("AB1 BC1 CD1 EF4", 4, id="trains count, not routes"),
        pytest.param("AB3 AC3 AD3 EF4 FG3", 7, id="the smaller piece holds the longer path"),
        pytest.param("AB1 BC2 CA3", 6, id="loop"),
        pytest.param("AB1 BC2 CA3 CD4", 10, id="loop with a tail"),
        pytest.param("AB1 BC1 CA1 AD2 DE2 EA2", 9, id="figure of eight"),
        pytest.param("AB1 AC1 AD1 BC1 BD1 CD1", 5, id="four odd cities"),
        pytest.param("AB6 AC6 AD1 DE1 EF1 FD1", 12, id="a loop that is cut off does not count"),
        pytest.param("AB1 BC9 CD9 DB9 AE2 AF3", 31, id="a short bridge to a long loop is kept"),
        pytest.param("AB2 BA3 AB4", 9, id="parallel routes"),
        pytest.param("AB1 AB5 AC6 BD6", 17, id="the longer of two parallel routes"),
        pytest.param("AA3", 3, id="a route back to its own city"),
        pytest.param("AB2 AC2 AD2 DD1 AA4", 9, id="such routes on the way and at the end"),
        pytest.param("AB1000000000000 AC2 AD1", 10**12 + 2, id="any length"),
    ],
)
def test_shapes(routes, length):
    assert_longest(network(routes), length)


def test_known_networks():
    cases = read_networks("networks.jsonl")
    assert len(cases) == 192
    for case in cases:
        assert_longest(case["routes"], case["longest_path"])


@pytest.mark.parametrize("case", SLOWEST, ids=lambda case: case["board"])
def test_the_slowest_legal_networks_are_exact_and_take_little_work(case):
    routes = [tuple(route) for route in case["routes"]]
    assert set(routes) <= set(board_routes(case["board"]))
    assert trains(routes) <= TRAINS
    assert_longest(routes, case["longest_path"])
    assert calls(routes) < 200_000


@seeded
@given(NETWORKS)
def test_any_network_agrees_with_the_plain_search(routes):
    assert_longest(routes, baseline(routes))


@seeded
@given(PAIRS, st.data())
def test_tangled_networks_agree_with_the_plain_search(pairs, data):
    routes = [(a, b, data.draw(st.integers(1, 6))) for a, b in pairs]
    assert_longest(routes, baseline(routes))


@seeded
@given(st.sampled_from(BOARDS), st.integers(0, 2**32), st.integers(1, 20), st.sampled_from([0, 0.2]))
def test_networks_on_the_boards_agree_with_the_plain_search(board, seed, claims, stray):
    routes = grow(random.Random(seed), board_routes(board), stray=stray)[:claims]
    assert_longest(routes, baseline(routes))


@seeded
@given(NETWORKS, st.data())
def test_the_order_of_entry_does_not_change_the_path(routes, data):
    reordered = [(b, a, length) for a, b, length in data.draw(st.permutations(routes))]
    assert longest_path(reordered) == longest_path(routes)


@pytest.mark.parametrize("length", [0, -2, 1.5, "3", None, True])
def test_a_bad_length_is_refused(length):
    with pytest.raises(ValueError, match="length of Oslo – Bergen must be a whole number above 0"):
        longest_path([("Oslo", "Åndalsnes", 2), ("Oslo", "Bergen", length)])


@pytest.mark.parametrize(
    "route", [("Oslo", "Bergen"), ("Oslo", "Bergen", 4, "red"), 4, None, "Oslo", (None, "Oslo", 4)]
)
def test_what_is_not_a_route_is_refused(route):
    with pytest.raises(ValueError, match="A route"):
        longest_path([route])
