"""The summaries of all games. It is derived from the game files, and rebuilt wherever it is missing, old or damaged.

`index/recent.json` holds the few that start-up and the first screen of History need. The rest is spread over
shards, so that finishing a game never rewrites the whole repository. The caller holds the store's lock.

Only `begin` needs room on the store. Whatever else cannot be written stays pending, and is worked out again.
"""

import zlib
from collections import defaultdict
from collections.abc import Awaitable, Callable, Collection, Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from companion.clock import now
from companion.codec import decode, encode
from companion.progress import Progress, ProgressTracker, with_progress
from companion.storage.copies import original_id
from companion.storage.document import Document
from companion.storage.file_store import FileStore, StorageError
from companion.storage.game_file import stored_ids
from companion.storage.summary import VERSION, Summary, age, copies, latest_first

RECENT = 10
_KEPT = 2 * RECENT  # With some to spare, deleting a game seldom needs the shards.
_SHARDS = 64
_RECENT_NAME = "index/recent.json"
_DOING = "Reading the games"
T = TypeVar("T")


@dataclass(frozen=True)
class Recent:
    unfinished: tuple[Summary, ...] = ()
    finished: tuple[Summary, ...] = ()  # The latest, and at least RECENT if there are so many.
    older: bool = False  # There may be more finished games than these.
    contested: tuple[str, ...] = ()  # The original ids of games that have two copies or more.
    amending: tuple[Summary, ...] = ()  # Of any age.
    changed: tuple[tuple[str, str], ...] = ()  # When and which finished games last came or changed here, latest first.
    pending: tuple[str, ...] = ()  # Games being written, whose summaries a crash may have left behind.


class Index:
    def __init__(self, store: FileStore, summary_of: Callable[[str], Awaitable[Summary | None]]) -> None:
        self._files, self._summary_of = store, summary_of
        self._decoded: dict[str, tuple[Hashable, list[Any]]] = {}

    async def recent(self, progress: Progress | None = None) -> Recent:
        found = await self._stored_recent()
        if not found:
            return (await self._rebuild(progress))[1]
        if found.pending:
            return await self.put(
                {i: await self._summary_of(i) async for i in with_progress(_DOING, found.pending, progress)}
            )
        return found

    async def begin(self, game_ids: Iterable[str]) -> None:
        """Call before writing these games, and `put` after."""
        await self.recent()
        # Without a stored one, the next reader trusts no shard anyway.
        if found := await self._stored_recent():
            await self._write(_RECENT_NAME, [replace(found, pending=tuple(sorted({*found.pending, *game_ids})))])

    async def put(self, summaries: dict[str, Summary | None], settled: Collection[str] = ()) -> Recent:
        """None drops a game that can no longer be opened. `settled` are games begun, and then left as they were."""
        found = await self._stored_recent()
        if not found:
            return (await self._rebuild())[1]
        # A lost shard starts again from these games, and `everything` notices those that it lacks.
        shards = {name: await self._read(name, Summary) for name in set(map(shard_of, summaries))}
        touched = set(map(original_id, summaries))
        saved, contested = True, set(found.contested) - touched
        for name, rows in shards.items():
            kept = [s for s in rows or () if s.id not in summaries]
            kept += [s for s in summaries.values() if s and shard_of(s.id) == name]
            saved &= await self._try_write(name, kept)
            contested.update(_contested(kept))

        listed = [s for s in (*found.unfinished, *found.finished) if s.id not in summaries]
        # Only the shards know what lies between the last game listed and an older one.
        horizon = age(found.finished[-1]) if found.older and found.finished else ("", "")
        listed += [s for s in summaries.values() if s and (not s.finished or age(s) >= horizon)]
        recent = _recent_of(listed)
        if found.older and len(recent.finished) < RECENT:
            return (await self._rebuild(fresh=summaries))[1]
        amending = [*(s for s in found.amending if s.id not in summaries), *filter(None, summaries.values())]
        recent = replace(
            recent,
            older=recent.older or found.older,
            contested=tuple(sorted(contested)),
            amending=_amending(amending),
            changed=_changed(found, summaries),
        )
        if saved:
            pending = tuple(game_id for game_id in found.pending if game_id not in summaries and game_id not in settled)
            await self._try_write(_RECENT_NAME, [replace(recent, pending=pending)])
        return recent

    async def everything(self, progress: Progress | None = None) -> list[Summary]:
        """Every game, deleted ones too, the latest first. Files that came or went behind the app's back are noticed."""
        return (await self._rebuild(progress))[0]

    async def _rebuild(
        self, progress: Progress | None = None, fresh: dict[str, Summary | None] | None = None
    ) -> tuple[list[Summary], Recent]:
        found, ids, fresh = await self._stored_recent(), await stored_ids(self._files), fresh or {}
        doubted = set(found.pending if found else ids)
        shards: dict[str, list[str]] = defaultdict(list)
        for game_id in ids:
            shards[shard_of(game_id)].append(game_id)
        names = {*shards, *await self._files.names("index")} - {_RECENT_NAME}
        tracker, saved = ProgressTracker(_DOING, len(ids), progress), True
        summaries: list[Summary] = []
        unknown: dict[str, Summary | None] = {}
        for name in sorted(names):
            rows = await self._read(name, Summary)
            known = {s.id: s for s in rows or () if s.id not in doubted} | fresh
            current = []
            for game_id in shards[name]:
                if not (summary := known.get(game_id)):
                    summary = unknown[game_id] = await self._summary_of(game_id)
                if summary:
                    current.append(summary)
                await tracker.advance()
            if {s.id: s for s in current} != {s.id: s for s in rows or ()}:
                saved &= await self._try_write(name, current)
            summaries += current
        # Nothing says since when an unknown game has been here, so no backup is trusted to hold it.
        recent = replace(_recent_of(summaries), changed=_changed(found or Recent(), fresh | unknown))
        if saved and recent != found:
            await self._try_write(_RECENT_NAME, [recent])
        return latest_first(summaries), recent

    async def _stored_recent(self) -> Recent | None:
        return next(iter(await self._read(_RECENT_NAME, Recent) or ()), None)

    async def _read(self, name: str, cls: type[T]) -> list[T] | None:
        stamp = self._files.stamp(name)
        if name in self._decoded and self._decoded[name][0] == stamp:
            return self._decoded[name][1]
        try:
            document = await Document.load(self._files, name)
            if not document or document.rows("index") != [{"version": VERSION}]:
                return None
            rows = [decode(cls, row) for row in document.rows("rows")]
        except (StorageError, ValueError):
            return None
        self._remember(name, stamp, rows)
        return rows

    async def _write(self, name: str, rows: list[Any]) -> None:
        document = Document(self._files, name)
        document.replace("index", [{"version": VERSION}])
        document.replace("rows", [encode(row) for row in rows])
        await document.save()
        self._remember(name, self._files.stamp(name), rows)

    def _remember(self, name: str, stamp: Hashable, rows: list[Any]) -> None:
        # The one file that a crash depends on is always read afresh.
        if name != _RECENT_NAME:
            self._decoded[name] = stamp, rows

    async def _try_write(self, name: str, rows: list[Any]) -> bool:
        with suppress(StorageError):
            await self._write(name, rows)
            return True
        return False


def shard_of(game_id: str) -> str:
    """All copies of a game share a shard."""
    return f"index/{zlib.crc32(original_id(game_id).encode()) % _SHARDS:02}.json"


def _contested(summaries: Iterable[Summary]) -> tuple[str, ...]:
    return tuple(sorted(key for key, same in copies(summaries).items() if len(same) > 1))


def _amending(summaries: Iterable[Summary]) -> tuple[Summary, ...]:
    return tuple(latest_first(summary for summary in summaries if summary.amending and not summary.deleted))


def _changed(before: Recent, saved: dict[str, Summary | None]) -> tuple[tuple[str, str], ...]:
    moment = now()
    latest = [(moment, s.id) for s in saved.values() if s and s.finished and not s.deleted]
    earlier = [(at, game_id) for at, game_id in before.changed if game_id not in saved]
    return (*latest, *earlier)[:RECENT]


def _recent_of(summaries: list[Summary]) -> Recent:
    kept = latest_first(summary for summary in summaries if not summary.deleted)
    finished = [summary for summary in kept if summary.finished]
    unfinished = tuple(summary for summary in kept if not summary.finished)
    return Recent(unfinished, tuple(finished[:_KEPT]), len(finished) > _KEPT, _contested(kept), _amending(kept))
