"""Words for what Does it matter? tries and finds."""

from collections.abc import Iterator
from typing import get_args

from companion.rules.disputes.flips import NUDGES, Flip, Kind
from companion.rules.disputes.what_if import WhatIf, WhatIfResult
from companion.rules.model import Building, Position, Route, Ticket
from companion.wording import Text, t


def flip_text(position: Position, flip: Flip) -> Text:
    key, about, player, size = f"flip-{flip.way}", flip.about, position.player(flip.player), abs(flip.by)
    if isinstance(about, Ticket) and flip.way == "reached":
        return t(key, player=player, about=about, country=about.goals[0][0], pays=about.goals[0][1])
    if flip.kind == "marker":
        lengths = (length for length, pays in position.edition.points if pays == size and size not in NUDGES)
        return t(key, player=player, by=flip.by, size=size, more=flip.by > 0, length=next(lengths, None))
    if isinstance(flip.was, tuple):
        return t(key, player=player, ask=flip.ask, size=size, more=flip.by not in flip.was)
    if flip.kind == "count":
        return t(key, player=player, ask=flip.ask, value=flip.was + flip.by, was=flip.was, more=flip.by > 0)
    place = about.cities if isinstance(about, Route) else about.city if isinstance(about, Building) else None
    return t(key, player=player, about=about, named=bool(place))


def outcome_text(what_if: WhatIf, result: WhatIfResult) -> Text:
    winners, actual = [what_if.position.player(key) for key in result.winners], what_if.actual.winners
    return t("what-if-outcome", winners=winners, same=result.winners == actual, was_shared=len(actual) > 1)


def tried_texts(what_if: WhatIf) -> Iterator[Text]:
    """Made from the flips themselves, so that it names nothing that was not tried."""
    position, groups = what_if.position, dict[tuple[str, object], list[Flip]]()
    for flip in sorted(what_if.flips, key=lambda flip: get_args(Kind).index(flip.kind)):
        groups.setdefault((flip.kind if flip.kind in ("card", "ticket") else flip.way, flip.bonus), []).append(flip)
    calls = []
    for (name, bonus), flips in groups.items():
        players = [player for player in position.players if any(flip.player == player.id for flip in flips)]
        ask = flips[0].ask
        about = ask.fact(flips[0].player) if ask and ask.fact else None
        calls.append(t(f"tried-{name}", players=players, bonus=bonus, about=about))
    if calls:
        yield t("what-if-tried", calls=calls)
    if by_marker := [holding.player for holding in position.holdings.values() if holding.marker]:
        yield t("what-if-untried", players=by_marker)
    if any(flip.way in ("unclaimed", "unbuilt") and not flip.proven for flip in what_if.flips):
        yield t("what-if-unnamed")
