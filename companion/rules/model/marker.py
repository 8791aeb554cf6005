"""What a scoring marker's number says about the routes behind it."""

from functools import lru_cache

from companion.rules.model.edition import Edition

LAP = 100


@lru_cache(maxsize=32)
def _earnable(points: tuple[tuple[int, int], ...], trains: int) -> list[int]:
    """For each count of trains, a bit for each total that exactly so many can earn."""
    totals = [1] + [0] * trains
    for laid in range(1, trains + 1):
        for length, pays in points:
            if length <= laid:
                totals[laid] |= totals[laid - length] << pays
    return totals


def most_trains(edition: Edition, marker: int, used: int = 0) -> int | None:
    """The most trains that earn exactly this much, or None if the edition's trains, less those `used`, cannot.

    Spare trains count as used below zero.
    """
    totals = _earnable(edition.points, max(0, edition.trains - used))
    return max((laid for laid, bits in enumerate(totals) if marker >= 0 and bits >> marker & 1), default=None)


def highest_marker(edition: Edition, spares: int = 0) -> int:
    return max(_earnable(edition.points, edition.trains + spares)).bit_length() - 1


def lengths_behind(edition: Edition, marker: int, used: int = 0) -> list[int]:
    """Routes that earn exactly this much with `most_trains`, for where only routes can be written down."""
    totals = _earnable(edition.points, max(0, edition.trains - used))
    laid, lengths = most_trains(edition, marker, used) or 0, []
    while laid:
        length, pays = next(
            (length, pays)
            for length, pays in edition.points
            if length <= laid and pays <= marker and totals[laid - length] >> (marker - pays) & 1
        )
        lengths.append(length)
        laid, marker = laid - length, marker - pays
    return lengths
