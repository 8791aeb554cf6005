"""Claiming on the map. `map/<game>/<entry>` asks for the place of one route or station, and then goes back."""

from dataclasses import replace
from functools import partial
from typing import Any

import flet as ft

from companion.rules.game.entries import Change, Remove
from companion.rules.mechanics.stations import Station
from companion.rules.model.board import Pair
from companion.rules.model.facts import Route
from companion.rules.model.position import Holding
from companion.rules.scoring.faults import fault_if_added
from companion.ui import kit
from companion.ui.corrections.entry_dialogs import claim, open_entry
from companion.ui.corrections.undo_bar import undo_bar
from companion.ui.kit import theme
from companion.ui.map.panel import map_panel, open_city_list, open_route_list
from companion.ui.map.scenes import board_of, path_scene, path_sum, scene_of
from companion.ui.play.notice import Notice, last_round, notice_bar
from companion.ui.play.paths import live_paths
from companion.ui.play.placing import ask_about_length, ask_which_unnamed, name_entry, offer_despite
from companion.ui.shell.routes import ToMap
from companion.ui.shell.screen import GameScreen
from companion.wording import listed
from companion.wording.log import fact_text

_BAR, _PLAYERS, _TOOLS, _FOOT, _SIDE = 48, 56, 48, 48, 216


class MapScreen(GameScreen):
    route: ToMap
    player: str | None = None
    mode = "claim"  # Or `name`, `station` or `path`.
    _arrived = False
    _owner: str | None = None  # Of the route or station being placed, when it was last drawn.

    async def load(self) -> None:
        await super().load()
        if not self._arrived:
            self._arrived = True
            if isinstance(fact := self._placing, Route | Station):
                self.mode = "station" if isinstance(fact, Station) else "claim"
                self._follow_owner()
            elif not self.editable:
                self.mode = "path"

    def _follow_owner(self) -> None:
        """Another page may move the entry to someone else, and placing it must not move it back."""
        if isinstance(fact := self._placing, Route | Station) and fact.player != self._owner:
            self.player = self._owner = fact.player

    def draft(self) -> Any:
        return {"player": self.player, "mode": self.mode}

    def resume(self, draft: Any) -> None:
        self.player = draft["player"] if draft["player"] in self.game.position.holdings else None
        if draft["mode"] in self._modes() or (draft["mode"] == "name" and "claim" in self._modes()):
            self.mode = draft["mode"]

    @property
    def _placing(self) -> object:
        return self.game.position.facts.get(self.args[1]) if self.args[1:] else None

    @property
    def _holding(self) -> Holding | None:
        return self.game.position.holdings.get(self.player or "")

    def build(self) -> ft.Control:
        self._follow_owner()
        app, position = self.app, self.game.position
        wide = app.display.width > app.display.height
        width = app.display.width - _SIDE * wide
        height = app.display.height - _BAR - (0 if wide else _PLAYERS + _TOOLS + _FOOT)
        holding = self._holding
        if holding and self.mode == "path":
            scene = path_scene(position, holding)
        else:
            scene = replace(scene_of(position), doubles_close=position.doubles_close)
        takes_taps = self.editable and self.mode != "path"
        on_route = self._route_tapped if takes_taps and self.mode != "station" else None
        on_city = self._city_tapped if takes_taps and self.mode == "station" else None
        board = map_panel(scene, width, height, on_route, on_city, self._status)
        players = [self._player(other) for other in position.holdings.values()]
        modes = self._modes()
        tools = app.keep(("tools", *modes.items(), self.mode, wide), partial(self._tools, modes, wide))
        foot = ft.Container(self._foot(), height=None if wide else _FOOT, padding=ft.Padding(10, 0, 2, 0))
        title = self._title()
        bar = app.keep(("bar", title, takes_taps), partial(self._bar, title, takes_taps))
        if wide:
            side = ft.Column([kit.grid(players, 3, 2), tools, foot], spacing=4, scroll=ft.ScrollMode.AUTO)
            body = kit.row([board, ft.Container(side, width=_SIDE, height=height, padding=4)], 0)
            return kit.column([bar, body], 0)
        return kit.column(
            [bar, board, ft.Container(kit.pair(*players, spacing=3), padding=ft.Padding(4, 0, 4, 0)), tools, foot], 0
        )

    def _bar(self, title: str | Notice, takes_taps: bool) -> ft.Control:
        by_city = kit.icon_button(ft.Icons.FORMAT_LIST_BULLETED, "List by city", self._list, theme.ON_BAR)
        actions = [by_city] if takes_taps else []
        return notice_bar(title, actions) if isinstance(title, Notice) else kit.top_bar(title, actions)

    def _title(self) -> str | Notice:
        position, placing = self.game.position, self._placing
        if isinstance(placing, Route | Station):
            return f"Where is the {placing.kind}?"
        if self.game.stage == "play" and (notice := last_round(position)):
            return notice
        return position.edition.name

    def _player(self, holding: Holding) -> ft.Control:
        player, chosen = holding.player, holding.player.id == self.player

        def build() -> ft.Control:
            top = kit.row([kit.token(player.color, 24), kit.number(holding.route_points, 18)], 3, tight=True)
            face = [top, kit.text(player.label, 12.5, bold=chosen, lines=1, fixed=True)]
            return kit.tappable(
                f"Choose {player.label}, {counted(holding.route_points, 'point')}",
                partial(self._choose, player.id),
                kit.column(face, 1, horizontal_alignment=ft.CrossAxisAlignment.CENTER),
                selected=chosen,
                key=player.id,
                height=_PLAYERS,
                alignment=ft.Alignment.CENTER,
                bgcolor=theme.TICKET if chosen else theme.CARD,
                border=ft.Border.all(2.5, theme.BRAND) if chosen else None,
                border_radius=10,
            )

        return self.app.keep(("player", player, holding.route_points, chosen, self.app.display.width), build)

    def _choose(self, player: str) -> None:
        self.player = None if player == self.player else player
        if self.mode in ("claim", "name") and not self._placing:
            # Once the game is over, a tap is far more likely to name a route than to add one.
            self.mode = "name" if self._unnamed() and (self.mode == "name" or self.game.revealed) else "claim"

    def _unnamed(self, length: int | None = None) -> list[str]:
        routes = self._holding.routes if self._holding else {}
        return [key for key, route in routes.items() if not route.cities and length in (None, route.length)]

    def _modes(self) -> dict[str, str]:
        if self._placing or not self.editable:
            return {}
        modes = {"claim": "Claim"}
        if unnamed := self._unnamed():
            modes["name"] = f"Name {len(unnamed)} unnamed"
        elif self.mode == "name":
            modes["name"] = "All named"  # It stays, so that one tap too many asks before it adds a route.
        if self.game.edition.bonus("stations"):
            modes["station"] = "Station"
        return modes | {"path": "Longest path"}

    def _tools(self, modes: dict[str, str], wide: bool) -> ft.Control:
        def tab(mode: str, label: str) -> ft.Control:
            on = mode == self.mode
            words = kit.text(
                label, 13.5, theme.BRAND if on else theme.MUTED, bold=True, center=True, lines=2, fixed=True
            )
            under = ft.Border.only(bottom=ft.BorderSide(3, theme.BRAND) if on else ft.BorderSide(1, theme.LINE))
            on_tap = partial(setattr, self, "mode", mode)
            return kit.tappable(
                label, on_tap, words, selected=on, height=_TOOLS, border=under, alignment=ft.Alignment.CENTER
            )

        return kit.grid([tab(*item) for item in modes.items()], 2 if wide else max(1, len(modes)), 0)

    def _foot(self) -> ft.Control:
        holding = self._holding
        if self.mode == "path":
            if not holding:
                return kit.row([kit.note("Choose a player to see their longest path.", expand=True)])
            summary = live_paths(self.game.position)[holding.player.id].capitalize()
            if not self.game.edition.bonus("longest_path"):
                summary += ", no bonus in this game"
            return kit.row(
                [kit.text(f"{summary}: {path_sum(holding)}", 13.5, bold=True, lines=2, fixed=True, expand=True)]
            )
        if self._placing:
            return kit.row([kit.note("Tap it on the map.", expand=True)])
        return undo_bar(
            self, "Choose a player, then tap a route.", stacked=self.app.display.width > self.app.display.height
        )

    def _status(self, link: Pair) -> str:
        position = self.game.position
        holders = listed(position.name(route.player) for route in position.claims_of(link).values())
        return f"held by {holders}" if holders else ""

    def _list(self) -> None:
        board = board_of(self.game.position)
        if self.mode == "station":
            open_city_list(board, self._city_tapped)
        else:
            open_route_list(board, self._route_tapped, self._status)

    async def _route_tapped(self, link: Pair, length: int) -> None:
        self._follow_owner()
        held = self.game.position.claims_of(link)
        if self._holding:
            await self._place(Route(self._holding.player.id, length, link), self._unnamed(length))
        else:
            self._ask_whose(Route("", length, link), list(held))

    async def _city_tapped(self, city: str) -> None:
        self._follow_owner()
        position = self.game.position
        if self._holding:
            unnamed = [key for key, station in self._holding.stations.items() if not station.city]
            await self._place(Station(self._holding.player.id, city), unnamed)
        else:
            built = [key for key, fact in position.facts.items() if isinstance(fact, Station) and fact.city == city]
            self._ask_whose(Station("", city), built)

    async def _place(self, fact: Route | Station, unnamed: list[str]) -> None:
        position = self.game.position
        if self._placing:
            await self._put_in_place(fact)
        elif (fault := fault_if_added(position, fact)) and fault.clash:
            if position.facts[fault.clash].player == fact.player:
                open_entry(self, fault.clash, fault.message if fault.topic == "doubles" else "")
            else:
                await claim(self, fact)
        elif unnamed and self.mode == "name":
            await self.record_and_close(Change(unnamed[0], fact))
        elif self.mode == "name" and isinstance(fact, Route):
            ask_which_unnamed(self, fact)
        elif unnamed and fault:
            name_it = partial(name_entry, self, unnamed[0], position.facts[unnamed[0]], fact)
            offer_despite(self, fault, "It was entered already: name it", name_it)
        else:
            await claim(self, fact)
            added = [key for key, entered in self.game.position.facts.items() if entered == fact]
            if unnamed and added:
                same = partial(name_entry, self, unnamed[0], position.facts[unnamed[0]], fact, Remove(added[-1]))
                self.app.say(f"Added. Is it the {fact.kind} entered before, unnamed?", ("Yes", same))

    async def _put_in_place(self, fact: Route | Station) -> None:
        key = self.args[1]
        entered = self.game.position.facts[key]

        async def change() -> None:
            await name_entry(self, key, entered, fact)
            await self.app.leave()

        async def change_if_free() -> None:
            if (fault := fault_if_added(self.game.position, fact, key)) and fault.clash:
                offer_despite(self, fault, "It is there: name it, flagged", change)
            else:
                await change()

        if isinstance(entered, Route) and isinstance(fact, Route) and entered.length != fact.length:
            ask_about_length(self, entered, fact, change_if_free)
        else:
            await change_if_free()

    def _ask_whose(self, fact: Route | Station, entries: list[str]) -> None:
        async def chosen(player: str) -> None:
            self.player = None
            self._choose(player)
            self.app.close_dialog()
            if isinstance(fact, Station):
                await self._city_tapped(fact.city or "")
            elif fact.cities:
                await self._route_tapped(fact.cities, fact.length)

        def dialog() -> ft.Control:
            position = self.game.position
            held = [
                kit.menu_item(
                    f"{position.name(position.facts[key].player)} has it",
                    partial(open_entry, self, key),
                    ft.Icons.EDIT,
                    "Move or remove it",
                )
                for key in entries
                if key in position.facts
            ]
            choices = kit.player_choices(position.players, [], chosen, "Claim for")
            return kit.dialog(
                fact_text(position, fact).removeprefix("station in "), [*held, kit.note("Who claims it?"), choices]
            )

        self.app.open_dialog(dialog)
