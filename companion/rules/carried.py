"""A marker that was typed before play went on keeps its points, and the routes entered since add to them."""

from collections.abc import Mapping

from companion.rules.entries import Figure, Finish, Stage
from companion.rules.position import MARKER, Position


def carried_after(position: Position, action: Figure | Stage | Finish, playing: bool) -> Mapping[str, int]:
    """`Position.carried` once the action is in, given the position that already has its figure."""
    if not playing and not position.carried:
        return position.carried
    carried = dict(position.carried)
    for player, holding in position.holdings.items():
        typed = holding.count(MARKER)
        if player not in carried:
            if playing and typed is not None and typed == holding.route_points:
                carried[player] = typed - holding.entered_points
        elif isinstance(action, Figure) and (action.player, action.name) == (player, MARKER):
            # The marker on the board has moved for every route, so a new number includes those entered.
            carried[player] = 0 if typed is None else typed - holding.entered_points
    if isinstance(action, Finish):
        # An earlier release let later routes replace a marker, and its verdicts must still follow from the entries.
        for score in action.verdict.scores:
            if score.player.id in carried:
                carried[score.player.id] = score.marker_points
    return carried
