"""The colours of `flet.toml` as Flet's theme, so that a widget names a role and follows light and dark by itself."""

import flet as ft

from companion.resources import config
from companion.ui import fonts

PAGE = "surface"
CARD = "surfacecontainerlowest"
WELL = "surfacecontainerhighest"
INK = "onsurface"
MUTED = "onsurfacevariant"
LINE = "outlinevariant"
BRAND = "primary"
ON_BRAND = "onprimary"
BAR = "primarycontainer"
ON_BAR = "onprimarycontainer"
BRASS = "secondary"
TICKET = "secondarycontainer"
GOOD = "tertiary"
BAD = "error"
ALERT = "errorcontainer"

_UNKNOWN_PLAYER = ("#6F6A62", "#FFFFFF")


def theme(mode: str) -> ft.Theme:
    color = config()["colors"][mode]
    scheme = ft.ColorScheme(
        surface=color["page"],
        surface_container_lowest=color["card"],
        surface_container_highest=color["well"],
        on_surface=color["ink"],
        on_surface_variant=color["muted"],
        outline=color["muted"],
        outline_variant=color["line"],
        primary=color["brand"],
        on_primary=color["on_brand"],
        primary_container=color["bar"],
        on_primary_container=color["on_bar"],
        secondary=color["brass"],
        secondary_container=color["ticket"],
        tertiary=color["good"],
        error=color["bad"],
        error_container=color["alert"],
    )
    return ft.Theme(color_scheme=scheme, font_family=fonts.BODY)


def player_colors() -> list[str]:
    return list(config()["colors"]["players"])


def paint(color: str) -> tuple[str, str]:
    """A player colour, and the ink that reads on it."""
    fill, ink = config()["colors"]["players"].get(color, _UNKNOWN_PLAYER)
    return fill, ink
