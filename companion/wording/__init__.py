"""Turns messages, reasons and the game's values into sentences. The words are in `assets/languages`."""

from companion.wording import ruling, values  # Importing them teaches `say` their values.
from companion.wording.text import Text, form, listed, say, signed, t, word

__all__ = ["Text", "form", "listed", "ruling", "say", "signed", "t", "values", "word"]
