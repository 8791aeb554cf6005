"""`companion import` and `companion export`."""

import os
import re
import shutil
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from companion.errors import CompanionError
from companion.exchange.backup import MAX_BYTES, BackupWriter
from companion.exchange.merge import MergeOutcome, merge, read_import
from companion.exchange.reading import read_file
from companion.exchange.spreadsheet import COMMA, write_csv
from companion.history.people import People
from companion.progress import Progress, with_progress
from companion.session.library import Library
from companion.storage.disk import DiskStore, rename
from companion.storage.game_file import lost_ids
from companion.storage.summary import counted_games

_QUIET_SECONDS = 1
_ID_IN_BACKUP = re.compile(rb'"id"\s*:\s*"([0-9a-z-]+)"')
_GAME_IN_BACKUP = re.compile(rb'"setup"\s*:\s*{\s*"id"\s*:\s*"([0-9a-z-]+)"')
_SETTING_IN_BACKUP = re.compile(rb'"(?:id|key)"\s*:\s*"(own-[0-9a-f]+|[0-9a-f]+)"')
_ID_IN_SPREADSHEET = re.compile(rb"\n([0-9a-z-]+)[,;]")


async def import_files(paths: Sequence[Path], data_dir: Path) -> bool:
    """Whether every file went in. One that is refused changes nothing, and the rest go on."""
    library = await Library.open(DiskStore(data_dir))
    files, own_editions = [], library.settings.own_editions
    with _reporting(library) as progress:
        async for path in with_progress("Checking the files", paths, progress):
            try:
                files.append(await read_import(read_file(path, MAX_BYTES), own_editions, progress))
            except CompanionError as error:
                print(f"{path}: {error}", file=sys.stderr)
        if not files:
            return False
        merged = await merge(library, files, progress)
    print(*merged.told(), sep="\n")
    if merged.outcomes[MergeOutcome.DIVERGED]:
        print("One copy of each counts. Open History in the app to say which.")
    return len(files) == len(paths) and not merged.outcomes[MergeOutcome.BLOCKED]


async def export_file(out: Path, data_dir: Path, separator: str = COMMA) -> bool:
    """Whether every game went out. If not, an earlier file stays, since it may hold the only whole copy."""
    _check_places(out, data_dir)
    library = await Library.open(DiskStore(data_dir))
    with _reporting(library) as progress, _draft_of(out) as draft:
        with draft.open("wb") as file:
            if out.suffix.lower() == ".csv":
                written = await _write_spreadsheet(library, file, separator, progress)
                games = counted(written, "finished game")
            else:
                written = await _write_backup(library, file, progress)
                games = counted(written, "game")
            file.flush()
            os.fsync(file.fileno())
        await _report_lost_games(library, out)
        if not (written or library.notices) and _holds_games(out):
            raise CompanionError(f"{data_dir} has no games to export, so {out} is kept as it was. Check --data-dir.")
        target = _beside(out, "partial") if library.notices and out.exists() else out
        if target == out and _backup_has_more(out, draft):
            shutil.copy2(out, kept := _beside(out, "earlier"))
            print(f"companion: {out} held more than {data_dir} does, so it is kept as {kept}.", file=sys.stderr)
        await rename(draft, target)
    print(f"Wrote {games} to {target}.")
    if target != out:
        print(f"companion: Something was left out, so {out} is kept as it was.", file=sys.stderr)
    return not library.notices


def _check_places(out: Path, data_dir: Path) -> None:
    if out.suffix.lower() not in (".json", ".csv"):
        raise CompanionError(f"{out} must end in .json for a backup, or in .csv for a spreadsheet.")
    stored = data_dir.resolve()
    own_folders = [stored / name for name in ("games", "index", "damaged", "sharing")]
    if out.resolve() == stored / "settings.json" or out.resolve().parent in own_folders:
        raise CompanionError(f"{out} is among the app's own files. Choose another place.")
    if not os.path.isdir(data_dir):
        raise CompanionError(f"There is no data folder at {data_dir}, so nothing was written. Check --data-dir.")


async def _write_backup(library: Library, file: BinaryIO, progress: Progress) -> int:
    writer = BackupWriter(library)
    async for part in writer.parts(progress):
        file.write(part)
    return writer.written


async def _write_spreadsheet(library: Library, file: BinaryIO, separator: str, progress: Progress) -> int:
    summaries = await library.summaries(progress)
    file.write(await write_csv(summaries, People(library.settings.renamings), progress, separator))
    return len(counted_games(summaries))


async def _report_lost_games(library: Library, earlier: Path) -> None:
    """A game that was set aside on another day is left out too, which matters if the earlier file has it."""
    lost = await lost_ids(library.store)
    if lost and earlier.is_file():
        for game_id in sorted(lost & _ids_in(earlier)):
            library.report(
                f"The game {game_id} is damaged here, and {earlier} has it. Import a backup to bring it back."
            )
    if lost and not library.notices:
        print(f"companion: Left out: {counted(len(lost), 'game')} set aside earlier as damaged.", file=sys.stderr)


def _holds_games(earlier: Path) -> bool:
    return earlier.is_file() and bool(_ids_in(earlier))


def _ids_in(earlier: Path) -> set[str]:
    """Every id in an earlier export. It is searched and not parsed, as it may be damaged itself."""
    pattern = _ID_IN_SPREADSHEET if earlier.suffix.lower() == ".csv" else _ID_IN_BACKUP
    return {found.decode() for found in pattern.findall(earlier.read_bytes().replace(b"\0", b""))}


def _backup_has_more(earlier: Path, new: Path) -> bool:
    """A game never leaves a data folder, so the folder is another one or has lost a file."""
    return earlier.suffix.lower() == ".json" and earlier.is_file() and not _contents(earlier) <= _contents(new)


def _contents(backup: Path) -> set[bytes]:
    """The ids of its games, its own editions and its renamings."""
    content = backup.read_bytes()
    settings = content[: max(0, content.find(b'"games"'))]
    return {*_GAME_IN_BACKUP.findall(content), *_SETTING_IN_BACKUP.findall(settings)}


def _beside(out: Path, word: str) -> Path:
    names = (out.with_name(f"{out.stem}.{word}-{number}{out.suffix}") for number in count(1))
    return next(name for name in names if not name.exists())


@contextmanager
def _draft_of(path: Path) -> Iterator[Path]:
    """An export that fails leaves the last one as it was."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        yield draft
    except OSError as error:
        raise CompanionError(f"{path} cannot be written: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def _reporting(library: Library) -> Iterator[Progress]:
    """Progress on one line of a terminal, or now and then in a log, and afterwards any trouble with stored files."""
    terminal = sys.stderr.isatty()
    due, shown = time.monotonic() + _QUIET_SECONDS, False

    def progress(doing: str, done: int, total: int) -> None:
        nonlocal due, shown
        if time.monotonic() >= due:
            due, shown = time.monotonic() + (0.1 if terminal else 5), True
            print(f"{doing}: {done / total:.0%}".ljust(40 * terminal), end="\r" if terminal else "\n", file=sys.stderr)

    try:
        yield progress
    finally:
        if terminal and shown:
            print(" " * 40, end="\r", file=sys.stderr)
        for notice in library.notices:
            print(f"companion: {notice}", file=sys.stderr)
