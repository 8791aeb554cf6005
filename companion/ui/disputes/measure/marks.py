"""What is marked on the map, and each step back from it."""

from dataclasses import dataclass, replace

from companion.rules.disputes.tracing import Tracing
from companion.rules.model import Edition, Pair, Route
from companion.storage.settings import Settings
from companion.ui import theme
from companion.ui.editions.box_draft import BoxDraft
from companion.ui.editions.picker import boxes
from companion.ui.shell import Screen, require

_UNDOS_IN_A_DRAFT = 10  # The draft goes to the page at every tap.


@dataclass(frozen=True)
class TracingDraft:
    box: BoxDraft
    routes: tuple[tuple[str, int, Pair], ...]

    @staticmethod
    def of(tracing: Tracing) -> "TracingDraft":
        routes = tuple((route.player, route.length, route.cities) for route in tracing.routes if route.cities)
        return TracingDraft(BoxDraft.of(tracing.edition), routes)

    def tracing(self, settings: Settings) -> Tracing:
        edition = self.box.edition(settings)
        if not (edition and edition.map):
            raise ValueError("That box has no map.")
        tracing = Tracing(edition)
        for color, length, link in self.routes:
            require(color in theme.player_colors() and link in edition.map.links)
            require(length in tracing.lengths(link) and not tracing.marked(color, link))
            tracing = tracing.plus(Route(color, length, link))
        return tracing


class Marks:
    def __init__(self, settings: Settings) -> None:
        self.tracing = Tracing(next(edition for edition in boxes(settings) if edition.board))
        self._before: list[Tracing] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    def change(self, tracing: Tracing) -> None:
        self._before.append(self.tracing)
        self.tracing = tracing

    def undo(self) -> None:
        if self._before:
            self.tracing = self._before.pop()

    def change_box(self, edition: Edition) -> None:
        """Another board starts with no marks."""
        tracing = self.tracing
        if not (tracing.routes or self._before):
            self.tracing = Tracing(edition)
        elif edition.board != tracing.edition.board:
            self.change(Tracing(edition))
        elif edition != tracing.edition:
            self.change(replace(tracing, edition=edition))

    def draft(self) -> tuple[TracingDraft, ...]:
        return tuple(map(TracingDraft.of, [*self._before[-_UNDOS_IN_A_DRAFT:], self.tracing]))

    @staticmethod
    def from_draft(draft: tuple[TracingDraft, ...], settings: Settings) -> "Marks":
        require(0 < len(draft) <= _UNDOS_IN_A_DRAFT + 1)
        marks = Marks(settings)
        *marks._before, marks.tracing = (step.tracing(settings) for step in draft)
        return marks


class KeepsMarks(Screen):
    """Measure a path, opened over this screen, marks these. So they are kept for its next visit."""

    marks: Marks
