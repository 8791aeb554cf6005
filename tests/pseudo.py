"""A language generated from the English catalogue, with no plain letter in it. Any that shows was not worded by it."""

import re
import string
from functools import cache

from fluent.syntax import parse, serialize
from fluent.syntax.visitor import Transformer

from companion.wording.catalogue import source_of
from companion.wording.text import new_catalogue

_LETTERS = str.maketrans(string.ascii_letters, "áƀçđéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")


class _Accents(Transformer):
    def visit_TextElement(self, node):
        node.value = node.value.translate(_LETTERS)
        return node


@cache
def pseudo_catalogue():
    return new_catalogue("en", serialize(_Accents().visit(parse(source_of("en"), with_spans=False))))


def english_in(text, names=()):
    """The words in plain letters, apart from these names."""
    for name in sorted(names, key=len, reverse=True):
        text = re.sub(re.escape(name), " ", text, flags=re.IGNORECASE)
    return re.findall("[A-Za-z]+", text)
