"""Putting the app right: refusals with their fixes, and the dialogs that change, move or remove an entry."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion.rules.game.entries import Change, Count, Forgotten, Remove
from companion.rules.mechanics.stations import Station
from companion.rules.model.facts import Route, Ticket
from companion.rules.model.position import MARKER, Holding
from companion.rules.model.problems import Fault, Refused
from companion.ui import kit
from companion.ui.kit import theme
from companion.ui.shell import error_dialogs as trouble
from companion.ui.shell.routes import ToLog, ToMap
from companion.ui.shell.screen import GameScreen
from companion.wording.log import fact_text


async def claim(screen: GameScreen, fact: Route | Station) -> None:
    try:
        await screen.record_and_close(fact)
    except Refused as refused:
        open_refusal(screen, fact, refused.fault)


def open_refusal(screen: GameScreen, fact: Route | Station, fault: Fault) -> None:
    screen.app.open_dialog(lambda: trouble.refusal(screen.app, fault, _fixes(screen, fact, fault)))


def _fixes(screen: GameScreen, fact: Route | Station, fault: Fault) -> list[ft.Control]:
    position = screen.game.position
    name = position.name(fact.player)
    if other := position.facts.get(fault.clash or ""):
        key, holder = fault.clash or "", position.name(other.player)
        move = kit.button(f"Move it to {name}", partial(screen.record_and_close, Change(key, fact)))
        see = kit.button(f"Change or remove {holder}’s", partial(open_entry, screen, key), "plain")
        return [see] if other.player == fact.player else [move, see]
    return [
        kit.button(f"Check {name}’s entries", partial(screen.app.go, ToLog(screen.game.id, fact.player))),
        kit.button("It is on the board: add it, flagged", partial(screen.record_and_close, Forgotten(fact)), "plain"),
    ]


def routes_summary(holding: Holding) -> str:
    if holding.marker and holding.marker < 0:
        return f"{counted(len(holding.routes), 'route')}, more than the marker shows"
    if holding.marker and holding.routes:
        return f"{holding.marker} from the marker · {counted(len(holding.routes), 'route')}"
    if holding.marker is not None:
        return "from the marker"
    return f"{counted(len(holding.routes), 'route')} · {holding.edition.pieces(holding.trains)}"


def routes_dialog(screen: GameScreen, player: str) -> ft.Control:
    """Where a player's route points come from, with a way to put each count right."""
    holding = screen.game.position.holdings.get(player)
    if not holding:
        return kit.dialog("This player has left", [])
    fill, _ = theme.paint(holding.player.color)

    def line(length: int, pays: int) -> ft.Control:
        keys = holding.of_length(length)
        # An unnamed route goes first, since taking it loses least.
        last = max(reversed(keys), key=lambda key: not holding.routes[key].cities, default=None)
        rim = ft.Border.all(1, theme.MUTED)
        cars = [ft.Container(width=11, height=9, bgcolor=fill, border=rim, border_radius=2) for _ in range(length)]
        words = kit.column([kit.row(cars, 2), kit.note(f"{length} long pays {pays}")], 3, expand=True)
        fewer = partial(screen.record, Remove(last)) if last else None
        more = partial(screen.record, Forgotten(Route(player, length)))
        return kit.row([words, kit.stepper(f"routes of {length}", len(keys), fewer, more)], 4)

    too_many = next((f.message for f in screen.game.faults if f.player == player and f.topic == "trains"), None)
    drop = partial(screen.record, Count(player, MARKER, None))
    return kit.dialog(
        f"{holding.player.label}: {counted(holding.route_points, 'point')}",
        [
            kit.note(too_many, color=theme.BAD) if too_many else kit.note(routes_summary(holding)),
            kit.note("Routes counted here are part of the marker’s points.")
            if holding.marker_balance and screen.game.revealed
            else None,
            kit.column([line(length, pays) for length, pays in holding.edition.points], 4),
            kit.button("Drop the marker’s points", drop, "plain") if holding.marker_balance else None,
            kit.button("Done", screen.app.close_dialog),
        ],
        kit.token(holding.player.color),
    )


def open_entry(screen: GameScreen, key: str, remark: str = "") -> None:
    if isinstance(screen.game.position.facts.get(key), Ticket):
        from companion.ui.corrections.ticket_dialog import ticket_dialog  # It brings the map with it.

        screen.app.open_dialog(partial(ticket_dialog, screen, key))
    else:
        screen.app.open_dialog(partial(_entry_dialog, screen, key, remark))


def move_choices(screen: GameScreen, key: str) -> ft.Control:
    fact = screen.game.position.facts[key]

    async def move(player: str) -> None:
        await screen.record_and_close(Change(key, replace(fact, player=player)))

    return kit.player_choices(screen.game.players, [fact.player], move, "Move to")


def fault_banner(screen: GameScreen, key: str) -> ft.Control | None:
    return next((kit.banner(fault.message, alert=True) for fault in screen.game.faults if fault.fact == key), None)


def _entry_dialog(screen: GameScreen, key: str, remark: str) -> ft.Control:
    app, game = screen.app, screen.game
    fact = game.position.facts.get(key)
    if not isinstance(fact, Route | Station):
        return kit.dialog("This entry has been removed", [])
    named = fact.cities if isinstance(fact, Route) else fact.city
    place = partial(app.go, ToMap(game.id, key))
    return kit.dialog(
        f"{game.position.name(fact.player)}: {fact_text(game.position, fact)}",
        [
            fault_banner(screen, key),
            kit.banner(remark) if remark else None,
            kit.note("Whose is it?"),
            move_choices(screen, key),
            *(_length_choices(screen, key, fact) if isinstance(fact, Route) else ()),
            kit.pair(
                kit.button("Remove", partial(screen.record_and_close, Remove(key)), "danger", ft.Icons.DELETE_OUTLINE),
                kit.button("Pick another" if named else "Name it", place, "plain", ft.Icons.MAP)
                if game.edition.board
                else None,
            ),
        ],
    )


def _length_choices(screen: GameScreen, key: str, route: Route) -> list[ft.Control]:
    async def change(length: int) -> None:
        await screen.record_and_close(Change(key, route if length == route.length else Route(route.player, length)))

    pays = screen.game.edition.pays
    chips = [kit.chip(str(n), partial(change, n), n == route.length, f"Length {n}", big=True) for n in pays]
    hint = "How long? Another length drops its name." if route.cities else "How long?"
    return [kit.note(hint), kit.grid(chips, min(7, max(6, len(chips))), 2)]
