from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Any

import flet as ft

from companion.codec import encode
from companion.reference import Topic, pages, search
from companion.rules.game.entries import Rules
from companion.rules.model.edition import Edition
from companion.ui import kit
from companion.ui.editions.box_draft import BoxDraft
from companion.ui.editions.picker import boxes, options_summary
from companion.ui.kit import theme
from companion.ui.kit.frames import side_margin
from companion.ui.rules.page import draw
from companion.ui.shell.app import App
from companion.ui.shell.drafts import read_draft
from companion.ui.shell.routes import ScreenRoute, ToRules
from companion.ui.shell.screen import GameScreen, Screen

_LONGEST_QUERY = 200


@dataclass(frozen=True)
class _Draft:
    query: str
    box: BoxDraft | None  # None for the one in play.


def edition_in_play(app: App) -> Edition:
    for screen in reversed(app.navigator.screens):
        edition = screen.game.edition if isinstance(screen, GameScreen) else getattr(screen, "edition", None)
        if isinstance(edition, Edition):
            return edition
    return boxes(app.settings)[0]


class RulesScreen(Screen):
    route: ToRules

    def __init__(self, app: App, route: ScreenRoute) -> None:
        super().__init__(app, route)
        self.edition = edition_in_play(app)
        self._in_play: Edition = next((s._in_play for s in self._open_rules()), self.edition)
        self._query = ""

    def draft(self) -> Any:
        box = None if self.edition == self._in_play else BoxDraft.of(self.edition)
        return encode(_Draft(self._query, box)) if self._query or box else None

    def resume(self, draft: Any) -> None:
        kept = read_draft(_Draft, draft)
        chosen = kept.box.edition(self.app.settings) if kept.box else None
        self.edition = chosen or self._in_play
        self._search(kept.query)

    def _open_rules(self) -> list["Rules"]:
        return [screen for screen in self.app.navigator.screens if isinstance(screen, Rules)]

    def build(self) -> ft.Control:
        page = pages(self.edition).get(self.args[0]) if self.args else None
        if page:
            return kit.frame("Rules", self._page(page), actions=[self._switch()])
        field = kit.field("Search the rules", self._query, self._search, prefix_icon=ft.Icons.SEARCH, key="search")
        header = ft.Container(field, padding=ft.Padding(side_margin(), 12, side_margin(), 4), key="header")
        body = self._found() if self._query.strip() else self._contents()
        return kit.frame("Rules", body, actions=[self._switch()], header=header, body_key=f"body {self._query}")

    def _search(self, query: str) -> None:
        self._query = query[:_LONGEST_QUERY]

    def _contents(self) -> Iterator[ft.Control]:
        in_play = (page for page in pages(self.edition).values() if page.in_play)
        for group, members in groupby(in_play, lambda page: page.group):
            listed = list(members)
            yield kit.row([kit.heading(group), ft.Container(kit.rails(), expand=True)], 10)
            if all(page.icon for page in listed):
                yield kit.grid([self._tile(page) for page in listed], 2)
            else:
                yield kit.column([self._link(page, page.lead) for page in listed], 6)

    def _found(self) -> Iterator[ft.Control]:
        found = search(pages(self.edition).values(), self._query)
        if found:
            yield kit.column([self._link(page, sentence) for page, sentence in found], 6)
        else:
            yield kit.empty("Nothing on that", "Try one word, such as tie, loop or Locomotive.")
            yield kit.button("Show all the rules", partial(self._search, ""), "plain")

    def _page(self, page: Topic) -> Iterator[ft.Control]:
        yield ft.Semantics(content=kit.heading(page.title, 23), header=True, container=True)
        yield from map(draw, page.blocks)
        yield ft.Container(kit.rails(), padding=ft.Padding.symmetric(vertical=6))
        related = (pages(self.edition)[key] for key in page.see)
        yield kit.column([self._link(other) for other in related if other.in_play], 6)
        yield kit.button("All the rules", self._to_the_list, "quiet", ft.Icons.MENU_BOOK)

    async def _to_the_list(self) -> None:
        trail = self.app.navigator
        if "rules" in trail.routes:
            trail.cut(trail.routes.index("rules") + 1)
        else:
            await self.app.go(ToRules())

    def _tile(self, page: Topic) -> ft.Control:
        face = [kit.icon(_symbol(page), theme.BRASS), kit.text(page.title, 14.5, bold=True, expand=True)]
        return kit.tappable(
            page.title,
            partial(self.app.go, ToRules(page.key)),
            kit.row([ft.Container(height=48), kit.row(face, expand=True)], 0),
            bgcolor=theme.CARD,
            border=ft.Border.all(1, theme.LINE),
            border_radius=12,
            padding=ft.Padding(10, 2, 4, 2),
        )

    def _link(self, page: Topic, sentence: str = "") -> ft.Control:
        borrowed = page.borrowed and sentence == page.lead and "base game" not in sentence
        detail = f"Base game: {sentence}" if borrowed else sentence
        symbol = _symbol(page) if page.icon else None
        return kit.menu_item(page.title, partial(self.app.go, ToRules(page.key)), symbol, detail)

    def _switch(self) -> ft.Control:
        name = kit.text(self.edition.title, 15, theme.ON_BAR, True, 1, expand=True, expand_loose=True)
        face = kit.row([name, kit.icon(ft.Icons.UNFOLD_MORE, theme.ON_BAR)], 2, alignment=ft.MainAxisAlignment.END)
        return kit.tappable(
            f"Edition: {self.edition.title}",
            partial(self.app.open_dialog, self._editions),
            face,
            width=self.app.display.width - 150,
            height=48,
            padding=ft.Padding.only(right=10),
        )

    def _editions(self) -> ft.Control:
        def item(edition: Edition) -> ft.Control:
            tick = kit.icon(ft.Icons.CHECK, theme.BRAND) if edition.key == self.edition.key else ft.Container()
            changed = edition.house_tiebreak or any(bonus.switched for bonus in edition.bonuses)
            detail = options_summary(edition) if changed else ""
            return kit.menu_item(edition.title, partial(self._choose, edition), None, detail, tick)

        others = (box for box in boxes(self.app.settings) if box.key != self._in_play.key)
        return kit.dialog("Rules for which box?", [kit.column(map(item, (self._in_play, *others)), 6)])

    def _choose(self, edition: Edition) -> None:
        """Only for reading: the game keeps its own."""
        for screen in self._open_rules():
            screen.edition = edition
        self.app.close_dialog()


def _symbol(page: Topic) -> ft.IconData:
    symbol: ft.IconData = getattr(ft.Icons, page.icon.upper())
    return symbol
