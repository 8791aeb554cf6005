"""The map with its second tap: where a tap is in doubt, the nearby routes or cities are offered as large buttons."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

import flet as ft

from companion.drawing import Scene
from companion.rules.model.board import Board, Pair, load_board
from companion.spelling import loose
from companion.ui import kit
from companion.ui.kit import theme
from companion.ui.map.view import map_view
from companion.wording import listed

OnRoute: TypeAlias = Callable[[Pair, int], object]  # A link and the length of the track.
OnCity: TypeAlias = Callable[[str], object]
Status: TypeAlias = Callable[[Pair], str]


def map_panel(
    scene: Scene,
    width: float,
    height: float,
    on_route: OnRoute | None = None,
    on_city: OnCity | None = None,
    status: Status = lambda link: "",
) -> ft.Control:
    """`status` adds a few words to a route's button, such as who holds it."""
    app, board = kit.current_app(), load_board(scene.board)

    async def links_tapped(links: list[Pair]) -> None:
        routes = _routes(board, links)
        if on_route and routes and not app.display.debouncer.is_bounce(("map", *links)):
            ask = partial(app.open_dialog, partial(_route_dialog, "Which route?", board, routes, on_route, status))
            await (app.handle(ask) if routes[1:] else app.handle(on_route, *routes[0]))

    async def cities_tapped(cities: list[str]) -> None:
        if on_city and cities and not app.display.debouncer.is_bounce(("map", *cities)):
            ask = partial(app.open_dialog, partial(_city_dialog, "Which city?", board, cities, on_city))
            await (app.handle(ask) if cities[1:] else app.handle(on_city, cities[0]))

    return map_view(
        scene, width, height, app.display.dark, app.keep, on_route and links_tapped, on_city and cities_tapped
    )


def evidence_map(scene: Scene) -> ft.Control:
    """A map to look at, sized for a dialog."""
    app = kit.current_app()
    width = min(app.display.width, 520) - 26
    return map_panel(scene, width, min(width * 1.05, max(220, app.display.height * 0.5)))


def open_city_list(board: Board, on_city: OnCity, title: str = "Which city?") -> None:
    """The way in for a screen reader, and for anyone who would rather read than aim."""
    cities = sorted((city.name for city in board.cities.values() if not city.country), key=loose)
    kit.current_app().open_dialog(partial(_city_dialog, title, board, cities, on_city))


def open_route_list(board: Board, on_route: OnRoute, status: Status = lambda link: "") -> None:
    def from_city(city: str) -> None:
        routes = _routes(board, [link for link in board.links if city in link])
        kit.current_app().open_dialog(partial(_route_dialog, f"Routes from {city}", board, routes, on_route, status))

    open_city_list(board, from_city, "From which city?")


def _routes(board: Board, links: Sequence[Pair]) -> list[tuple[Pair, int]]:
    """The sides of a double are one choice, unless their lengths differ."""
    return list(dict.fromkeys((link, track.length) for link in links for track in board.links[link]))


def _picked(handler: Callable[..., object], *choice: object) -> object:
    kit.current_app().close_dialog()
    return handler(*choice)


def _route_dialog(
    title: str, board: Board, routes: Sequence[tuple[Pair, int]], on_route: OnRoute, status: Status
) -> ft.Control:
    def item(link: Pair, length: int) -> ft.Control:
        names = [board.label(city) for city in link]
        # Two routes from one city to one country differ only in their border points.
        duplicate = any(other != link and [board.label(city) for city in other] == names for other, _ in routes)
        colors = listed(dict.fromkeys(t.color for t in board.links[link] if t.length == length), "or")
        detail = " · ".join(filter(None, [f"{length} long, {colors}", status(link)]))
        size = ft.Container(kit.number(length, 20), width=34, height=34, bgcolor=theme.WELL, border_radius=8)
        size.alignment = ft.Alignment.CENTER
        on_tap = partial(_picked, on_route, link, length)
        return kit.menu_item(" – ".join(link if duplicate else names), on_tap, size, detail, ft.Container())

    return kit.dialog(title, [kit.column([item(*route) for route in routes], 6)])


def _city_dialog(title: str, board: Board, cities: Sequence[str], on_city: OnCity) -> ft.Control:
    by_label = {board.label(city): city for city in cities}
    chips = [kit.chip(label, partial(_picked, on_city, city)) for label, city in by_label.items()]
    return kit.dialog(title, [kit.grid(chips, 2 if len(chips) <= 6 else 3, 4)])
