"""Which places share a prize, and how the prizes compare before any money is known.

The curve is not a power law all the way up, as that of Musco, Sviridenko and Thaler is
(arXiv:1601.04203), because poker's final tables do not follow one.
"""

from collections.abc import Iterator, Sequence
from math import prod

from xlicm.ladders.cents import ESTIMATE_NOISE

SINGLE_PLACES = 9
# Each prize over the one above, second to ninth: the medians of 1,418 real ladders, worked out
# from Juho Kim's data at github.com/uoftcprg/icmpp.
FINAL_TABLE_RATIOS = (0.619, 0.699, 0.735, 0.746, 0.756, 0.762, 0.771, 0.781)
# Fitted: tenth prize over ninth, and the power of the place by which the prizes fall from there.
TENTH_RATIO = 0.75
TAIL_POWER = 0.9
SEARCH_STEPS = 24


def band_ends() -> Iterator[int]:
    """Yields each band's last place, without end: 1 to 9, 12, 15, 18, 21, then tables of nine."""
    yield from (*range(1, SINGLE_PLACES + 1), 12, 15, 18, 21)
    end = 27
    while True:
        yield end
        end += 9 * max(1, end // 36)


def split_into_bands(places: int) -> list[range]:
    """The last band takes in any places too few for a band of their own, so none shrinks."""
    bands: list[range] = []
    start = 1
    for end in band_ends():
        band = range(start, end + 1)
        if places - end < len(band):
            break
        bands.append(band)
        start = end + 1
    return [*bands, range(start, places + 1)]


def curve(place: int) -> float:
    """Returns a place's prize over first prize, in a typical real ladder."""
    if place <= SINGLE_PLACES:
        return prod(FINAL_TABLE_RATIOS[: place - 1], start=1.0)
    fall: float = ((SINGLE_PLACES + 1) / place) ** TAIL_POWER
    return curve(SINGLE_PLACES) * TENTH_RATIO * fall


def heights(bands: Sequence[range]) -> list[float]:
    """Returns where each band stands between first prize (1) and the place after them all (0)."""
    bottom = curve(bands[-1].stop)
    return [(curve(band.start) - bottom) / (1 - bottom) for band in bands]


def bent_heights(bands: Sequence[range], total: float) -> list[float]:
    """Bends the curve between its fixed ends until the heights of all the places sum to `total`."""
    natural = heights(bands)

    def bent(lift: float) -> list[float]:
        """A lift of a half changes nothing. Near 0 the middle sinks, and near 1 it rises."""
        return [h * lift / (h * lift + (1 - h) * (1 - lift)) for h in natural]

    lift = 0.5
    for step in range(1, SEARCH_STEPS + 1):
        reached = sum(len(band) * height for band, height in zip(bands, bent(lift), strict=True))
        lift += (1 if reached <= total * (1 + ESTIMATE_NOISE) else -1) / 2 ** (step + 1)
    return bent(lift)
