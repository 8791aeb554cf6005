"""What the app remembers between games."""

from dataclasses import dataclass

from companion.rules.model import Edition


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
    # Editions that need a newer release, each as the key of its list and its JSON. They are stored as they came.
    unplayable: tuple[tuple[str, str], ...] = ()
