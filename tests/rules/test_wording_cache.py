"""Sentences are cached, and values that read alike must not be taken for each other."""

from companion.rules.model.facts import Route, Ticket
from companion.wording import listed, t
from companion.wording.catalogue import source_of
from companion.wording.text import new_catalogue, speaking

WORDS = """
one = { FORM($fact, "logged") }
many = { COUNT($facts) }: { LIST($facts, shape: "logged") }
"""
CITIES = ("Denver", "El Paso")


def test_values_that_read_alike_keep_their_own_other_forms():
    facts = Route("a", 2, CITIES), Route("a", 3, CITIES), Ticket("a", 4, CITIES)
    logged = ["Denver – El Paso (2)", "Denver – El Paso (3)", "ticket Denver – El Paso (4)"]
    with speaking(new_catalogue("en", source_of("en") + WORDS)):
        assert [t("one", fact=fact) for fact in facts] == logged
        assert [t("many", facts=[fact]) for fact in facts] == [f"1: {line}" for line in logged]


def test_lists_that_read_alike_keep_their_own_lengths():
    with speaking(new_catalogue("en", source_of("en") + WORDS)):
        assert [t("many", facts=listed(names)) for names in (["A and B"], ["A", "B"])] == ["1: A and B", "2: A and B"]
