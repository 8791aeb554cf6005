"""The summaries of all games. It is derived from the game files, and rebuilt whenever it is missing or damaged.

`index/recent.json` holds the few that start-up and the first screen of History need. The rest is spread over
shards, so that finishing a game never rewrites the whole archive. The caller holds the shelf's lock.
"""

import zlib
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from companion.codec import decode, encode
from companion.storage.document import Damaged, Document, NewerFormat
from companion.storage.game_file import stored_ids
from companion.storage.shelf import Shelf
from companion.storage.summary import Summary

RECENT = 10
_SHARDS = 64
_RECENT_NAME = "index/recent.json"
T = TypeVar("T")


@dataclass(frozen=True)
class Recent:
    unfinished: tuple[Summary, ...] = ()
    finished: tuple[Summary, ...] = ()  # The latest RECENT.
    pending: tuple[str, ...] = ()  # Games being written, whose summaries a crash may have left behind.


class Index:
    def __init__(self, shelf: Shelf, summary_of: Callable[[str], Awaitable[Summary | None]]) -> None:
        self._shelf, self._summary_of = shelf, summary_of

    async def recent(self) -> Recent:
        found = await self._read(_RECENT_NAME, Recent)
        if not found:
            return await self._save_recent(await self.everything(trust=False))
        if found[0].pending:
            return await self.put({game_id: await self._summary_of(game_id) for game_id in found[0].pending})
        return found[0]

    async def begin(self, game_ids: Iterable[str]) -> None:
        """Call before writing these games, and `put` after."""
        await self._write(_RECENT_NAME, [replace(await self.recent(), pending=tuple(game_ids))])

    async def put(self, summaries: dict[str, Summary | None]) -> Recent:
        """None drops a game that can no longer be opened."""
        for name in {_shard(game_id) for game_id in summaries}:
            kept = [s for s in await self._read(name, Summary) or [] if s.id not in summaries]
            await self._write(name, kept + [s for s in summaries.values() if s and _shard(s.id) == name])
        found = await self._read(_RECENT_NAME, Recent)
        if found and not any(_steps_back(old, summaries) for old in found[0].finished):
            kept = [s for s in (*found[0].unfinished, *found[0].finished) if s.id not in summaries]
            return await self._save_recent([*kept, *filter(None, summaries.values())])
        return await self._save_recent(await self.everything())

    async def everything(self, trust: bool = True) -> list[Summary]:
        """Every game, deleted ones too, the latest first. Files that came or went behind the app's back are noticed."""
        shards: dict[str, list[str]] = {name: [] for name in await self._shelf.names("index") if name != _RECENT_NAME}
        for game_id in await stored_ids(self._shelf):
            shards.setdefault(_shard(game_id), []).append(game_id)
        summaries: list[Summary] = []
        for name, ids in shards.items():
            known = {summary.id: summary for summary in await self._read(name, Summary) or []}
            found = [s for i in ids if (s := (known.get(i) if trust else None) or await self._summary_of(i))]
            if {summary.id: summary for summary in found} != known:
                await self._write(name, found)
            summaries += found
        return _latest_first(summaries)

    async def _save_recent(self, summaries: list[Summary]) -> Recent:
        kept = _latest_first(summary for summary in summaries if not summary.deleted)
        recent = Recent(tuple(s for s in kept if not s.finished), tuple(s for s in kept if s.finished)[:RECENT])
        await self._write(_RECENT_NAME, [recent])
        return recent

    async def _read(self, name: str, cls: type[T]) -> list[T] | None:
        try:
            document = await Document.load(self._shelf, name)
            return [decode(cls, row) for row in document.rows("rows")] if document else None
        except (Damaged, NewerFormat, ValueError):
            return None

    async def _write(self, name: str, rows: list[Any]) -> None:
        document = Document(self._shelf, name)
        document.replace("rows", [encode(row) for row in rows])
        await document.save()


def _shard(game_id: str) -> str:
    return f"index/{zlib.crc32(game_id.encode()) % _SHARDS:02}.json"


def _latest_first(summaries: Iterable[Summary]) -> list[Summary]:
    return sorted(summaries, key=lambda summary: (summary.played_at, summary.id), reverse=True)


def _steps_back(old: Summary, summaries: dict[str, Summary | None]) -> bool:
    """Whether a recent game may have made room for one that only the shards know."""
    new = summaries.get(old.id, old)
    return new is None or new.deleted or new.played_at < old.played_at
