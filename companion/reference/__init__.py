"""The rules reference: the pages of `assets/reference.json`, worded and made true for one edition."""

from .pages import Block, Topic, pages
from .search import search
