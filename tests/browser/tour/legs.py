"""The parts of the tour that do not depend on the board. `start` stores the games given to it and opens the app."""

from companion.rules.editions.printed import editions
from companion.rules.game.entries import Delete, Note, Stage
from companion.rules.model.facts import Player, Route, Ticket
from companion.rules.model.position import Position
from tests.history.seasons import season, then
from tests.simulator import game_of

PLAYERS = (Player("ann", "red", "Ann"), Player("bo", "blue", "Bo"))


def in_play(edition, *facts):
    position = Position(editions()[edition], PLAYERS, {f"e{n}": fact for n, fact in enumerate(facts)}, {})
    return game_of(position, "play")


def set_up(start):
    tour = start()
    tour.taps("New game", "Red", "Blue", "Change Red’s seat", "Close", "Options", "Close")
    tour.taps("Edition:", "Any other box", "Start from a printed box", "Close", "New edition")
    tour.taps("Save", "OK")
    tour.fill("Name of the edition", "Alpine")
    tour.taps("Add a bonus", "Close", "Add a tie-break", "Close", "Back", "Save")
    tour.taps("Edition:", "Any other box", "Edit Alpine", "Delete this edition", "Close", "Back", "Back")
    tour.taps("Start", "Tickets", "Show Red’s tickets", "Add a ticket", "Close")


def play(start):
    tour = start(in_play("usa", *[Route("ann", 6)] * 7, Route("bo", 2)))
    tour.taps("Ann claims 6", "Close", "Ann claims 1", "Last round", "Close", "Bo, 2 points", "Close")
    tour.taps("Log", "Add a forgotten route", "Close", "Bo: route of 2", "Remove", "removed", "Close", "Back")
    tour.taps("Menu", "Players", "Back", "Bo claims 2")
    tour.taps("Map", "List by city", "Calgary", "Calgary – Winnipeg", "Close", "Choose Bo", "Name 1 unnamed")
    tour.taps("List by city", "Calgary", "Calgary – Winnipeg", "Close", "Back")
    tour.taps("Tickets", "Show Bo’s tickets", "Add a ticket", "Type another", "Next: its value", "Close")


def scoring(start):
    tour = start(
        then(in_play("usa", Route("ann", 6), Route("bo", 5), Ticket("bo", 5, completed=True)), Stage("scoring"))
    )
    tour.taps("Next: Ann", "Next: Bo", "Next: Bonuses", "Show the verdict", "Mark who holds it")
    tour.taps("Holds the card: Ann", "Done", "Show the verdict")
    tour.taps("Replay the reveal", "Turn over", "Skip", "Does it matter?", "If Bo", "Back")
    tour.taps("Recount", "Marker of Bo", "2", "Compare", "Done")
    tour.taps("Chart, note and export", "Add a note", "Close", "Change the date", "Close", "Delete this game", "Close")


def districts(start):
    tour = start(then(in_play("london", Route("ann", 2)), Stage("scoring")))
    tour.taps("Step: Bonuses", "Districts: Ann", "Close")


def recount(start):
    routes = ("Atlanta", "Charleston"), ("Atlanta", "Raleigh"), ("Boston", "New York")
    tour = start(in_play("usa", *(Route("ann", 2, cities) for cities in routes)))
    tour.taps("Menu", "Recount", "4", "Compare", "Choose the route", "Close")


def history(start):
    *games, twice, deleted = season(16)
    tour = start(*games, then(twice, Note("Mine")), then(twice, Note("Theirs")), then(deleted, Delete(True)))
    tour.taps("History", "Choose which stands", "Back", "Filter by player", "Close", "By month", "Close")
    tour.taps("Deleted games", "Back", "Records", "Players", "Ann, ", "Rename", "Close", "Merge with another", "Close")
    tour.taps("Back", "Back up or restore", "Export a spreadsheet", "Close")


def disputes(start):
    tour = start()
    tour.taps("Rules", "Edition:", "Close", "The longest path", "Back", "Back")
    tour.taps("Measure a path", "Red", "Add a colour", "Close", "Back", "Back")
    tour.taps("Settle a tie", "Red", "Blue", "Settle it")
    tour.answer("3")
    tour.answer("4")
    tour.taps("Share", "Close")


LEGS = [set_up, play, scoring, districts, recount, history, disputes]
