"""What tells the copies of a game apart, in the words of its log."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import and_

from companion.rules.game.replay import Game
from companion.storage.summary import LONGEST_NOTE
from companion.wording import listed
from companion.wording.dates import day_and_time
from companion.wording.log import sentence


def differences(copies: Sequence[Game]) -> list[list[str]]:
    """For each copy, what it says that not all of them do. Like the log, it gives no secret ticket away."""
    said = [Counter(_statements(copy)) for copy in copies]
    common = reduce(and_, said)
    return [list((lines - common).elements()) for lines in said]


def _statements(game: Game) -> Iterator[str]:
    edition = game.edition
    yield f"Played {day_and_time(game.played_at)}"
    yield f"Seats: {listed(f'{player.label} ({player.color})' for player in game.players)}"
    yield f"Printing: {edition.printing.name}"
    yield f"Bonuses: {listed(bonus.name for bonus in edition.bonuses_on) or 'none'}"
    if edition.house_tiebreak:
        yield f"House tie-break: {STEPS[edition.house_tiebreak].name}"
    if game.note:
        yield f"Note: {game.note[:LONGEST_NOTE]}"
    yield from (sentence(game, logged) for logged in log(game) if not logged.struck)
