"""Backups with a value or two changed, as a hand or a bad disk might."""

import copy
import json
from collections import defaultdict
from dataclasses import replace
from functools import cache

from companion.codec import encode
from companion.rules.game.entries import Change, Dated, Finish, Forgotten, Note, Redo, Remove, Rules, Seat, Stage, Undo
from companion.rules.game.replay import Game
from companion.rules.model.facts import Route
from companion.storage.settings import Renaming
from companion.storage.upgrades import FORMAT
from tests.history.seasons import played, then

GAME_ID = "g"
_NUMBERS = (0, -1, 1, 2, 3, 7, 13, 100, 10**6, 10**19)
_TEXTS = ("", " ", "zz", "a/b", "x" * 300, "Paris", "p2", "0001-01-01T00:00+14:00", "9999-12-31T23:59-14:00")
_DONE = {"points": 4, "completed": True}
_OWN = {
    "name": "Sunday",
    "trains": 20,
    "points": {"1": 1, "2": 2},
    "bonuses": [{"kind": kind, "name": kind, "points": 3} for kind in ("each", "most", "free", "longest_path")],
    "tiebreaks": ["most:each", "tickets"],
}
_TABLES = (
    ("usa", {"routes": [2, 2], "longest_path": 2}, {"routes": [], "tickets": [_DONE | {"points": 14}]}),
    (
        "europe",
        {"routes": [["Paris", "Frankfurt"]], "stations": ["Frankfurt"], "tickets": [["Paris", "Wien"]]},
        {"routes": [["Frankfurt", "München"], ["München", "Wien"]], "tickets": [["Berlin", "Roma"]]},
    ),
    ("switzerland", {"routes": [["Bern", "Fribourg"]], "tickets": [["Bern"]]}, {"routes": [["Basel", "Olten"]]}),
    ("germany", {"route_points": 9, "passengers": {"red": 2}}, {"route_points": 5, "tickets": [_DONE]}),
    ("india", {"routes": [2], "longest_path": 2, "mandalas": 1, "tickets": [_DONE]}, {}),
    ("london", {"routes": [2], "districts": [1, 2]}, {"routes": [["Hyde Park", "Buckingham Palace"]]}),
    ("new-york", {"routes": [["Central Park", "Times Square"]]}, {"routes": [1], "attractions": 1}),
    (_OWN, {"routes": [2], "longest_path": 2, "counts": {"each": 1}}, {"counts": {"free": 8}}),
)


@cache
def _originals():
    """Each table finished, amended, being amended and still in play, with every kind of entry among them."""
    games = []
    for edition, ann, bo in _TABLES:
        game = played({"edition": edition, "players": [{"name": "Ann", **ann}, {"name": "Bo", **bo}]}, GAME_ID)
        amending = then(game, Stage("scoring"), Rules(game.edition.with_house_tiebreak("later_seat")))
        amended = then(amending, Finish, Note("A note"), Dated("2025-01-01T12:00:00+00:00"))
        in_play = Game(game.setup, tuple(e for e in game.entries if e.action.kind in ("route", "ticket", "station")))
        in_play = then(in_play, Forgotten(Route("p1", 1)), Seat(game.players[::-1]))
        last = in_play.entries[-2].id
        games += [game, amended, amending, then(in_play, Change(last, Route("p2", 2)), Remove(last), *_again(last))]
    return [_backup(game) for game in games]


def _again(entry):
    return Undo(entry), Redo(entry)


def _backup(game):
    own = [encode(replace(game.edition, key="own-1"))] if game.edition.tables_own else []
    settings = {
        "boxes": [encode(game.edition)],
        "own_editions": own,
        "names": ["Ann"],
        "color_names": [["red", "Ann"]],
        "renamings": [encode(Renaming("r", "2025-01-01", "Bo", "Bob"))],
    }
    text = json.dumps({"format": FORMAT, "settings": settings, "games": [encode(game)]})
    for number, entry in enumerate(game.entries):  # New entries have random ids, and a seed must give one file.
        text = text.replace(f'"{entry.id}"', f'"e{number}"').replace(entry.at, game.setup.started_at)
    return json.loads(text)


def _slots(value, shape=""):
    """Each place that holds a value, with its path less the positions in lists."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            inner = f"{shape}/{value.get('kind', '')}.{key}" if isinstance(value, dict) else f"{shape}[]"
            yield inner, value, key
            yield from _slots(value[key], inner)


def _mutate(backup, dice):
    # By shape first, so that a rare field is hit as often as the id of an entry.
    shapes = defaultdict(list)
    for shape, holder, key in _slots(backup):
        shapes[shape].append((holder, key))
    shape = dice.choice(list(shapes))
    holder, key = dice.choice(shapes[shape])
    old, way = holder[key], dice.random()
    if way < 0.25:
        del holder[key]
    elif way < 0.35 and isinstance(holder, list):
        holder.insert(dice.randrange(len(holder)), copy.deepcopy(old))
    elif isinstance(old, bool):
        holder[key] = not old
    elif isinstance(old, int):
        holder[key] = dice.choice(_NUMBERS)
    elif isinstance(old, str) and way < 0.7:
        holder[key] = dice.choice(_TEXTS)
    elif isinstance(old, list) and way < 0.7:
        holder[key] = dice.choice([[], old[::-1], old[:1]])
    else:
        alike = [h[k] for s, h, k in _slots(dice.choice(_originals())) if s == shape]
        holder[key] = copy.deepcopy(dice.choice([*alike, None]))
    return shape


def mutant(dice):
    """A backup, and where it was changed."""
    backup = copy.deepcopy(dice.choice(_originals()))
    changes = [_mutate(backup, dice) for _ in range(dice.choice((1, 1, 2)))]
    return json.dumps(backup).encode(), changes
