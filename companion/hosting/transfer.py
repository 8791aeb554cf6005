"""`companion import` and `companion export`."""

import os
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from companion.club import Club
from companion.errors import CompanionError
from companion.exchange.backup import MAX_BYTES, BackupWriter
from companion.exchange.merge import Fate, merge, read_delivery, told
from companion.exchange.reading import read_file
from companion.exchange.spreadsheet import write_csv
from companion.history.people import People
from companion.pace import Progress, paced
from companion.rules.words import counted
from companion.storage.disk import DiskShelf
from companion.storage.summary import counted_games

_QUIET_SECONDS = 1


async def import_files(paths: Sequence[Path], data_dir: Path) -> bool:
    """Whether every file went in. One that is refused changes nothing, and the rest go on."""
    club = await Club.open(DiskShelf(data_dir))
    deliveries, own_editions = [], club.settings.own_editions
    with _reporting(club) as progress:
        async for path in paced("Checking the files", paths, progress):
            try:
                deliveries.append(await read_delivery(read_file(path, MAX_BYTES), own_editions, progress))
            except CompanionError as error:
                print(f"{path}: {error}", file=sys.stderr)
        if not deliveries:
            return False
        fates = await merge(club, deliveries, progress)
    print(*told(fates), sep="\n")
    if fates[Fate.DIVERGED]:
        print("One copy of each counts. Open History in the app to say which.")
    return len(deliveries) == len(paths) and not fates[Fate.BLOCKED]


async def export_file(out: Path, data_dir: Path) -> bool:
    """Whether every game went out."""
    if out.suffix.lower() not in (".json", ".csv"):
        raise CompanionError(f"{out} must end in .json for a backup, or in .csv for a spreadsheet.")
    stored = data_dir.resolve()
    if out.resolve() == stored / "settings.json" or out.resolve().parent in (stored / "games", stored / "index"):
        raise CompanionError(f"{out} is among the app's own files. Choose another place.")
    club = await Club.open(DiskShelf(data_dir))
    with _reporting(club) as progress, _whole_or_not_at_all(out) as file:
        if out.suffix.lower() == ".csv":
            summaries = await club.summaries(progress)
            file.write(await write_csv(summaries, People(club.settings.renamings), progress))
            games = counted(len(counted_games(summaries)), "finished game")
        else:
            writer = BackupWriter(club)
            async for part in writer.parts(progress):
                file.write(part)
            games = counted(writer.written, "game")
    print(f"Wrote {games} to {out}.")
    return not club.notices


@contextmanager
def _whole_or_not_at_all(path: Path) -> Iterator[BinaryIO]:
    """An export that fails leaves the last one as it was."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise CompanionError(f"{path} cannot be written: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def _reporting(club: Club) -> Iterator[Progress]:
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
        for notice in club.notices:
            print(f"companion: {notice}", file=sys.stderr)
