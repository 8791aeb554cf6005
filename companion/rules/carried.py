"""What becomes of a marker's number when play goes on after it was typed.

Routes claimed in play add to its points. Routes counted in final scoring are among those that earned them.
"""

from companion.rules.entries import Change, Entry, Figure, Forgotten, Stage
from companion.rules.position import MARKER, Holding, Position, Route
from companion.rules.taps import is_from_first_release


class CarriedMarkers:
    """Follows a replay, and keeps `Position.carried`."""

    def __init__(self) -> None:
        self.points: dict[str, int] = {}
        self._counted: dict[str, Route | None] = {}  # The routes entered in final scoring, as they last were.

    def follow(self, entry: Entry, position: Position, playing: bool) -> list[str]:
        """Takes the position with the entry in it. Returns the players whose typed marker has no more use."""
        action = entry.action
        if self.points:
            fact = action.fact if isinstance(action, Forgotten | Change) else action
            if isinstance(fact, Route) and is_from_first_release(entry):
                self.points.pop(fact.player, None)  # There a route replaced the marker, and the table entered them all.
            elif isinstance(fact, Route) and not playing and not isinstance(action, Change):
                self._counted[entry.id] = None
            self._follow_counted(position)
            if isinstance(action, Figure) and action.name == MARKER and action.player in self.points:
                self.points[action.player] = _unexplained(position.holdings.get(action.player))
        if isinstance(action, Figure | Stage) and playing:
            return self._play_on(position)
        if isinstance(action, Stage):
            self.points = {key: points for key, points in self.points.items() if not _as_typed(position, key, points)}
        return []

    def _play_on(self, position: Position) -> list[str]:
        spent = []
        for player, holding in position.holdings.items():
            if player in self.points or (typed := holding.count(MARKER)) is None:
                continue
            if typed == holding.entered_points:
                spent.append(player)  # It only confirmed the routes, and would contradict the next claim.
            elif not holding.routes:
                self.points[player] = typed
        return spent

    def _follow_counted(self, position: Position) -> None:
        for key, was in self._counted.items():
            now = position.facts.get(key)
            self._counted[key] = now if isinstance(now, Route) else None
            for route, sign in ((was, 1), (self._counted[key], -1)):
                if route and route.player in self.points and (route.player, MARKER) in position.figures:
                    self.points[route.player] += sign * position.edition.pays.get(route.length, 0)


def _unexplained(holding: Holding | None) -> int:
    """The marker on the board has moved for every route, so a new number includes those entered."""
    typed = holding.count(MARKER) if holding else None
    return 0 if holding is None or typed is None else typed - holding.entered_points


def _as_typed(position: Position, player: str, points: int) -> bool:
    """Whether the player made no claim after all, so that their marker is like any other."""
    holding = position.holdings.get(player)
    return holding is not None and not holding.routes and points == (holding.count(MARKER) or 0)
