"""What the reference may say about an edition: traits choose its sentences, and figures fill them in."""

from companion.rules.mechanics.passengers import COLORS
from companion.rules.mechanics.stations import STATIONS_EACH
from companion.rules.model.edition import FEWEST_PLAYERS, INFERRED, LAST_ROUND_TRAINS, Edition
from companion.rules.model.tie_break import TieBreak
from companion.wording import listed

_CARD = "longest_path_card"


def traits(edition: Edition) -> set[str]:
    """The words that a `when` may name. Each bonus in play adds its kind, and each tie-break `step:` and its key."""
    steps, board = [step.key for step in edition.steps], edition.map
    holds = {
        "own": edition.tables_own,
        "book": edition.printing.cards,  # Only then is its whole rulebook known, and not just its scoring.
        "inferred": edition.printing.source == INFERRED,
        "silent": edition.printing.silent_on_shared,
        "printings": edition.printings[1:],
        "doubt": edition.doubt,
        "bonuses": edition.bonuses_on,
        "off": len(edition.bonuses_on) < len(edition.bonuses),
        "switched": any(bonus.switched for bonus in edition.bonuses),
        "path": edition.bonus("longest_path") or "longest_path" in steps,
        "steps": steps,
        "card_first": steps[:1] == [_CARD],
        "doubles_with_three": 0 < edition.doubles_from <= 3,
        "tolls": _tolls(edition),
        "countries": board and board.countries,
        "unequal": board and any(len({track.length for track in tracks}) > 1 for tracks in board.links.values()),
        "prizes": any(ticket.prizes for ticket in edition.tickets),
    }
    return {
        *(trait for trait, held in holds.items() if held),
        *(bonus.kind for bonus in edition.bonuses_on),
        *(f"step:{step}" for step in edition.steps),
    }


def figures(edition: Edition) -> dict[str, object]:
    """What each `{name}` in the text stands for."""
    printing, on = edition.printing, edition.bonuses_on
    players = range(FEWEST_PLAYERS, edition.most_players + 1)
    cities = edition.map.cities.values() if edition.map else ()
    return {
        "name": edition.name,
        "piece": edition.piece[0],
        "pieces": edition.piece[1],
        "supply": edition.pieces(edition.trains),
        "last_round": edition.pieces(LAST_ROUND_TRAINS),
        "fewest_players": FEWEST_PLAYERS,
        "most_players": edition.most_players,
        "few": listed((count for count in players if count < edition.doubles_from), "or"),
        "many": listed((count for count in players if count >= edition.doubles_from), "or"),
        "cards": printing.cards,
        "deal": printing.deal,
        "keep": printing.keep,
        "first": printing.first,
        "source": printing.source,
        "doubt": edition.doubt,
        "tolls": listed(_tolls(edition)),
        "long_routes": _long_routes(edition),
        "sources": listed(["routes", "tickets", *(bonus.name.lower() for bonus in on)]),
        "bonus_count": counted(len(on), "bonus", "bonuses"),
        "off": listed((bonus.name.lower() for bonus in edition.bonuses if not bonus.on), "or"),
        "switched": listed(f"{b.name.lower()} {'on' if b.on else 'off'}" for b in edition.bonuses if b.switched),
        "stations_each": STATIONS_EACH,
        "passenger_colors": listed(COLORS),
        "attractions": listed(city.name for city in cities if city.attraction),
        **_around_the_card(edition.steps),
        **{f"{bonus.kind}_rule": rule_for(bonus).rule for bonus in on},
        **{f"{bonus.kind}_points": bonus.points for bonus in on},
    }


def lists(edition: Edition) -> dict[str, list[tuple[str, str]]]:
    """The lists whose length depends on the edition. Each item is a term, which may be empty, and its words."""
    districts: dict[int, list[str]] = {}
    for city in edition.map.cities.values() if edition.map else ():
        if city.district:
            districts.setdefault(city.district, []).append(city.name)
    bonuses = [(bonus.name, rule_for(bonus).rule) for bonus in edition.bonuses_on]
    climb = [(_step_name(step), f"The win goes to {step.rule}.") for step in edition.steps]
    shared = [] if any(step.form == "seat" for step in edition.steps) else [("Still level", "They share the win.")]
    return {
        "bonuses": bonuses,
        "bonus_names": [("", f"Bonuses come last: {listed(name.lower() for name, _ in bonuses)}.")] if bonuses else [],
        "ladder": [*climb, *shared],
        "printings": [(f"{p.name} printing", f"Deal {p.deal}, keep {p.keep}. {p.first}") for p in edition.printings],
        "districts": [(f"District {number}", listed(places)) for number, places in sorted(districts.items())],
    }


def _step_name(step: TieBreak) -> str:
    return f"{step.name} (house rule)" if step.house else step.name


def _around_the_card(steps: tuple[TieBreak, ...]) -> dict[str, str]:
    at = next((index for index, step in enumerate(steps) if step.key == _CARD), len(steps))
    following = [f"the next step is {_step_name(step).lower()}" for step in steps[at + 1 :]]
    return {
        "before_card": listed(step.name.lower() for step in steps[:at]),
        "after_card": following[0] if following else "they share the win",
    }


def _long_routes(edition: Edition) -> str:
    (short, little), (long, much) = edition.points[0], edition.points[-1]
    if much * short > little * long:
        return f"Long routes pay best: {edition.pieces(long)} in one route earn {much}, so plan for them."
    return f"A route pays by its length: one of {long} earns {much}."


def _tolls(edition: Edition) -> list[str]:
    tracks = [track for tracks in edition.map.links.values() for track in tracks] if edition.map else []
    return ["tunnels"] * any(t.tunnel for t in tracks) + ["ferries"] * any(t.locomotives for t in tracks)
