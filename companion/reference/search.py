"""Finds pages from a few words, or from a whole question typed in a hurry."""

import re
from collections.abc import Iterable
from functools import lru_cache

from companion.reference.pages import Page
from companion.rules.words import loose

_FILLER = re.compile(r"an?|and|are|can|do|does|for|how|i|if|in|is|it|my|of|on|or|the|to|we|what|when|who|with|you")
_ENDING = re.compile(r"(?<=...)(ing|ed|es|e|(?<!s)s)$")
_IN_TITLE, _IN_KEYWORDS, _IN_LEAD, _IN_BODY = 6, 4, 2, 1


def search(pages: Iterable[Page], query: str) -> list[tuple[Page, str]]:
    """The pages that match the most words, best first, each with the sentence to show for it."""
    typed = _words(query)
    wanted = [_stem(word) for word in [word for word in typed if not _FILLER.fullmatch(word)] or typed]
    weighed = [(page, [_weight(page, word) for word in wanted]) for page in pages]
    most = max((sum(map(bool, weights)) for _, weights in weighed), default=0)
    found = [(page, sum(weights)) for page, weights in weighed if sum(map(bool, weights)) == most > 0]
    found.sort(key=lambda hit: (not hit[0].in_play, -hit[1]))
    return [(page, _sentence(page, wanted)) for page, _ in found]


def _weight(page: Page, word: str) -> float:
    # A word says more about a short title: "tie" means Ties before it means a question that mentions one.
    places = [(page.title, _IN_TITLE * (1 + 1 / len(_words(page.title)))), (page.words, _IN_KEYWORDS)]
    if page.in_play:
        places += [(page.lead, _IN_LEAD), (" ".join(page.sentences), _IN_BODY)]
    return sum(weight for text, weight in places if _has(text, word))


def _sentence(page: Page, wanted: list[str]) -> str:
    """The lead, unless another sentence has words that it and the title lack."""
    lacking = [word for word in wanted if not _has(f"{page.title} {page.lead}", word)]
    return max(page.sentences, key=lambda sentence: sum(_has(sentence, word) for word in lacking))


def _has(text: str, stem: str) -> bool:
    return any(word.startswith(stem) for word in _words(text))


def _stem(word: str) -> str:
    return _ENDING.sub("", word)


@lru_cache(maxsize=1024)
def _words(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(loose, re.split(r"[\s\-–/]+", text))))
