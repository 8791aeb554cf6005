"""The widgets that every screen is made of. A handler may be async; the app redraws when it returns."""

from companion.ui.kit.buttons import Handler, button, chip, choices, icon_button, menu_item, stepper, switch, tappable
from companion.ui.kit.frames import (
    banner,
    card,
    empty,
    frame,
    is_low,
    is_turned,
    over_screen,
    sheet,
    toast,
    top_bar,
    turned_frame,
)
from companion.ui.kit.layout import column, grid, pair, row
from companion.ui.kit.pieces import player_choices, player_line, rails, ticket_shape, token
from companion.ui.kit.words import current_app, field, figure, heading, icon, note, text

__all__ = [
    "Handler",
    "banner",
    "button",
    "card",
    "chip",
    "choices",
    "column",
    "current_app",
    "empty",
    "field",
    "figure",
    "frame",
    "grid",
    "heading",
    "icon",
    "icon_button",
    "is_low",
    "is_turned",
    "menu_item",
    "note",
    "over_screen",
    "pair",
    "player_choices",
    "player_line",
    "rails",
    "row",
    "sheet",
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
