"""What the marker's keypad makes of its keys: the digits on the track and a lap, in either order."""

from dataclasses import dataclass, replace

from companion.rules.model import LAP

_DIGITS = 3


@dataclass(frozen=True)
class MarkerKeys:
    marker: int | None
    digits: str = ""  # Those typed so far. With none, the next digit starts the number again.
    lapped: bool = False  # The lap is to be added to the digits.

    def digit(self, digit: int) -> "MarkerKeys":
        digits = (self.digits + str(digit)).lstrip("0") or "0"
        return self if len(digits) > _DIGITS else _typed(digits, self.lapped)

    def erase(self) -> "MarkerKeys":
        if self.digits:
            return _typed(self.digits[:-1], self.lapped)
        return _typed("" if self.lapped else str(self.marker or "")[:-1], False)

    def lap(self) -> "MarkerKeys":
        """Adds a lap to what is shown, or takes it off again."""
        shown = self.marker or 0
        if not self.digits and self.lapped and shown == LAP:
            return MarkerKeys(None)
        if not self.digits:
            return replace(self, marker=shown - LAP if shown >= LAP else shown + LAP, lapped=not self.lapped)
        return _typed(str(shown % LAP), shown < LAP)


def _typed(digits: str, lapped: bool) -> MarkerKeys:
    if not digits:
        return MarkerKeys(LAP if lapped else None, "", lapped)
    if int(digits) >= LAP:  # The number was typed whole, with its lap in it.
        return MarkerKeys(int(digits), digits)
    return MarkerKeys(int(digits) + (LAP if lapped else 0), digits, lapped)
