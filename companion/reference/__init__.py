"""The rules reference: `assets/reference.json`, made true for one edition."""

from companion.reference.pages import Block, Topic, pages
from companion.reference.search import search

__all__ = ["Block", "Topic", "pages", "search"]
