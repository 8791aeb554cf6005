"""Each player's longest path so far, in a few words."""

from companion.rules.mechanics.longest_path import would_hold_card
from companion.rules.model.position import Position
from companion.rules.network.tally import named_path


def live_paths(position: Position) -> dict[str, str]:
    """Where routes are unnamed the path is a least figure, and the card is shown only if that cannot change it."""
    holders = would_hold_card(position)
    return {
        key: f"path {named_path(holding).length}{'' if holding.all_named else '+'}{', has the card' * (key in holders)}"
        for key, holding in position.holdings.items()
    }
