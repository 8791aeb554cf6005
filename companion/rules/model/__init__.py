"""The values that the rules work on."""

from .board import Board, City, DeckTicket, Pair, Track, load_board, pair
from .bounds import Bounds, contenders, still_to_measure
from .edition import (
    FEWEST_PLAYERS,
    INFERRED,
    LAST_ROUND_TRAINS,
    TABLES_OWN,
    Bonus,
    ClaimTerms,
    Edition,
    EditionName,
    Printing,
    possible_steps,
)
from .facts import Action, Building, Fact, Move, Player, Route, Ticket, Value
from .marker import LAP, lengths_behind, most_trains
from .position import MARKER, MOST_SPARES, PATH, SPARES, Holding, Position
from .problems import Contradiction, Fault, Question, Refused, Unsettled
from .results import Award, Borrowed, Line, Outcome, Quoted, Rung, Score, Tie, Verdict
from .tie_break import HOUSE_TIEBREAKS, LATER_SEAT, LONGER_PATH, MOST_TICKETS, POINTS, SHARED, TieBreak
