"""What the app remembers between games."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from companion.codec import decode, encode
from companion.errors import CompanionError
from companion.rules.model.edition import Edition
from companion.rules.validation.editions import check_edition
from companion.storage.document import Damaged, Document, NewerFormat
from companion.storage.file_store import FileStore, StorageError, Unreadable

_NAME = "settings.json"


@dataclass(frozen=True)
class Renaming:
    """Whoever went by `old` is `new` in history. The games themselves keep the names that they were played under."""

    id: str
    at: str
    old: str
    new: str
    merge: bool = False  # `new` was somebody already.
    undone: bool = False


@dataclass(frozen=True)
class Settings:
    current_game: str | None = None
    color_names: tuple[tuple[str, str], ...] = ()  # The name that each colour last had.
    names: tuple[str, ...] = ()  # The latest first.
    boxes: tuple[Edition, ...] = ()  # As the table last played each, the latest first.
    own_editions: tuple[Edition, ...] = ()
    show_paths: bool = False
    renamings: tuple[Renaming, ...] = ()  # The oldest first.
    backed_up_at: str = ""


class SettingsFile:
    """The caller holds the store's lock."""

    def __init__(self, store: FileStore, report: Callable[[str], None]) -> None:
        self._files, self._report = store, report

    async def load(self) -> Settings:
        try:
            return await self._read()
        except (Damaged, NewerFormat, Unreadable) as error:
            self._report(str(error))
            return Settings()

    async def change(self, change: Callable[[Settings], Settings]) -> Settings:
        before = await self._read()
        if (after := change(before)) != before:
            document = Document(self._files, _NAME)
            document.replace("settings", [encode(after)])
            await document.save()
        return after

    async def _read(self) -> Settings:
        try:
            document = await Document.load(self._files, _NAME)
            return _playable(decode(Settings, document.rows("settings")[0])) if document else Settings()
        except (Damaged, ValueError, IndexError):
            try:
                aside = await self._files.set_aside(_NAME)
            except StorageError as error:
                raise Damaged(f"{_NAME} is damaged, and could not be set aside.") from error
            self._report(f"The settings were damaged, and are set aside as {aside}. The games are not affected.")
            return Settings()


def _playable(settings: Settings) -> Settings:
    """An earlier release took editions from a faulty backup that set-up cannot offer."""
    boxes, own_editions = (tuple(filter(_is_sound, kept)) for kept in (settings.boxes, settings.own_editions))
    return replace(settings, boxes=boxes, own_editions=own_editions)


def _is_sound(edition: Edition) -> bool:
    try:
        check_edition(edition)
    except CompanionError:
        return False
    return True
