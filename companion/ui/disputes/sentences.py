"""Words for what Settle a tie finds."""

from companion.rules.disputes.settle import Query, Settling
from companion.rules.model import POINTS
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
