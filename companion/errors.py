"""How the code says why. The rules give reasons, and `wording` makes sentences of them."""

from companion.codec import Tagged


class Reason(Tagged):
    """A fact to tell the user. Its `kind` is its message in the catalogue, and its fields are that message's values."""


class CompanionError(Exception):
    """Something that the user can act on, as reasons or as sentences from the catalogue. Show it with `say`."""

    def __init__(self, *reasons: Reason | str) -> None:
        super().__init__(*reasons)
        self.reasons = reasons


class NeedsNewerRelease(CompanionError):
    """Something stored has a format, board or rule that this release does not know. It is not damaged."""
