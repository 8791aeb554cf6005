"""The widgets that every screen is made of. A handler may be async; the app redraws when it returns."""

from companion.ui.kit.buttons import button, chip, choices, icon_button, menu_item, stepper, switch, tappable
from companion.ui.kit.frames import (
    banner,
    card,
    dialog,
    empty,
    frame,
    is_low,
    is_turned,
    over_screen,
    toast,
    top_bar,
    turned_frame,
)
from companion.ui.kit.layout import column, grid, pair, row
from companion.ui.kit.page_display import Handler, display
from companion.ui.kit.pieces import numbered, player_choices, player_line, rails, ticket_shape, token
from companion.ui.kit.typography import field, heading, icon, note, number, text

__all__ = [
    "Handler",
    "banner",
    "button",
    "card",
    "chip",
    "choices",
    "column",
    "dialog",
    "display",
    "empty",
    "field",
    "frame",
    "grid",
    "heading",
    "icon",
    "icon_button",
    "is_low",
    "is_turned",
    "menu_item",
    "note",
    "number",
    "numbered",
    "over_screen",
    "pair",
    "player_choices",
    "player_line",
    "rails",
    "row",
    "stepper",
    "switch",
    "tappable",
    "text",
    "ticket_shape",
    "toast",
    "token",
    "top_bar",
    "turned_frame",
]
