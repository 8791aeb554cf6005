"""Adds sheets and backups to a library. No entry that is there is lost, and the same file twice adds nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from itertools import count, islice

from companion.codec import encode
from companion.exchange.backup import MAX_BYTES, ImportedFile, ImportedGame, read_backup
from companion.exchange.reading import read_text
from companion.exchange.sheet import read_sheet
from companion.exchange.sheet_game import digest, game_from, only_a_sheet, tells_sheet
from companion.progress import Progress, ProgressTracker
from companion.rules.game.replay import Game
from companion.rules.model.edition import Edition
from companion.session.library import Library
from companion.storage.copies import copy_id, original_id
from companion.storage.file_store import StorageError
from companion.storage.game_file import GameFile, stored_ids
from companion.storage.index import shard_of
from companion.storage.summary import Summary, summarize
from companion.wording import listed
from companion.wording.dates import day_text

_MOST_NAMED = 10


class MergeOutcome(Enum):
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
    outcomes: Counter[MergeOutcome] = field(default_factory=Counter)
    named: dict[MergeOutcome, list[Summary]] = field(
        default_factory=dict
    )  # The first few that left History or came back.
    about_editions: list[str] = field(default_factory=list)

    def note(self, outcome: MergeOutcome, saved: Summary | None) -> None:
        self.outcomes[outcome] += 1
        if saved and outcome in (MergeOutcome.DELETED, MergeOutcome.REVIVED) and self.outcomes[outcome] <= _MOST_NAMED:
            self.named.setdefault(outcome, []).append(saved)

    def told(self) -> list[str]:
        lines = []
        for outcome in MergeOutcome:
            if self.outcomes[outcome]:
                lines.append(f"{counted(self.outcomes[outcome], 'game')} {outcome.value}.")
                lines += map(_title, self.named.get(outcome, ()))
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


async def read_import(
    content: bytes, own_editions: Iterable[Edition] = (), progress: Progress | None = None
) -> ImportedFile:
    """A backup or a sheet, checked from end to end. Raises CompanionError with the cause."""
    if backup := await read_backup(read_text(content, MAX_BYTES), progress):
        return backup
    game = game_from(read_sheet(content), own_editions)
    game = Game(game.setup, game.entries)  # Without all that scoring it has cached.
    return ImportedFile([ImportedGame(game.id, lambda: replace(game))])


def covers(game: Game, other: Game) -> bool:
    """Whether the game holds all that the other copy does. A copy made without some secret tickets has gaps."""
    if replace(other.setup, id=game.id) == game.setup:
        entries = iter(game.entries)
        if all(entry in entries for entry in other.entries):
            return True
    return only_a_sheet(other) and tells_sheet(game, other)


async def merge(library: Library, files: Sequence[ImportedFile], progress: Progress | None = None) -> Merged:
    """If it is cut short, each game is as it was or as it should be, and doing it again completes it."""
    about_editions: list[str] = []
    for imported in files:
        if encode(imported.settings):
            about_editions += _about_editions(library.settings.own_editions, imported.settings.own_editions)
            await library.change_settings(imported.settings.added_to)
    # A shard at a time: each is written once, and taps on other screens get their turn in between.
    shards: dict[str, list[ImportedGame]] = defaultdict(list)
    for incoming in (incoming for imported in files for incoming in imported.games):
        shards[shard_of(incoming.id)].append(incoming)
    await library.recent(progress)
    merger = _Merger(library, await stored_ids(library.store))
    merger.merged.about_editions = about_editions
    tracker = ProgressTracker("Adding the games", sum(map(len, shards.values())), progress)
    try:
        for batch in shards.values():
            async with library.store.lock():
                await merger.add_all(batch, tracker)
    except StorageError as error:
        done = counted(merger.merged.outcomes.total(), "game")
        raise StorageError(f"{error} It stopped after {done}; the same file again will add the rest.") from error
    return merger.merged


class _Merger:
    def __init__(self, library: Library, stored: Iterable[str]) -> None:
        self.merged = Merged()
        self._repository, self._report = library.repository, library.report
        self._ids: dict[str, set[str]] = defaultdict(set)  # Of each game's copies, by its original id.
        for game_id in stored:
            self._ids[original_id(game_id)].add(game_id)

    async def add_all(self, batch: list[ImportedGame], tracker: ProgressTracker) -> None:
        index = self._repository.index
        expected = {game_id for a in batch for game_id in (a.id, *self._ids[original_id(a.id)])}
        begun: set[str] = set()
        summaries: dict[str, Summary | None] = {}
        copies: dict[str, list[ImportedGame]] = defaultdict(list)
        for incoming in batch:
            copies[original_id(incoming.id)].append(incoming)
        for same in copies.values():
            arriving = sorted((incoming.read() for incoming in same), key=lambda game: game.deleted)
            outcomes: list[tuple[MergeOutcome, Summary | None]] = []
            for copy in arriving:
                rejected = copy.deleted and any(not (other.deleted or covers(copy, other)) for other in arriving)
                outcome, game = await self._place(copy, rejected)
                if game:
                    if game.id not in begun:
                        begun |= {*expected, game.id}
                        await index.begin(begun)
                    await GameFile(self._repository.store, game.id).save(game)
                    self._ids[original_id(game.id)].add(game.id)
                    summaries[game.id] = summarize(game)
                outcomes.append((outcome, summaries[game.id] if game else None))
                await tracker.advance()
            # A choice between copies is one piece of news.
            for outcome, saved in [
                news for news in outcomes if news[0] in (MergeOutcome.CHOSEN, MergeOutcome.CHOICE_KEPT)
            ][-1:] or outcomes:
                self.merged.note(outcome, saved)
        if summaries:
            await index.put(summaries, settled=begun)

    async def _place(self, game: Game, rejected: bool) -> tuple[MergeOutcome, Game | None]:
        """What becomes of an arriving game, and what to save for it. `rejected`: the file chose another copy."""
        others = sorted(self._ids[original_id(game.id)] - {game.id})
        try:
            loaded = [await self._repository.load(GameFile(self._repository.store, i)) for i in (game.id, *others)]
        except StorageError as error:
            self._report(str(error))
            return MergeOutcome.BLOCKED, None
        here = {copy.id: copy for copy in loaded if copy}
        all_deleted = bool(here) and all(copy.deleted for copy in here.values())
        if any(covers(copy, game) for copy in here.values()):
            return MergeOutcome.STAYS_DELETED if all_deleted and not game.deleted else MergeOutcome.KNOWN, None
        if shorter := next((copy for copy in here.values() if covers(game, copy)), None):
            if game.deleted == shorter.deleted:
                return MergeOutcome.EXTENDED, _with_id(game, shorter.id)
            if rejected and all(copy.deleted or copy is shorter for copy in here.values()):
                return MergeOutcome.CHOICE_KEPT, None  # Each side rejected the other's copy, and one must stand.
            if rejected:
                return MergeOutcome.CHOSEN, _with_id(game, shorter.id)
            return MergeOutcome.DELETED if game.deleted else MergeOutcome.REVIVED, _with_id(game, shorter.id)
        if game.id in here:
            ids = (copy_id(game.id, digest([encode(game), attempt])) for attempt in count())
            game = _with_id(game, next(free for free in ids if free not in here))
        if not here:
            return MergeOutcome.ADDED, game
        if game.deleted:
            return MergeOutcome.DELETED_COPY, game
        return MergeOutcome.REVIVED if all_deleted else MergeOutcome.DIVERGED, game


def _with_id(game: Game, game_id: str) -> Game:
    return replace(game, setup=replace(game.setup, id=game_id))
