"""The rules reference: the pages of `assets/reference.json`, worded and made true for one edition."""

from companion.reference.pages import Block, Topic, pages
from companion.reference.search import search

__all__ = ["Block", "Topic", "pages", "search"]
