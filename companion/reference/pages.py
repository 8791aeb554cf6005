"""Chooses and fills in the sentences of each topic. A `when` lists traits that must hold, or with `!` must not."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, Literal, TypeAlias

from companion.reference.facts import figures, lists, traits
from companion.resources import read_json
from companion.rules.model.edition import Edition

Form: TypeAlias = Literal["lead", "heading", "text", "note", "caution", "steps", "terms", "points", "diagram"]

_PROSE: tuple[Form, ...] = ("lead", "heading", "text", "note", "caution")
BASE_GAME = "This is the base game's rule. The booklet in your box may differ; if so, follow it."


@dataclass(frozen=True)
class Block:
    form: Form
    text: str = ""
    items: tuple[tuple[str, str], ...] = ()  # Each a term, which may be empty, and its words.
    diagram: str = ""


@dataclass(frozen=True)
class Topic:
    key: str
    group: str
    title: str
    icon: str  # Empty on a question.
    words: str  # What else someone might search for.
    in_play: bool  # If not, the page only says so.
    blocks: tuple[Block, ...]
    see: tuple[str, ...]

    @property
    def lead(self) -> str:
        """The rule, or the answer, in a sentence."""
        return self.blocks[0].text

    @property
    def borrowed(self) -> bool:
        """It gives the base game's rule, for want of this edition's."""
        return Block("caution", BASE_GAME) in self.blocks

    @property
    def sentences(self) -> list[str]:
        parts = ((block.text, *(": ".join(filter(None, item)) for item in block.items)) for block in self.blocks)
        return [sentence for part in parts for sentence in part if sentence]


@cache
def topics() -> list[dict[str, Any]]:
    data: list[dict[str, Any]] = read_json("reference.json")
    return data


@lru_cache(maxsize=4)
def pages(edition: Edition) -> dict[str, Topic]:
    """Every topic by its key, in reading order, whether or not this edition has the thing."""
    writer = _Writer(edition)
    return {topic["key"]: writer.page(topic) for topic in topics()}


class _Writer:
    def __init__(self, edition: Edition) -> None:
        self.traits, self.figures, self.lists = traits(edition), figures(edition), lists(edition)
        self.points = tuple((str(length), str(pays)) for length, pays in edition.points)

    def holds(self, part: dict[str, Any]) -> bool:
        return all((word.lstrip("!") in self.traits) != word.startswith("!") for word in part.get("when", "").split())

    def fill(self, text: str) -> str:
        return text.format_map(self.figures)

    def page(self, topic: dict[str, Any]) -> Topic:
        in_play = self.holds(topic)
        parts = topic["blocks"] if in_play else [{"lead": topic["absent"]}]
        return Topic(
            topic["key"],
            topic["group"],
            self.fill(topic["title"]),
            topic.get("icon", ""),
            topic["words"],
            in_play,
            tuple(block for part in parts if self.holds(part) for block in self.blocks(part)),
            tuple(topic.get("see", ())) if in_play else ("bonuses", "ties"),
        )

    def blocks(self, part: dict[str, Any]) -> Iterator[Block]:
        yield from (Block(form, self.fill(part[form])) for form in _PROSE if form in part)
        if "steps" in part:
            written = [("", self.fill(step)) for step in part["steps"]]
            yield Block("steps", items=(*written, *(self.lists[part["then"]] if "then" in part else ())))
        if "terms" in part and self.lists[part["terms"]]:
            yield Block("terms", items=tuple(self.lists[part["terms"]]))
        if "points" in part:
            yield Block("points", items=self.points)
        if "diagram" in part:
            yield Block("diagram", self.fill(part["caption"]), diagram=part["diagram"])
        if "base" in part and "book" not in self.traits:
            yield Block("caution", BASE_GAME)
