"""Choosing the box on the table, its printing and its options."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.rules.editions.printed import editions
from companion.rules.model.edition import FEWEST_PLAYERS, Edition
from companion.rules.model.tie_break import HOUSE_TIEBREAKS
from companion.storage.settings import Settings
from companion.ui import kit
from companion.ui.kit import theme
from companion.ui.shell.routes import ToOwnEditions

_HOUSE_NAMES = {None: "Share the win", "longest_path": "Longer path", "later_seat": "Later starter"}


def boxes(settings: Settings) -> list[Edition]:
    """Every edition with the options that it was last played with, the table's own boxes first."""
    known = {**editions(), **{edition.key: edition for edition in settings.own_editions}}
    played = {box.key: with_options(known[box.key], box) for box in settings.boxes if box.key in known}
    return [*played.values(), *(edition for key, edition in known.items() if key not in played)]


def with_options(edition: Edition, last: Edition) -> Edition:
    for bonus in last.bonuses:
        if bonus.switched:
            edition = edition.with_bonus(bonus.key, bonus.on)
    return edition.with_printing(last.printing.key).with_house_tiebreak(last.house_tiebreak)


def box_after_editing(chosen: Edition, own_before: tuple[Edition, ...], settings: Settings) -> Edition:
    """Back from the editor, an edition that was just defined or changed is the one that the table wants."""
    own = settings.own_editions
    if fresh := [edition for edition in own if edition not in own_before]:
        return fresh[-1]
    deleted = chosen.tables_own and all(edition.key != chosen.key for edition in own)
    return boxes(settings)[0] if deleted else chosen


def options_summary(edition: Edition) -> str:
    changes = [f"{bonus.name} {'on' if bonus.on else 'off'}" for bonus in edition.bonuses if bonus.switched]
    if edition.house_tiebreak:
        changes.append(f"House rule: {_HOUSE_NAMES[edition.house_tiebreak].lower()}")
    return " · ".join(changes) or ("The table's own rules" if edition.tables_own else "Official rules")


def edition_card(edition: Callable[[], Edition], on_change: Callable[[Edition], object]) -> ft.Control:
    """The box as a ticket: its face picks another, and its stub opens the options."""
    app, now = kit.current_app(), edition()
    words = kit.column([kit.heading(now.title, 19, lines=2), kit.note(options_summary(now))], 0, expand=True)
    face = kit.tappable(
        f"Edition: {now.title}",
        partial(app.open_dialog, partial(_box_dialog, now, on_change)),
        kit.row([ft.Container(height=40), words, kit.icon(ft.Icons.UNFOLD_MORE, theme.MUTED)], 0),
    )
    options = partial(app.open_dialog, lambda: options_dialog(edition(), on_change))
    return kit.ticket_shape(face, kit.icon_button(ft.Icons.TUNE, "Options", options))


def _box_dialog(chosen: Edition, on_change: Callable[[Edition], object]) -> ft.Control:
    app = kit.current_app()

    def choose(edition: Edition) -> object:
        app.close_dialog()
        return on_change(edition)

    def item(edition: Edition) -> ft.Control:
        detail = f"{FEWEST_PLAYERS} to {edition.most_players} players · {edition.pieces(edition.trains)}"
        tick = kit.icon(ft.Icons.CHECK, theme.BRAND) if edition.key == chosen.key else ft.Container()
        return kit.menu_item(edition.title, partial(choose, edition), None, detail, tick)

    own = kit.button("Any other box or house rule", partial(app.go, ToOwnEditions()), "plain", ft.Icons.EDIT)
    return kit.dialog("Which box is on the table?", [kit.column(map(item, boxes(app.settings)), 6), own])


def printing_choices(edition: Edition, on_change: Callable[[Edition], object]) -> ft.Control | None:
    names = {p.key: f"{p.name} printing" for p in sorted(edition.printings, key=lambda p: p.key, reverse=True)}
    if len(names) == 1:
        return None
    return kit.choices(names, edition.printing.key, lambda key: on_change(edition.with_printing(key)))


def options_dialog(edition: Edition, on_change: Callable[[Edition], object]) -> ft.Control:
    def switch(key: str, on: bool) -> object:
        return on_change(edition.with_bonus(key, on))

    houses = {key: _HOUSE_NAMES[key] for key in (None, *HOUSE_TIEBREAKS) if key not in edition.steps}
    house = edition.house_tiebreak
    return kit.dialog(
        f"{edition.name} options",
        [
            printing_choices(edition, on_change),
            kit.banner(edition.doubt) if edition.doubt else None,
            *(kit.switch(b.name, b.on, partial(switch, b.key), rule_for(b).rule) for b in edition.bonuses),
            kit.heading("When the tie-breaks run out", 16),
            kit.choices(houses, house, lambda key: on_change(edition.with_house_tiebreak(key))),
            kit.note(
                f"House rule, not official: the place goes to {STEPS[house].rule}."
                if house
                else "The other choices are house rules, and are always labelled so."
            ),
            kit.button("Done", kit.current_app().close_dialog),
        ],
    )
