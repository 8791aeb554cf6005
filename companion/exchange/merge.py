"""Adds sheets and backups to a club. No entry that is there is lost, and the same file twice adds nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from itertools import count, islice

from companion.club import Club
from companion.codec import encode
from companion.exchange.backup import MAX_BYTES, Arrival, Delivery, read_backup
from companion.exchange.reading import read_text
from companion.exchange.sheet import read_sheet
from companion.exchange.sheet_game import digest, game_from, only_a_sheet, tells_sheet
from companion.history.dates import day_text
from companion.pace import Pace, Progress
from companion.rules.edition import Edition
from companion.rules.game import Game
from companion.rules.words import counted, listed
from companion.storage.copies import copy_id, original_id
from companion.storage.game_file import GameFile, stored_ids
from companion.storage.index import shard_of
from companion.storage.shelf import StorageError
from companion.storage.summary import Summary, summarize

_MOST_NAMED = 10


class Fate(Enum):
    ADDED = "added"
    EXTENDED = "brought up to date"
    DELETED = "moved to Deleted games, as in the file"
    REVIVED = "brought back from Deleted games, as in the file"
    KNOWN = "already here"
    STAYS_DELETED = "already here, in Deleted games"
    DIVERGED = "kept beside a copy that differs"
    DELETED_COPY = "put in Deleted games, as in the file, beside a copy that differs"
    CHOSEN = "settled on the copy that the file chose"
    CHOICE_KEPT = "kept as chosen here, though the file chose another copy"
    BLOCKED = "left out, as the copy here cannot be read"


@dataclass
class Merged:
    fates: Counter[Fate] = field(default_factory=Counter)
    named: dict[Fate, list[Summary]] = field(default_factory=dict)  # The first few that left History or came back.
    about_editions: list[str] = field(default_factory=list)

    def note(self, fate: Fate, saved: Summary | None) -> None:
        self.fates[fate] += 1
        if saved and fate in (Fate.DELETED, Fate.REVIVED) and self.fates[fate] <= _MOST_NAMED:
            self.named.setdefault(fate, []).append(saved)

    def told(self) -> list[str]:
        lines = []
        for fate in Fate:
            if self.fates[fate]:
                lines.append(f"{counted(self.fates[fate], 'game')} {fate.value}.")
                lines += map(_title, self.named.get(fate, ()))
        return [*(lines or ["There were no games to add."]), *self.about_editions]


def _title(game: Summary) -> str:
    return f"• {game.edition}, {day_text(game.played_at)}: {listed(result.label for result in game.results)}"


def _about_editions(here: Iterable[Edition], arriving: Iterable[Edition]) -> Iterator[str]:
    known = {edition.key: edition for edition in here}
    for edition in islice((edition for edition in arriving if edition != known.get(edition.key)), _MOST_NAMED):
        if edition.key in known:
            yield f"Your own edition {known[edition.key].name} differs in the file. The one here stands."
        else:
            yield f"Your own edition {edition.name} was added."


async def read_delivery(
    content: bytes, own_editions: Iterable[Edition] = (), progress: Progress | None = None
) -> Delivery:
    """A backup or a sheet, checked from end to end. Raises CompanionError with the cause."""
    if backup := await read_backup(read_text(content, MAX_BYTES), progress):
        return backup
    game = game_from(read_sheet(content), own_editions)
    game = Game(game.setup, game.entries)  # Without all that scoring it has cached.
    return Delivery([Arrival(game.id, lambda: replace(game))])


def covers(game: Game, other: Game) -> bool:
    """Whether the game holds all that the other copy does. A copy made without some secret tickets has gaps."""
    if replace(other.setup, id=game.id) == game.setup:
        entries = iter(game.entries)
        if all(entry in entries for entry in other.entries):
            return True
    return only_a_sheet(other) and tells_sheet(game, other)


async def merge(club: Club, deliveries: Sequence[Delivery], progress: Progress | None = None) -> Merged:
    """If it is cut short, each game is as it was or as it should be, and doing it again completes it."""
    about_editions: list[str] = []
    for delivery in deliveries:
        if encode(delivery.settings):
            about_editions += _about_editions(club.settings.own_editions, delivery.settings.own_editions)
            await club.change_settings(delivery.settings.added_to)
    # A shard at a time: each is written once, and taps on other screens get their turn in between.
    shards: dict[str, list[Arrival]] = defaultdict(list)
    for arrival in (arrival for delivery in deliveries for arrival in delivery.games):
        shards[shard_of(arrival.id)].append(arrival)
    await club.recent(progress)
    merger = _Merger(club, await stored_ids(club.shelf))
    merger.merged.about_editions = about_editions
    pace = Pace("Adding the games", sum(map(len, shards.values())), progress)
    try:
        for arrivals in shards.values():
            async with club.shelf.lock():
                await merger.add_all(arrivals, pace)
    except StorageError as error:
        done = counted(merger.merged.fates.total(), "game")
        raise StorageError(f"{error} It stopped after {done}; the same file again will add the rest.") from error
    return merger.merged


class _Merger:
    def __init__(self, club: Club, stored: Iterable[str]) -> None:
        self.merged = Merged()
        self._archive, self._report = club.archive, club.report
        self._ids: dict[str, set[str]] = defaultdict(set)  # Of each game's copies, by its original id.
        for game_id in stored:
            self._ids[original_id(game_id)].add(game_id)

    async def add_all(self, arrivals: list[Arrival], pace: Pace) -> None:
        index = self._archive.index
        expected = {game_id for a in arrivals for game_id in (a.id, *self._ids[original_id(a.id)])}
        begun: set[str] = set()
        summaries: dict[str, Summary | None] = {}
        copies: dict[str, list[Arrival]] = defaultdict(list)
        for arrival in arrivals:
            copies[original_id(arrival.id)].append(arrival)
        for same in copies.values():
            arriving = sorted((arrival.read() for arrival in same), key=lambda game: game.deleted)
            fates: list[tuple[Fate, Summary | None]] = []
            for copy in arriving:
                rejected = copy.deleted and any(not (other.deleted or covers(copy, other)) for other in arriving)
                fate, game = await self._place(copy, rejected)
                if game:
                    if game.id not in begun:
                        begun |= {*expected, game.id}
                        await index.begin(begun)
                    await GameFile(self._archive.shelf, game.id).save(game)
                    self._ids[original_id(game.id)].add(game.id)
                    summaries[game.id] = summarize(game)
                fates.append((fate, summaries[game.id] if game else None))
                await pace.advance()
            # A choice between copies is one piece of news.
            for fate, saved in [news for news in fates if news[0] in (Fate.CHOSEN, Fate.CHOICE_KEPT)][-1:] or fates:
                self.merged.note(fate, saved)
        if summaries:
            await index.put(summaries, settled=begun)

    async def _place(self, game: Game, rejected: bool) -> tuple[Fate, Game | None]:
        """What becomes of an arriving game, and what to save for it. `rejected`: the file chose another copy."""
        others = sorted(self._ids[original_id(game.id)] - {game.id})
        try:
            loaded = [await self._archive.load(GameFile(self._archive.shelf, i)) for i in (game.id, *others)]
        except StorageError as error:
            self._report(str(error))
            return Fate.BLOCKED, None
        here = {copy.id: copy for copy in loaded if copy}
        all_deleted = bool(here) and all(copy.deleted for copy in here.values())
        if any(covers(copy, game) for copy in here.values()):
            return Fate.STAYS_DELETED if all_deleted and not game.deleted else Fate.KNOWN, None
        if shorter := next((copy for copy in here.values() if covers(game, copy)), None):
            if game.deleted == shorter.deleted:
                return Fate.EXTENDED, _with_id(game, shorter.id)
            if rejected and all(copy.deleted or copy is shorter for copy in here.values()):
                return Fate.CHOICE_KEPT, None  # Each side rejected the other's copy, and one must stand.
            if rejected:
                return Fate.CHOSEN, _with_id(game, shorter.id)
            return Fate.DELETED if game.deleted else Fate.REVIVED, _with_id(game, shorter.id)
        if game.id in here:
            ids = (copy_id(game.id, digest([encode(game), attempt])) for attempt in count())
            game = _with_id(game, next(free for free in ids if free not in here))
        if not here:
            return Fate.ADDED, game
        if game.deleted:
            return Fate.DELETED_COPY, game
        return Fate.REVIVED if all_deleted else Fate.DIVERGED, game


def _with_id(game: Game, game_id: str) -> Game:
    return replace(game, setup=replace(game.setup, id=game_id))
