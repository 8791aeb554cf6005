"""The docs' examples and links, and the direction of imports."""

import ast
import doctest
import re
from pathlib import Path

import pytest

from companion.exchange.sheet import read_sheet

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_readmes_python_example():
    failed, attempted = doctest.testfile(str(PAGES[0]), module_relative=False, encoding="utf-8")
    assert (failed, attempted) == (0, 3)


def test_the_example_sheets():
    sheets = re.findall(r"```json\n(.*?)```", (ROOT / "docs/sheets.md").read_text("utf-8"), re.S)
    totals = [[score.total for score in read_sheet(sheet.encode()).verdict.scores] for sheet in sheets]
    assert totals == [[24, 31], [9, 9]]


@pytest.mark.parametrize(
    ("package", "barred"),
    [
        ("rules", "flet tinydb companion.storage companion.exchange companion.ui companion.hosting"),
        ("drawing", "flet tinydb companion.storage companion.ui companion.hosting"),
        ("storage", "flet companion.ui companion.hosting"),
        ("exchange", "flet companion.ui companion.hosting"),
        ("history", "flet companion.ui companion.hosting"),
    ],
)
def test_imports_point_inward(package, barred):
    nodes = [n for f in (ROOT / "companion" / package).rglob("*.py") for n in ast.walk(ast.parse(f.read_bytes()))]
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    imported |= {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    assert imported
    assert [name for name in imported if name.startswith(tuple(barred.split()))] == []
