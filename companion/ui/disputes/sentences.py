"""Words for what Settle a tie and Recount find."""

from companion.rules.disputes.settle import Query, Settling
from companion.rules.disputes.slips import Fix, Slip
from companion.rules.model import POINTS, Position, Ticket
from companion.wording import Text, form, t


def query_text(query: Query, part: str, piece: str) -> Text:
    """Its `question` or `hint`. A step that has none is asked like a table's own count."""
    step, words = query.step, form(query.step, part, player=query.player, piece=piece)
    return words if "." in words.key else t(f"step-own.{part}", player=query.player, name=step, fewest=step.fewest)


def taken_on_trust(settling: Settling) -> dict[str, Text]:
    """What the ruling takes the table's word for, by step."""
    players, found = settling.by_id, {POINTS.key: t("settle-trusted.points", players=settling.players)}
    for step, rung in zip(settling.edition.steps, settling.tie.rungs, strict=False):
        if step.form == "card":
            holders = [players[player] for player, held in rung.values if held]
            found[step.key] = t("settle-trusted.card", step=step, holders=holders)
        else:
            key = "settle-value.seat" if step.form == "seat" else "settle-value"
            values = [t(key, player=players[player], value=value) for player, value in rung.values]
            found[step.key] = t("settle-trusted.values", step=step, values=values)
    return found


def slip_text(position: Position, slip: Slip) -> Text:
    edition, gap = position.edition, slip.gaps[slip.player].points
    box = {"piece": edition.piece, "trains": edition.trains, "pays": edition.pays.get(slip.length or 0, 0)}
    marker = {"gap": abs(gap), "ahead": gap > 0, "lacking": -gap, "total": (slip.entered or 0) - gap}
    own = {"length": slip.length, "entered": slip.entered, "about": slip.about, "completed": _completed(slip)}
    return t(f"slip-{slip.kind}", player=position.player(slip.player), **own, **box, **marker)


def fix_label(position: Position, slip: Slip, fix: Fix, cause: int = 0) -> Text:
    """`cause` only tells apart the keys of two causes that have the same fix."""
    holding, key = position.holdings[slip.player], f"slip-{slip.kind}.fix"
    values = {"completed": _completed(slip), "retyped": holding.route_points + slip.gaps[slip.player].points}
    return t(key, player=holding.player, length=slip.length, route=fix.route, **values, cause=cause)


def _completed(slip: Slip) -> bool | None:
    return slip.about.completed if isinstance(slip.about, Ticket) else None
