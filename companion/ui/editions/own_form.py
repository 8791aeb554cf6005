"""Writing a table's own edition. Only names need the keyboard."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import flet as ft

from companion.rules.editions.own import LONGEST_ROUTE, MOST_BONUSES, MOST_POINTS, MOST_TRAINS
from companion.rules.model.edition import Bonus
from companion.rules.scoring.faults import LONGEST_NAME
from companion.ui import kit
from companion.ui.editions.own_draft import Draft
from companion.ui.kit import theme
from companion.ui.kit.number_pad import ask_number
from companion.ui.rules.page import stop
from companion.wording import signed

_KINDS = {
    "most": ("For the most of something", "Paid in full to everyone tied for the most", ft.Icons.EMOJI_EVENTS),
    "each": ("For each of something", "So many points apiece, or a penalty", ft.Icons.TOLL),
    "free": ("Free points", "Any number, plus or minus, entered at the end", ft.Icons.EXPOSURE),
    "longest_path": (PRINTED["longest_path"], "For the longest continuous path", ft.Icons.TIMELINE),
    "most_tickets": (PRINTED["most_tickets"], "For the most completed tickets", ft.Icons.PUBLIC),
}


# Enough for Save to say that a name is too long, while a pasted page cannot swell the draft.
_LONGEST_TYPED = 2 * LONGEST_NAME


@dataclass(frozen=True)
class FormDraft:
    now: Draft
    opened: Draft
    advice: str


class OwnEditionForm:
    def __init__(self, draft: Draft, advice: str = "") -> None:
        self.draft = self._opened = draft
        self._advice = advice

    def kept(self) -> FormDraft:
        return FormDraft(self.draft, self._opened, self._advice)

    @staticmethod
    def resumed(kept: FormDraft) -> "OwnEditionForm":
        form = OwnEditionForm(kept.opened, kept.advice)
        form.draft = kept.now
        return form

    @property
    def changed(self) -> bool:
        return self.draft != self._opened

    def build(self) -> Iterator[ft.Control]:
        draft = self.draft
        yield kit.field("Name of the edition", draft.name, self._rename, key="name")
        if self._advice:
            yield kit.banner(self._advice)
        ask = partial(self._ask, "Trains for each player", draft.trains, 1, MOST_TRAINS, self._with_trains)
        yield kit.menu_item("Trains for each player", ask, ft.Icons.TRAIN, trailing=_value(draft.trains))

        yield _section("Points for routes", "Tap a length to set what it earns.")
        yield kit.grid([self._car(length) for length in range(1, LONGEST_ROUTE + 1)], 4)

        yield _section("Bonuses", "Scored at the end, after the tickets.")
        add = partial(kit.current_app().open_dialog, self._kinds) if len(draft.bonuses) < MOST_BONUSES else None
        yield kit.column([*map(self._bonus, draft.bonuses), kit.button("Add a bonus", add, "plain", ft.Icons.ADD)])

        yield _section("Tie-breaks", "In order. Players still level share the win.")
        add = partial(kit.current_app().open_dialog, self._steps) if draft.steps_to_add else None
        steps = [self._step(at, step) for at, step in enumerate(draft.ladder)]
        yield kit.column([*steps, kit.button("Add a tie-break", add, "plain", ft.Icons.ADD)], 6)

    def _take(self, draft: Draft) -> None:
        self.draft = draft
        kit.current_app().close_dialog()

    def _rename(self, name: str) -> None:
        self.draft = replace(self.draft, name=name[:_LONGEST_TYPED])

    def _with_trains(self, trains: int) -> Draft:
        return replace(self.draft, trains=trains)

    def _ask(
        self,
        title: str,
        value: int | None,
        least: int,
        most: int,
        change: Callable[[int], Draft],
        clear: tuple[str, kit.Handler] | None = None,
    ) -> None:
        ask_number(title, value, least, most, lambda number: self._take(change(number)), clear)

    def _car(self, length: int) -> ft.Control:
        pays = dict(self.draft.points).get(length)
        clear = (f"No routes of {length}", partial(self._take, self.draft.paying(length, None))) if pays else None
        change = partial(self.draft.paying, length)
        ink = theme.ON_BAR if pays else theme.MUTED
        face = [
            kit.text(counted(length, "train"), 12.5, ink, lines=1, center=True),
            kit.number(pays or "–", 22, color=ink, center=True),
        ]
        body = ft.Container(
            kit.column(face, 0),
            bgcolor=theme.BAR if pays else None,
            border=ft.Border.all(1, theme.MUTED if pays else theme.LINE),
            border_radius=ft.BorderRadius(12, 12, 4, 4),
            padding=ft.Padding(2, 4, 2, 5),
            margin=ft.Margin.only(bottom=5),
        )
        wheel = partial(
            ft.Container, width=10, height=10, bottom=0, bgcolor=theme.MUTED if pays else theme.LINE, border_radius=5
        )
        return kit.tappable(
            f"Route of {length}: {counted(pays, 'point') if pays else 'none'}",
            partial(self._ask, f"Points for a route of {length}", pays, 1, MOST_POINTS, change, clear),
            ft.Stack([wheel(left=12), wheel(right=12), kit.column([body])], clip_behavior=ft.ClipBehavior.NONE),
        )

    def _kinds(self) -> ft.Control:
        def item(kind: str) -> ft.Control:
            name, detail, symbol = _KINDS[kind]
            return kit.menu_item(name, partial(self._take, self.draft.adding(kind)), symbol, detail)

        return kit.dialog("What is the bonus for?", [kit.column(map(item, self.draft.kinds_to_add), 6)])

    def _bonus(self, bonus: Bonus) -> ft.Control:
        kind, _, symbol = _KINDS[bonus.kind]
        name = bonus.name.strip() or "this bonus"

        def rename(typed: str) -> None:
            self.draft = self.draft.changing(bonus.key, name=typed[:_LONGEST_TYPED])

        change = partial(self.draft.changing, bonus.key, None)
        ask = partial(self._ask, f"Points for {name}", bonus.points, -MOST_POINTS, MOST_POINTS, change)
        worth = signed(bonus.points)
        line = [
            kit.icon(symbol, theme.BRASS),
            kit.text(kind, 15, bold=True, expand=True),
            None
            if bonus.kind == "free"
            else kit.chip(worth, ask, False, f"Points for {name}: {worth}", True, width=60),
            kit.icon_button(
                ft.Icons.DELETE_OUTLINE,
                f"Remove {name}",
                partial(self._take, self.draft.without_bonus(bonus.key)),
                theme.MUTED,
            ),
        ]
        field = kit.field("Name of the bonus", bonus.name, rename) if bonus.kind in COUNTED else None
        named = ft.Container(field, padding=ft.Padding(0, 2, 10, 6)) if field else None
        return kit.card([kit.row(line, 6), named], spacing=6, padding=ft.Padding(12, 6, 2, 6), key=bonus.key)

    def _steps(self) -> ft.Control:
        def item(step: str) -> ft.Control:
            add = partial(self._take, self.draft.with_step(step, len(self.draft.ladder)))
            detail = f"The win goes to {STEPS[step].rule}" if step in STEPS else ""
            return kit.menu_item(self.draft.step_name(step), add, None, detail, kit.icon(ft.Icons.ADD, theme.BRAND))

        return kit.dialog("What breaks a tie next?", [kit.column(map(item, self.draft.steps_to_add), 6)])

    def _step(self, at: int, step: str) -> ft.Control:
        name = self.draft.step_name(step)
        earlier = partial(self._take, self.draft.with_step(step, at - 1))
        remove = partial(self._take, self.draft.with_step(step, None))
        line = [
            ft.Container(stop(at + 1, kit.text(name, 16, bold=True)), expand=True),
            kit.icon_button(ft.Icons.ARROW_UPWARD, f"Move {name} up", earlier) if at else None,
            kit.icon_button(ft.Icons.DELETE_OUTLINE, f"Remove the tie-break {name}", remove, theme.MUTED),
        ]
        return kit.card([kit.row(line, 0)], padding=ft.Padding(10, 2, 2, 2))


def _section(title: str, detail: str) -> ft.Control:
    head = kit.row([kit.heading(title), ft.Container(kit.rails(), expand=True)], 10)
    return ft.Container(kit.column([head, kit.note(detail)], 0), padding=ft.Padding.only(top=6))


def _value(number: int) -> ft.Control:
    return ft.Container(kit.number(number, 24), padding=ft.Padding.only(right=8))
