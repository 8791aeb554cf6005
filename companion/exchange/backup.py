"""A backup: one JSON object with the group's settings and every game, a game to a line."""

import json
import re
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, replace
from datetime import UTC
from functools import partial
from typing import Any, TypeVar

from companion.clock import instant
from companion.codec import decode, encode
from companion.errors import CompanionError
from companion.exchange.fields import fields, required, shown, whole
from companion.exchange.long_json import Walk, check_depth, value_at
from companion.exchange.reading import BadFile
from companion.exchange.stored_file import untabled
from companion.history.people import distinct
from companion.progress import Progress, ProgressTracker, with_progress
from companion.rules.game.replay import Game
from companion.rules.model.edition import Edition
from companion.rules.scoring.faults import LONGEST_NAME
from companion.rules.validation.editions import check_edition
from companion.rules.validation.games import check_sound
from companion.session.library import Library
from companion.spelling import loose, name_key, tidy
from companion.storage.copies import LONGEST_ORIGINAL, original_id
from companion.storage.game_file import file_name, stored_ids
from companion.storage.settings import Renaming, Settings

FORMAT = 1
MAX_BYTES = 256 * 2**20
MOST_ENTRIES = 20_000
MOST_SETTINGS = 2_000  # Of each kind.

_KEYS = ("format", "settings", "games")
_GAMES = re.compile(r'"games"\s*:\s*\[')
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
T = TypeVar("T")


@dataclass(frozen=True)
class GroupSettings:
    """The settings that belong to the group, and not to one device."""

    renamings: tuple[Renaming, ...] = ()
    own_editions: tuple[Edition, ...] = ()
    boxes: tuple[Edition, ...] = ()
    names: tuple[str, ...] = ()
    color_names: tuple[tuple[str, str], ...] = ()

    @staticmethod
    def of(settings: Settings) -> "GroupSettings":
        return GroupSettings(
            settings.renamings, settings.own_editions, settings.boxes, settings.names, settings.color_names
        )

    def added_to(self, settings: Settings) -> Settings:
        """What is here stands, except that a renaming undone on either side is undone."""
        renamings = {r.id: r for r in (*self.renamings, *settings.renamings)}
        renamings |= {r.id: replace(renamings[r.id], undone=True) for r in self.renamings if r.undone}
        return replace(
            settings,
            renamings=tuple(sorted(renamings.values(), key=lambda renaming: renaming.at)),
            own_editions=_with_new(settings.own_editions, self.own_editions),
            boxes=_with_new(settings.boxes, self.boxes),
            names=distinct((*settings.names, *self.names)),
            color_names=settings.color_names or self.color_names,
        )


def _with_new(here: tuple[Edition, ...], arriving: tuple[Edition, ...]) -> tuple[Edition, ...]:
    keys = {edition.key for edition in here}
    return (*here, *{edition.key: edition for edition in arriving if edition.key not in keys}.values())


@dataclass(frozen=True)
class ImportedGame:
    """A game that has been checked. It is read again when its turn comes, so that only a few are in memory."""

    id: str
    read: Callable[[], Game]


@dataclass(frozen=True)
class ImportedFile:
    games: list[ImportedGame]
    settings: GroupSettings = GroupSettings()


class BackupWriter:
    def __init__(self, library: Library, view: Callable[[Game], Game] = lambda game: game) -> None:
        """`view` gives as much of a game as the backup's reader may see."""
        self._library, self._view = library, view
        self.written = 0
        self.left_out = 0  # Files that could not be read. The library's notices say why.

    async def parts(self, progress: Progress | None = None) -> AsyncIterator[bytes]:
        library = self._library
        await library.reload_settings()
        yield f'{{"format":{FORMAT},\n"settings":{_json(GroupSettings.of(library.settings))},\n"games":['.encode()
        async for game_id in with_progress("Writing the backup", await stored_ids(library.store), progress):
            async with library.store.lock():
                game = await library.repository.load_or_report(game_id)
            if game:
                yield f"{',' * bool(self.written)}\n{_json(self._view(game))}".encode()
                self.written += 1
            else:
                self.left_out += 1
        yield b"\n]}\n"


def _json(value: object) -> str:
    # All in ASCII, the text takes one byte a letter in memory, and no editor's encoding can harm a name.
    return json.dumps(encode(value), separators=(",", ":"))


async def read_backup(text: str, progress: Progress | None = None) -> ImportedFile | None:
    """Checks all of it. None if it is JSON of some other kind."""
    walk = Walk(text)
    if walk.peek() != "{":
        return None
    await check_depth(text, progress)
    try:
        return await _read_object(walk, progress)
    except BadFile as bad:
        if walk.ran_out and _GAMES.search(text):
            raise BadFile(f"The backup is cut short, so copy it again. {bad}") from None
        raise


async def _read_object(walk: Walk, progress: Progress | None) -> ImportedFile | None:
    found: dict[str, Any] = {}
    games: list[ImportedGame] = []
    for key in walk.keys():  # noqa: SIM118
        if key in found:
            raise BadFile(f"{shown(key)} is given twice in one object, and only one can stand.")
        if loose(key) == "games" and walk.peek() == "[":
            _check_format(fields(found, _KEYS, "The backup"))
            found[key] = games = await _read_games(walk, progress)
        else:
            found[key] = walk.value()
    if "meta" in found or "setup" in found:
        return _read_stored(found)
    if not any(loose(key) in ("games", "settings") for key in found):
        return None
    _check_format(found := fields(found, _KEYS, "The backup"))
    if required(found, "games", "The backup") is not games:
        raise BadFile("The backup's “games” must be a list, in [ ].")
    return ImportedFile(games, _checked("The backup's settings", partial(_read_settings, found.get("settings", {}))))


def _read_stored(tables: dict[str, Any]) -> ImportedFile:
    """For a rescue: a file from a data folder, or one game's line from a backup."""
    data = _checked("The file", partial(untabled, tables)) if "meta" in tables else tables
    if "setup" in data:
        game = _checked("The game", partial(_read_game, data, escapes=True))
        return ImportedFile([ImportedGame(game.id, lambda: replace(game))])
    if "settings" in data:
        settings = _checked("The settings", partial(decode, Settings, data["settings"]))
        return ImportedFile([], _checked("The settings", partial(_read_settings, encode(GroupSettings.of(settings)))))
    raise BadFile("This is one of the app's own files, but it holds no game. The games are in the folder “games”.")


def _check_format(found: dict[str, Any]) -> None:
    if (version := whole(found.get("format", FORMAT), "The backup's format", least=1)) > FORMAT:
        raise BadFile(f"The backup is in format {version}, and this version reads up to {FORMAT}. Update the app.")


async def _read_games(walk: Walk, progress: Progress | None) -> list[ImportedGame]:
    games: list[ImportedGame] = []
    tracker, done = ProgressTracker("Checking the file", len(walk.text), progress), 0
    for start, data in walk.items():
        escapes = bool(_SURROGATE.search(walk.text, start, walk.at))
        game = _checked(f"Game {len(games) + 1} of the backup", partial(_read_game, data, escapes))
        games.append(ImportedGame(game.id, partial(_game_at, walk.text, start)))
        await tracker.advance(walk.at - done)
        done = walk.at
    return games


def _game_at(text: str, start: int) -> Game:
    return decode(Game, value_at(text, start))


def _checked(what: str, read: Callable[[], T]) -> T:
    try:
        return read()
    except UnicodeError:
        raise BadFile(f"{what} cannot be read: some text has half of a character.") from None
    except (CompanionError, ValueError, OverflowError, RecursionError) as error:
        raise BadFile(f"{what} cannot be read: {tidy(str(error)).rstrip('.')}.") from None


def _check_text(data: object) -> None:
    json.dumps(data, ensure_ascii=False).encode()


def _read_game(data: object, escapes: bool) -> Game:
    game = decode(Game, data)
    if escapes:
        _check_text(data)
    file_name(game.id)
    if len(original_id(game.id)) > LONGEST_ORIGINAL:
        raise BadFile(f"its id is longer than the limit of {LONGEST_ORIGINAL} letters")
    if len(game.entries) > MOST_ENTRIES:
        raise BadFile(f"it has {len(game.entries)} entries, over the limit of {MOST_ENTRIES}")
    check_sound(game)
    instant(game.played_at).astimezone(UTC)
    return game


def _read_settings(data: object) -> GroupSettings:
    carried = decode(GroupSettings, data)
    _check_text(data)
    if (most := max(map(len, vars(carried).values()))) > MOST_SETTINGS:
        raise BadFile(f"a list has {most} items, over the limit of {MOST_SETTINGS}")
    for edition in (*carried.own_editions, *carried.boxes):
        check_edition(edition)
    renamed = (name for renaming in carried.renamings for name in (renaming.old, renaming.new))
    for name in (*carried.names, *(name for _, name in carried.color_names), *renamed):
        if not name_key(name) or len(name) > LONGEST_NAME:
            raise BadFile(f"the name {shown(name)} does not have from 1 to {LONGEST_NAME} letters")
    return carried
