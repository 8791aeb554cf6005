"""One person across all their games."""

from collections.abc import Iterator
from functools import partial

import flet as ft

from companion.history.people import People
from companion.history.statistics import Career, Rivalry, Scores, statistics
from companion.ui import kit
from companion.ui.history.charts import bar_chart, form_chart
from companion.ui.history.naming import Naming
from companion.ui.kit import theme
from companion.ui.kit.progress_overlay import ProgressOverlay
from companion.ui.shell.routes import ToCareer, ToHistory
from companion.ui.shell.screen import Screen

_FORM_GAMES = 20
_EDITIONS, _RIVALS = 3, 8


class CareerScreen(Screen):
    route: ToCareer
    _times = 1  # How many pages of editions and rivals are shown.

    async def load(self) -> None:
        library = self.app.library
        self.people = People(library.settings.renamings)
        with ProgressOverlay() as progress:
            self.games = await library.summaries(progress)
            self.statistics = await statistics(self.games, self.people, progress=progress)

    def build(self) -> ft.Control:
        career = self.statistics.careers.get(self.people.key("/".join(self.args)))
        if not career:
            return kit.frame("Player", [kit.empty("No finished games", "Nobody of this name has a game that counts.")])
        editions = sorted(career.scores.items(), key=lambda item: -len(item[1].totals))
        rivals = sorted(career.against.items(), key=lambda item: -item[1].games)
        places = [
            (ordinal(p), career.places[p], theme.BRAND if p == 1 else theme.WELL)
            for p in range(1, max(2, *career.places) + 1)
        ]
        more = editions[_EDITIONS * self._times :] or rivals[_RIVALS * self._times :]
        rivalries = [self._rivalry(*rival) for rival in rivals[: _RIVALS * self._times]]
        games = partial(self.app.go, ToHistory(career.key))
        return kit.frame(
            career.name,
            [
                _season_ticket(career),
                kit.grid(list(_figures(career)), 2),
                *(self._edition(career, *edition) for edition in editions[: _EDITIONS * self._times]),
                kit.card([bar_chart(places, "places")], "Places"),
                kit.card(
                    [kit.note(f"Games in which {career.name} finished ahead, level or behind"), *rivalries],
                    "Head to head",
                    10,
                )
                if rivals
                else None,
                kit.button("More editions and rivals", self._more, "quiet") if more else None,
                kit.menu_item("Their games", games, ft.Icons.CONFIRMATION_NUMBER),
                *Naming(self, career, self.people, self.games, self.statistics).items(),
            ],
        )

    def _more(self) -> None:
        self._times += 2

    def _edition(self, career: Career, key: str, scores: Scores) -> ft.Control:
        latest = scores.totals[-_FORM_GAMES:]
        figures = kit.pair(
            _figure("Games", len(scores.totals)),
            _figure("Average", f"{scores.average:.1f}"),
            _figure("Best", scores.best),
        )
        caption = kit.note(f"The last {len(latest)} scores. The dashes mark the average.", size=12.5)
        chart = [form_chart(latest, scores.average, career.color), caption] if latest[1:] else []
        return kit.card([figures, *chart], self.statistics.titles[key])

    def _rivalry(self, key: str, rivalry: Rivalry) -> ft.Control:
        rival = self.statistics.careers[key]
        shares = ((rivalry.ahead, theme.GOOD), (rivalry.level, theme.LINE), (rivalry.behind, theme.BAD))
        cars = [ft.Container(height=8, bgcolor=fill, border_radius=4, expand=count) for count, fill in shares if count]
        level = f" · {rivalry.level} level" * bool(rivalry.level)
        record = kit.text(f"{rivalry.ahead} ahead{level} · {rivalry.behind} behind", 13.5)
        line = kit.row([kit.token(rival.color, 22), kit.text(rival.name, bold=True, lines=1, expand=True), record])
        return kit.column([line, kit.row(cars, 2)], 4)


def _season_ticket(career: Career) -> ft.Control:
    shared = f", {career.shared_wins} of them shared" * bool(career.shared_wins)
    words = [
        kit.heading(f"{counted(career.wins, 'win')} in {counted(career.games, 'game')}", 20),
        kit.note(f"Wins {career.win_share:.0%} of games{shared}"),
    ]
    return kit.ticket_shape(kit.column(words, 2), kit.token(career.color, 42))


def _figures(career: Career) -> Iterator[ft.Control]:
    share = "–" if career.ticket_share is None else f"{career.ticket_share:.0%}"
    for title, value in (
        ("Tickets completed", share),
        ("Longest-path awards", career.cards),
        ("Tie-breaks won – lost", f"{career.ties_won} – {career.ties_lost}"),
        ("Most wins in a row", career.best_streak),
    ):
        yield kit.card([_figure(title, value)], padding=8)


def _figure(title: str, value: object) -> ft.Control:
    words = [kit.number(value, 26, color=theme.BRAND, center=True), kit.note(title, size=12.5, center=True)]
    return ft.Semantics(content=kit.column(words, 0), label=f"{title}: {value}", container=True, exclude_semantics=True)
