"""A game in a list, as a punched ticket."""

from collections.abc import Iterator, Sequence
from functools import partial

import flet as ft

from companion.clock import local
from companion.history.people import People
from companion.rules.model.tie_break import POINTS, SHARED
from companion.storage.summary import Summary
from companion.ui import kit
from companion.ui.kit import theme
from companion.ui.shell.routes import ToGame
from companion.wording import listed
from companion.wording.dates import day_text, month_text


def headline(game: Summary, people: People) -> str:
    if not game.finished:
        return listed(people.label(game, result) for result in game.results)
    names = listed(people.label(game, result) for result in game.winners)
    how = {SHARED: "shared the win", POINTS.key: "won"}.get(game.decided_by, "won a tie-break")
    return f"{names} {how}"


def totals(game: Summary, people: People) -> str:
    # A score stays on the line of its name.
    return " · ".join(f"{people.label(game, r)}\u00a0{str(r.total).replace('-', '−')}" for r in game.standings)


def game_ticket(game: Summary, people: People, on_tap: kit.Handler | None = None, remark: str = "") -> ft.Control:
    """Without `on_tap` it opens the game."""
    day, title = local(game.played_at), headline(game, people)
    tokens = kit.row([kit.token(result.color, 20) for result in game.winners or game.results], 2)
    detail = totals(game, people) if game.finished else "Unfinished"
    below = " · ".join(filter(None, [remark, "Amendment unfinished" if game.amending else "", game.edition, game.note]))
    words = [
        kit.row([tokens, kit.heading(title, 16, lines=2, expand=True)], 6),
        kit.text(detail, 13.5, lines=2),
        kit.note(below, size=12.5, lines=1),
    ]
    stub = [kit.number(day.day, 22, center=True), kit.note(f"{day:%b} {day.year}", size=11, center=True, lines=1)]
    return kit.tappable(
        f"{title}, {detail}, {below}, {day_text(game.played_at)}",
        on_tap or partial(kit.current_app().go, ToGame(game.id)),
        kit.ticket_shape(kit.column(words, 1), kit.column(stub, 0)),
    )


def by_month(games: Sequence[Summary], people: People, uncounted: set[str]) -> Iterator[ft.Control]:
    month = ""
    for game in games:
        if month != (month := month_text(local(game.played_at))):
            yield section(month)
        yield game_ticket(game, people, remark="Copy, not counted" * (game.id in uncounted))


def section(title: str) -> ft.Control:
    words = ft.Semantics(content=kit.heading(title, 16, color=theme.BRASS), header=True, container=True)
    # A long title needs the whole width, and may wrap.
    return words if len(title) > 23 else kit.row([words, ft.Container(kit.rails(), expand=True)])
