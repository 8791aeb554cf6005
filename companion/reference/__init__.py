"""The rules reference: `assets/reference.json`, made true for one edition."""

from companion.reference.pages import Block, Page, pages
from companion.reference.search import search

__all__ = ["Block", "Page", "pages", "search"]
