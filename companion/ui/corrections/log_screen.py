from functools import partial

import flet as ft

from companion.rules.game.entries import OWNER, Change, Count, Entry, Forgotten, Redo, Remove, Stage, Undo
from companion.rules.game.log import reopens
from companion.rules.game.replay import Game
from companion.rules.model.facts import Action, Move, Route
from companion.rules.model.position import MARKER, Holding
from companion.ui import kit
from companion.ui.corrections.amending import drop
from companion.ui.corrections.entry_dialogs import open_entry
from companion.ui.corrections.undo_bar import undo_bar
from companion.ui.kit import theme
from companion.ui.shell.routes import ToLog
from companion.ui.shell.screen import GameScreen
from companion.wording.log import Logged, describe, sentence

_PAGE = 30


class LogScreen(GameScreen):
    route: ToLog
    shown = _PAGE
    only: str | None = None
    _adding_for: str | None = None
    _was_editable = False

    async def load(self) -> None:
        await super().load()
        self.only = self.only or next(iter(self.args[1:]), None)

    def build(self) -> ft.Control:
        game = self.game
        flags = {fault.fact: fault.message for fault in game.faults}
        lines = [logged for logged in reversed(log(game)) if self.only in (None, logged.player)]
        lines.sort(key=lambda logged: logged.entry.id not in flags)
        editable = self.editable
        if self._was_editable and not editable:
            self.dialog = None  # The game was finished under it.
        self._was_editable = editable
        add = kit.button("Add a forgotten route", self._add, "plain", ft.Icons.ADD)
        return kit.frame(
            "Log",
            [
                kit.player_choices(game.players, [self.only or ""], self._filter, "Only"),
                kit.column(
                    [self._line(logged, flags.get(logged.entry.id), editable) for logged in lines[: self.shown]], 4
                ),
                kit.button("Show earlier entries", self._more, "quiet") if len(lines) > self.shown else None,
                None if lines else kit.empty("Nothing yet", "Each claim shows here, to change, move or remove."),
            ],
            kit.column([undo_bar(self, ""), add], 2) if editable else None,
        )

    def _filter(self, player: str) -> None:
        self.only = None if player == self.only else player

    def _more(self) -> None:
        self.shown += 2 * _PAGE

    def _line(self, logged: Logged, flag: str | None, editable: bool) -> ft.Control:
        game, entry = self.game, logged.entry
        holding = game.position.holdings.get(logged.player or "")
        state = "undone" if entry.id in game.undone else "removed" if logged.struck else ""
        shared = any(other.by != OWNER for other in game.entries)
        author = f"entered by {'the host' if entry.by == OWNER else player_name(game, entry.by)}" if shared else ""
        first = f"first entered as {logged.first}" if logged.first else ""
        detail = flag or " · ".join(filter(None, [state, first, author]))
        strike = ft.TextStyle(height=1.25, decoration=ft.TextDecoration.LINE_THROUGH if logged.struck else None)
        color = theme.INK if logged.fact else theme.MUTED
        words = [
            kit.text(sentence(game, logged), 15, color, bold=bool(logged.fact), style=strike),
            kit.note(detail, color=theme.BAD if flag else theme.MUTED) if detail else None,
        ]
        face = kit.row(
            [
                ft.Container(
                    kit.token(holding.player.color, 28) if holding else None,
                    width=28,
                    height=40,
                    alignment=ft.Alignment.CENTER,
                ),
                kit.column(words, 0, expand=True),
                kit.number(logged.points, 18, color=color),
                kit.icon(ft.Icons.FLAG, theme.BAD) if flag else None,
            ],
            10,
        )
        label = ", ".join(filter(None, [sentence(game, logged), logged.points, f"flagged: {flag}" if flag else detail]))
        look = theme.ALERT if flag else theme.CARD if logged.fact else ft.Colors.TRANSPARENT
        within_reach = self.app.access.hosts or (
            self.session.accepts(Remove(entry.id)) if logged.fact else entry.by == self.app.author
        )
        if not (editable and within_reach and isinstance(entry.action, Move)):
            return ft.Semantics(
                content=ft.Container(face, padding=ft.Padding(10, 4, 10, 4)), container=True, key=entry.id
            )
        reconsider = partial(self._reconsider, entry)
        on_tap = partial(open_entry, self, entry.id) if logged.fact else partial(self.app.open_dialog, reconsider)
        return kit.tappable(
            label, on_tap, face, key=entry.id, bgcolor=look, border_radius=10, padding=ft.Padding(10, 4, 10, 4)
        )

    def _reconsider(self, entry: Entry) -> ft.Control:
        """For a line that is not a fact in the game: take it back, or bring it back."""
        game = self.game
        title = sentence(game, describe(game, entry))
        if entry.id in game.position.facts:
            return kit.dialog(title, [kit.note("It is in the game again."), kit.button("OK", self.app.close_dialog)])
        if game.amending and reopens(game, entry) and entry in game.entries[game.judged :]:
            return kit.dialog(title, [kit.button("Drop this amendment", partial(drop, self))])
        label, actions = _remedy(game, entry)
        if not self.session.accepts(*actions):
            judged = entry in game.entries[: game.judged]
            why = "A verdict was given after this, so it stays on record." if judged else "Only the host can change it."
        elif _replaced(game, entry):
            why = "A later entry has replaced this one."
        elif not _changes_game(game, actions):
            why = (
                "The game is the same without it."
                if isinstance(entry.action, Count)
                else "A later entry has replaced this one."
            )
        else:
            return kit.dialog(title, [kit.button(label, partial(self.record_and_close, *actions))])
        return kit.dialog(title, [kit.text(why, 16), kit.button("OK", self.app.close_dialog, "plain")])

    def _add(self) -> None:
        self._adding_for = self.only
        self.app.open_dialog(self._add_dialog)

    def _add_dialog(self) -> ft.Control:
        player = self._adding_for
        holding = self.game.position.holdings.get(player or "")
        on_marker = holding is not None and holding.marker is not None and self.game.revealed

        def choose(chosen: str) -> None:
            self._adding_for = chosen

        def length(n: int) -> ft.Control:
            add = partial(self.record_and_close, _forgotten(holding, n, on_marker)) if holding else None
            return kit.chip(str(n), add, name=f"Length {n}", big=True)

        lengths = [length(n) for n in self.game.edition.pays]
        return kit.dialog(
            "A forgotten route",
            [
                kit.player_choices(self.game.players, [player or ""], choose),
                kit.note("How long? Its points are added to the marker’s number." if on_marker else "How long?"),
                kit.grid(lengths, min(7, max(6, len(lengths))), 2),
            ],
        )


def _forgotten(holding: Holding, length: int, on_marker: bool) -> Action:
    """A route entered beside a marker would be taken for one of those that earned it."""
    if on_marker:
        return Count(holding.player.id, MARKER, holding.route_points + holding.edition.pays[length])
    return Forgotten(Route(holding.player.id, length))


def _remedy(game: Game, entry: Entry) -> tuple[str, list[Action]]:
    action = entry.action
    removals = [Undo(e.id) for e in game.entries if e.action == Remove(entry.id) and e.id not in game.undone]
    if entry.id in game.undone:
        return "Remove it again" if isinstance(action, Remove) else "Bring it back", [Redo(entry.id), *removals]
    if removals:
        return "Bring it back", [*removals]
    if isinstance(action, Count) and action.value is not None and (action.name != MARKER or entry.tap is None):
        return "Clear it", [Count(action.player, action.name, None)]
    if isinstance(action, Change | Remove):
        return "Take back this correction", [Undo(entry.id)]
    return "Take it back", [Undo(key.id) for key in _keys_ending_in(game, entry)]


def _keys_ending_in(game: Game, entry: Entry) -> list[Entry]:
    """The entry, and for a number the keys typed before it, latest first."""
    keys = [entry]
    for before in reversed(game.entries[: game.entries.index(entry)]):
        if keys[-1].goes_on_typing(before) and before.id not in game.undone:
            keys.append(before)
    return keys


def _replaced(game: Game, entry: Entry) -> bool:
    later = [e for e in game.entries[game.entries.index(entry) + 1 :] if e.id not in game.undone]
    if isinstance(entry.action, Stage):
        return any(isinstance(other.action, Stage) for other in later)
    return any(entry.same_count(other) for other in later)


def _changes_game(game: Game, actions: list[Action]) -> bool:
    after = game.supposing(*actions)
    return (after.position, after.stage) != (game.position, game.stage)
