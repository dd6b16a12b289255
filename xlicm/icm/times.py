"""The times at which the race of clocks is looked at, and the duration that each stands for.

The shares total 1, so early in the race the integrand's peaks have one width in √time. Later they
have one width in log time, which narrows as more clocks can be ringing together. The times
bend × sinh²(u / √bend), for nearly evenly spaced u, have both spacings and change over at `bend`.
"""

from functools import cache, lru_cache
from math import asinh, ceil, pi, sqrt
from typing import NamedTuple

import numpy as np

from xlicm.values import Floats

NEGLIGIBLE = 30.0  # a chance of exp(−30), 1e-13, is left out
# Sharpness is 1 ÷ a peak's variance in log time. A clock adds x² / (eˣ − 1), for x = share × time.
MOST_SHARPNESS_A_CLOCK = 0.65

_STEP = 0.4  # in u
_SOLVED_ZEROS = 32  # past these, the series for the zeros of J₀ is right to the last digit


class Grid(NamedTuple):
    times: Floats
    durations: Floats  # the quadrature weights


def grid_until(end: float, places: int, sharpness: float) -> Grid:
    """Covers the race for the top `places`, given the most sharpness that its clocks reach."""
    # The time of the nth ring is never sharper than n. The margins are fitted to satellites with
    # level stacks, which have the sharpest peaks of all.
    bend = ceil(min(2.75 * places, 1.15 * sharpness)) + 6
    return _grid(bend, ceil(sqrt(bend) * asinh(sqrt(end / bend)) / _STEP))


def grid_until_decided(shares: Floats, places: int) -> Grid:
    """Covers the race until `places` clocks have all but surely rung."""
    # The mean waits between rings are longest when the largest stacks ring first. The margin is
    # Bernstein's bound for a sum of exponential waits.
    waits = np.reciprocal(np.add.accumulate(np.sort(shares))[-places:])
    margin = sqrt(2 * NEGLIGIBLE * waits.dot(waits)) + NEGLIGIBLE * waits.item(0)
    return grid_until(sum(waits.tolist()) + margin, places, MOST_SHARPNESS_A_CLOCK * len(shares))


@lru_cache(maxsize=32)
def _grid(bend: int, count: int) -> Grid:
    # In u the integrand is odd. The zeros of the Bessel function J₀ integrate such a function
    # from 0 as well as evenly spaced points integrate a whole line.
    rule = np.concatenate((_first_zeros(), _series_zeros(_SOLVED_ZEROS, count)), axis=1)
    angles, gaps = rule[:, :count] * (_STEP / pi / sqrt(bend))
    return Grid(bend * np.sinh(angles) ** 2, bend * np.sinh(2 * angles) * gaps)


def _series_zeros(start: int, stop: int) -> Floats:
    """Returns a row of J₀'s zeros by McMahon's series, and one of weights by its derivative."""
    even = (np.arange(start, stop) + 0.75) * pi
    zeros = even + 1 / (8 * even) - 31 / (384 * even**3) + 3779 / (15360 * even**5)
    slopes = 1 - 1 / (8 * even**2) + 31 / (128 * even**4) - 3779 / (3072 * even**6)
    return np.array([zeros, pi * slopes])


@cache
def _first_zeros() -> Floats:
    """Improves on the series by Newton's method, with J₀ and J₁ from Bessel's integrals."""
    zeros = _series_zeros(0, _SOLVED_ZEROS)[0]
    sines = np.sin((np.arange(48) + 0.5) * (pi / 96))
    for _ in range(4):
        phases = np.outer(zeros, sines)
        j0, j1 = np.cos(phases).mean(axis=1), (np.sin(phases) * sines).mean(axis=1)
        zeros += j0 / j1
    return np.array([zeros, 2 / (zeros * j1**2)])
