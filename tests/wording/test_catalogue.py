"""The catalogue and the code agree."""

import ast
import re
from collections import Counter
from dataclasses import fields
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse

from companion.errors import Reason
from companion.rules.mechanics.base import Mechanic
from companion.rules.model.facts import Player
from companion.wording import listed, say, t
from companion.wording.catalogue import source_of
from companion.wording.text import current_catalogue, speaking
from tests.pseudo import english_in, pseudo_catalogue

ENTRIES = parse(source_of("en")).body
MESSAGES = {entry.id.name: entry for entry in ENTRIES if isinstance(entry, ftl.Message)}
TREES = [ast.parse(file.read_bytes()) for file in (Path(__file__).parents[2] / "companion").rglob("*.py")]


def test_every_message_parses_and_has_its_own_name():
    assert [entry.content for entry in ENTRIES if isinstance(entry, ftl.Junk)] == []
    names = Counter(entry.id.name for entry in ENTRIES if isinstance(entry, ftl.Message))
    assert [name for name, count in names.items() if count > 1] == []


def variables(node):
    """Those that a pattern needs, through the messages that it quotes too."""
    if isinstance(node, ftl.VariableReference):
        return {node.id.name}
    if isinstance(node, ftl.MessageReference):
        return variables(pattern_of(".".join(part.name for part in (node.id, node.attribute) if part)))
    parts = node if isinstance(node, list) else vars(node).values() if isinstance(node, ftl.BaseNode) else ()
    return set().union(*map(variables, parts))


def pattern_of(key):
    name, _, attribute = key.partition(".")
    message = MESSAGES[name]
    return {each.id.name: each.value for each in message.attributes}[attribute] if attribute else message.value


def test_each_call_names_a_message_and_gives_its_values():
    calls = [
        n for tree in TREES for n in ast.walk(tree) if isinstance(n, ast.Call) and getattr(n.func, "id", "") == "t"
    ]
    assert len(calls) > 500
    for call in calls:
        key, given = call.args[0], {keyword.arg for keyword in call.keywords}
        for option in (key.body, key.orelse) if isinstance(key, ast.IfExp) else (key,):
            if isinstance(option, ast.Constant):
                assert current_catalogue().has(option.value) and pattern_of(option.value), option.value
                assert None in given or variables(pattern_of(option.value)) <= given, option.value


def test_no_words_are_fixed_at_import():
    statements = (node for tree in TREES for node in tree.body if isinstance(node, ast.Assign | ast.AnnAssign))
    fixed = (ast.unparse(node) for node in statements)
    assert [source for source in fixed if re.search(r"\b(t|say)\(", source.partition("lambda")[0])] == []


def test_each_reason_has_a_message_that_its_fields_fill():
    for kind, reason in Reason.kinds.items():
        worded_apart = say.dispatch(reason) is not say.dispatch(Reason)
        assert worded_apart or variables(pattern_of(kind)) <= {field.name for field in fields(reason)}, kind


def test_each_mechanic_has_a_name_and_a_rule():
    assert [kind for kind in Mechanic.kinds if not current_catalogue().has(f"mechanic-{kind}.rule")] == []


@pytest.mark.parametrize("name", ["none", "yes", "{ $player }", "Red", "x" * 5000])
def test_a_users_text_stays_as_it_is(name):
    assert t("same-name", player=Player("a", "blue", name)).startswith(f"Two players are called {name}.")


def test_a_key_is_the_same_in_every_language():
    def label():
        return t("take-back", player=Player("a", "red"))

    with speaking(pseudo_catalogue()):
        other = label()
    assert (label(), english_in(other)) == ("Take back Red’s seat?", [])
    assert label().identifier == other.identifier == "take-back red"


def test_lists():
    assert [listed("abc"[:count]) for count in range(4)] == ["", "a", "a and b", "a, b and c"]
