"""Shares a ruling as text and as a picture."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import flet as ft

from companion.drawing import MapLine, Scene
from companion.drawing.picture import RulingPicture, picture
from companion.exchange.report import verdict_text
from companion.rules.disputes.settle import Settling
from companion.rules.game.amendments import amendments
from companion.rules.game.replay import Game
from companion.rules.model.results import Verdict
from companion.ui import kit
from companion.ui.map.scenes import scene_of
from companion.wording.dates import day_text

if TYPE_CHECKING:
    from companion.ui.shell.app import App


async def share_verdict(app: App, game: Game) -> None:
    game = game.as_judged
    _, verdict = game.verdicts[-1]
    amended = amendments(game)
    subtitle = f"{game.edition.title} · {day_text(game.played_at)}{' · amended' if amended else ''}"
    poster = RulingPicture(
        game.edition,
        subtitle,
        [score.player for score in verdict.scores],
        [score.player for score in verdict.winners],
        verdict.ties,
        verdict.ruling,
        verdict.standings,
        _final_board(game, verdict),
        amended,
    )
    _share(app, poster, verdict_text(f"Ticket to Ride: {subtitle}", verdict, amended))


async def share_settled(app: App, settling: Settling) -> None:
    trusted = f"Taken on trust. {'. '.join(trusted.text for trusted in settling.trusted)}."
    ruling = [*settling.ruling, replace(settling.ruling[-1], role="note", text=trusted)]
    subtitle = f"{settling.edition.title} · a tie settled"
    poster = RulingPicture(settling.edition, subtitle, settling.players, settling.winners, [settling.tie], ruling)
    _share(app, poster, "\n".join([f"Ticket to Ride: {subtitle}", poster.headline, "", *(x.text for x in ruling)]))


def _final_board(game: Game, verdict: Verdict) -> Scene | None:
    """Every named route, with the winner's path drawn where the card or a path decided it."""
    if not (game.edition.board and any(holding.named for holding in game.position.holdings.values())):
        return None
    scene = scene_of(game.position)
    if verdict.decided_by not in ("longest_path", "longest_path_card"):
        return scene
    winner = verdict.winners[0]
    paths = [line for award in winner.awards if award.key == "longest_path" for line in award.lines]
    return replace(scene, lines=tuple(MapLine(path, "path", winner.player.color) for path in paths))


def _share(app: App, poster: RulingPicture, text: str) -> None:
    if app.browser.present:
        app.browser.share("ticket-to-ride-ruling", text, picture(poster))
        return

    async def copy() -> None:
        await ft.Clipboard().set(text)
        app.close_dialog()
        app.say("Copied.")

    async def send() -> None:
        await ft.Share().share_text(text)
        app.close_dialog()

    def dialog() -> ft.Control:
        ways = kit.button("Copy text", copy, "plain", ft.Icons.COPY), kit.button("Send", send, symbol=ft.Icons.SHARE)
        return kit.dialog("Share", [kit.pair(*ways), kit.card([kit.text(text, 14, selectable=True)])])

    app.open_dialog(dialog)
