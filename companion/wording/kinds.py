"""Messages that a mechanic may word for itself, as `NAME-KIND`. Where it does not, the general `NAME` serves."""

from dataclasses import replace

from companion.rules.model.facts import Building, Fact
from companion.wording.text import Text, catalogue, t


def kind_words(name: str, kind: str, /, **values: object) -> Text:
    return t(f"{name}-{kind}" if catalogue().has(f"{name}-{kind}") else name, **values)


def fact_words(name: str, fact: Fact, /, **values: object) -> Text:
    return kind_words(name, fact.kind, **values, fact=replace(fact, city=None) if isinstance(fact, Building) else fact)
