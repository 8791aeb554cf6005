"""What a scoring marker's number says about the routes behind it."""

from functools import lru_cache

from companion.rules.edition import Edition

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


def most_trains(edition: Edition, marker: int) -> int | None:
    """The most trains that earn exactly this much, or None if the edition's trains cannot."""
    totals = _earnable(edition.points, edition.trains)
    return max((laid for laid, bits in enumerate(totals) if marker >= 0 and bits >> marker & 1), default=None)


def highest_marker(edition: Edition) -> int:
    return max(_earnable(edition.points, edition.trains)).bit_length() - 1
