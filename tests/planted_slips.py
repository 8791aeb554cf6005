"""Plants one slip in each of many simulated games, and counts how often a recount finds it."""

import random
from collections import Counter
from dataclasses import dataclass, replace
from itertools import count

from companion.rules.disputes.recount import Reading, Recount, final_scores
from companion.rules.editions.printed import editions
from companion.rules.game.entries import OWNER
from companion.rules.game.referee import enter
from companion.rules.model.facts import Route
from companion.rules.model.position import Position
from tests.simulator import by_length, game_of, play

KINDS = ("missed", "doubled", "other_player", "wrong_length", "trains_for_points", "lap")


@dataclass
class Planted:
    kind: str
    player: str
    length: int | None
    entered: Position  # What the app holds.
    readings: dict  # What the table sees.
    true: dict  # The right marker for each player.
    with_tickets: bool


def _markers(position, with_tickets):
    if with_tickets:
        return {player: score.total for player, score in final_scores(position).items()}
    return {player: holding.route_points for player, holding in position.holdings.items()}


def plant(seed, kind):
    """Any printed edition, entered by length. Half of the markers are final totals, as a lap nearly always needs."""
    rng = random.Random(f"slip {seed}")
    for attempt in count():
        truth = by_length(play(f"{seed} {attempt}", rng.choice(list(editions()))))
        with_tickets = kind == "lap" or rng.random() < 0.5
        true, pays = _markers(truth, with_tickets), truth.edition.pays
        routes = [(key, fact) for key, fact in truth.facts.items() if isinstance(fact, Route)]
        if kind == "trains_for_points":
            routes = [(key, route) for key, route in routes if pays[route.length] != route.length]
        elif kind == "lap":
            routes = [(key, route) for key, route in routes if true[route.player] >= 100]
        if routes:
            break
    key, route = rng.choice(routes)
    player, length, facts, markers = route.player, route.length, list(truth.facts.items()), dict(true)
    at = facts.index((key, route))
    if kind == "missed":
        del facts[at]
    elif kind == "doubled":
        facts.insert(rng.choice((at, rng.randint(at, len(facts)))), ("again", route))
    elif kind == "other_player":
        facts[at] = key, replace(route, player=rng.choice([p for p in true if p != player]))
    elif kind == "wrong_length":
        facts[at] = key, replace(route, length=rng.choice([n for n in pays if n != length]))
    elif kind == "trains_for_points":
        markers[player] += length - pays[length]
    else:
        markers[player], length = true[player] % 100, None
    readings = {p: Reading(markers[p], holding.trains_left) for p, holding in truth.holdings.items()}
    return Planted(kind, player, length, replace(truth, facts=dict(facts)), readings, true, with_tickets)


def place_of_true_cause(planted, hide=None):
    """From 1, or None. A hit names the player, the kind and the length, and its fix restores the true scores."""
    entered, readings = planted.entered, planted.readings
    if hide:
        readings = {player: replace(reading, **{hide: None}) for player, reading in readings.items()}
    recount = Recount(entered, readings, final_scores(entered) if planted.with_tickets else None)
    for place, cause in enumerate(recount.causes, 1):
        slip = cause.slip
        if not cause.also and (slip.player, slip.kind, slip.length) == (planted.player, planted.kind, planted.length):
            game = game_of(entered, "scoring")
            for move in slip.fixes[0].moves if slip.fixes else ():
                game = enter(game, move, OWNER)
            if _markers(game.position, planted.with_tickets) == planted.true:
                return place
    return None


def planted_games(seeds):
    return [plant(seed, KINDS[number % len(KINDS)]) for number, seed in enumerate(seeds)]


def rates(games, within, hide=None):
    """The share of games with the true cause among the first few, for each kind and for `all`."""
    hits = Counter(game.kind for game in games if (place_of_true_cause(game, hide) or within + 1) <= within)
    tried = Counter(game.kind for game in games)
    return {kind: hits[kind] / tried[kind] for kind in KINDS} | {"all": hits.total() / len(games)}
