"""The Players and Records pages of History."""

from collections.abc import Iterator
from functools import partial

import flet as ft

from companion.history.people import People
from companion.history.statistics import RECORDS, Career, Record, Statistics
from companion.ui import kit
from companion.ui.history.charts import bar_chart
from companion.ui.history.game_list import game_ticket, section
from companion.ui.kit import theme
from companion.ui.shell.routes import ToCareer, ToGame
from companion.wording import listed
from companion.wording.dates import day_text

_BARS = 6


def players_page(statistics: Statistics, shown: int) -> Iterator[ft.Control]:
    careers = list(statistics.careers.values())
    if not careers:
        yield kit.empty("Nobody has a name yet", "Type names at set-up, and each player gets a record here.")
        return
    bars = [(career.name, career.wins, theme.paint(career.color)[0]) for career in careers[:_BARS]]
    yield kit.card([bar_chart(bars, "wins")], f"Wins in {counted(statistics.games.total(), 'game')}")
    yield kit.column(map(_player, careers[:shown]), 6)


def _player(career: Career) -> ft.Control:
    return kit.menu_item(
        career.name,
        partial(kit.current_app().go, ToCareer(career.key)),
        kit.token(career.color),
        f"{counted(career.wins, 'win')} in {counted(career.games, 'game')} · {career.win_share:.0%}",
    )


def records_page(statistics: Statistics, people: People, shown: int) -> Iterator[ft.Control]:
    for edition, games in statistics.games.most_common(shown):
        if records := statistics.records[edition]:
            yield section(f"{statistics.titles[edition]} · {counted(games, 'game')}")
            yield kit.grid([_record(title, records[title], people) for title in RECORDS if title in records], 2)
    yield section("Closest finishes")
    for game in statistics.closest:
        yield game_ticket(game, people, remark=f"By {game.margin}" if game.margin else "Level on points")


def _record(title: str, record: Record, people: People) -> ft.Control:
    names = listed(people.label(record.game, holder) for holder in record.holders)
    day = day_text(record.game.played_at)
    holder = kit.row([kit.token(record.holders[0].color, 18), kit.text(names, 14, bold=True, lines=1, expand=True)], 6)
    return kit.tappable(
        f"{title}: {record.value}, {names}, {day}",
        partial(kit.current_app().go, ToGame(record.game.id)),
        kit.column(
            [
                kit.note(title, size=12.5, lines=1),
                kit.number(record.value, 32, color=theme.BRAND),
                holder,
                kit.note(day, size=12),
            ],
            2,
        ),
        bgcolor=theme.CARD,
        border=ft.Border.all(1, theme.LINE),
        border_radius=12,
        padding=10,
    )
