"""A sheet's edition: a printed one by its key, or a table's own in full."""

from typing import Any

from companion.exchange.fields import choice, fields, flag, items, match, required, text, whole, wrong
from companion.exchange.reading import BadFile
from companion.rules.editions.own import MOST_BONUSES, own_bonus, own_edition
from companion.rules.editions.printed import editions
from companion.rules.model.edition import Bonus, Edition, possible_steps
from companion.rules.model.tie_break import HOUSE_TIEBREAKS


def read_edition(sheet: dict[str, Any]) -> Edition:
    given = required(sheet, "edition", "The sheet")
    edition = _read_own(given) if isinstance(given, dict) else _read_printed(given)
    if "printing" in sheet:
        edition = edition.with_printing(choice(sheet["printing"], [p.key for p in edition.printings], "The printing"))
    switches = fields(sheet.get("bonuses", {}), [bonus.key for bonus in edition.bonuses], "“bonuses”")
    for key, on in switches.items():
        edition = edition.with_bonus(key, flag(on, f"The bonus “{key}”"))
    if "house_tiebreak" in sheet:
        edition = edition.with_house_tiebreak(choice(sheet["house_tiebreak"], HOUSE_TIEBREAKS, "“house_tiebreak”"))
    return edition


def _read_printed(value: object) -> Edition:
    """By its key, or by the name on its box. The base game's box says only "Ticket to Ride"."""
    printed = editions()
    names = {edition.name: edition for edition in printed.values()} | printed
    names |= {f"Ticket to Ride {name}": edition for name, edition in names.items()}
    names["Ticket to Ride"] = next(iter(printed.values()))
    if name := match(text(value, "The edition"), names):
        return names[name]
    return printed[choice(value, printed, "The edition")]


def _read_own(value: Any) -> Edition:
    what = "The edition"
    given = fields(value, ("name", "trains", "points", "bonuses", "tiebreaks"), what)
    points = required(given, "points", what)
    if not isinstance(points, dict):
        raise wrong("The edition's “points”", points, 'each length and what it pays, like {"1": 1, "2": 2}')
    pays = {whole(length, "A length in “points”"): whole(pay, "A value in “points”") for length, pay in points.items()}
    if len(pays) < len(points):
        raise BadFile("The edition's “points” gives one length twice.")
    bonuses = [_read_bonus(bonus) for bonus in items(given.get("bonuses", []), "The edition's “bonuses”", MOST_BONUSES)]
    steps = {_step_name(step): step for step in possible_steps(bonuses)}
    ladder = [steps[choice(s, steps, "A tie-break")] for s in items(given.get("tiebreaks", []), "“tiebreaks”")]
    name, trains = required(given, "name", what), required(given, "trains", what)
    return own_edition(text(name, "The edition's name"), whole(trains, "“trains”"), pays, bonuses, ladder)


def _read_bonus(value: Any) -> Bonus:
    given = fields(value, ("kind", "name", "points"), "A bonus")
    kind = choice(required(given, "kind", "A bonus"), (*COUNTED, *PRINTED), "A bonus's kind")
    name = text(required(given, "name", "A bonus"), "A bonus's name") if kind in COUNTED else ""
    return own_bonus(kind, name, whole(given.get("points", 0), "A bonus's points"))


def _step_name(step: str) -> str:
    return step.replace(":counts.", ":", 1)


def edition_fields(edition: Edition) -> dict[str, Any]:
    """The reverse of `read_edition`."""
    sheet: dict[str, Any] = {"edition": edition.key}
    if edition.tables_own:
        sheet["edition"] = {
            "name": edition.name,
            "trains": edition.trains,
            "points": {str(length): pays for length, pays in edition.points},
            "bonuses": [{"kind": b.kind, "name": b.name, "points": b.points} for b in edition.bonuses],
            "tiebreaks": [_step_name(step) for step in edition.ladder],
        }
    if len(edition.printings) > 1:
        sheet["printing"] = edition.printing.key
    if switches := {bonus.key: bonus.on for bonus in edition.bonuses if bonus.switched}:
        sheet["bonuses"] = switches
    if edition.house_tiebreak:
        sheet["house_tiebreak"] = edition.house_tiebreak
    return sheet
