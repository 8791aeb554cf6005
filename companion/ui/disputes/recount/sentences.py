"""Words for a slip, its fix and what the fix brings with it."""

from collections.abc import Iterator, Sequence

from companion.rules.disputes.recount import Effect, Fix, Slip
from companion.rules.model import Player, Position, Ticket
from companion.wording import Text, t


def slip_text(position: Position, slip: Slip) -> Text:
    edition, holding, gap = position.edition, position.holdings[slip.player], slip.gaps[slip.player].points
    box = {"piece": edition.piece, "trains": holding.supply, "pays": edition.pays.get(slip.length or 0, 0)}
    marker = {"gap": abs(gap), "ahead": gap > 0, "lacking": -gap, "total": (slip.entered or 0) - gap}
    own = {"length": slip.length, "entered": slip.entered, "about": slip.about, "times": slip.times + 1}
    return t(f"slip-{slip.kind}", player=holding.player, **own, completed=_completed(slip), **box, **marker)


def fix_label(position: Position, slip: Slip, fix: Fix, place: str = "") -> Text:
    """`place` only tells apart the keys of buttons that read the same."""
    holding = position.holdings[slip.player]
    old, new = (route and position.labelled(route) for route in (fix.old, fix.new))
    values = {"completed": _completed(slip), "retyped": holding.route_points + slip.gaps[slip.player].points}
    # Two routes from one city to one country differ only in their border points.
    if any(other != fix and _reads_as(position, other) == (old, new) for other in slip.fixes):
        old, new = fix.old, fix.new
    routes = {"route": old, "new": new, "named": bool(new and new.cities), "times": slip.times}
    return t(f"slip-{slip.kind}.fix", player=holding.player, length=slip.length, place=place, **routes, **values)


def effect_texts(effects: Sequence[Effect]) -> Iterator[Text]:
    tickets: dict[tuple[Player, bool], list[Ticket]] = {}
    for player, about, _ in effects:
        if isinstance(about, Ticket):
            tickets.setdefault((player, bool(about.completed)), []).append(about)
    for (player, completed), turned in tickets.items():
        yield t("recount-effect.tickets", player=player, tickets=turned, completed=completed)
    for player, about, points in effects:
        if not isinstance(about, Ticket):
            yield t("recount-effect.bonus", player=player, about=about, points=abs(points), gains=points > 0)


def _reads_as(position: Position, fix: Fix) -> tuple[object, ...]:
    return tuple(route and position.labelled(route) for route in (fix.old, fix.new))


def _completed(slip: Slip) -> bool | None:
    return slip.about.completed if isinstance(slip.about, Ticket) else None
