"""Middling fields: the race of clocks with every player's factor worked out.

`field` describes the race. With x = q − ½, the product of n factors q + pz follows from the
polynomial Π (x − r), and so from its values at n + 1 real points r. Dividing those by one factor
leaves the product of the rest. Real points lose one binary digit a factor, so a larger field is
dealt into teams, whose products are multiplied at complex points z on a circle, which lose none.
"""

from functools import lru_cache
from math import ceil, log2, pi
from typing import NamedTuple

import numpy as np

from xlicm.icm.factors import Complexes, as_complex, as_pairs
from xlicm.icm.times import grid_until_decided
from xlicm.values import Floats

_MOST_WORK = 41_000  # players × points on the circle; about where `field` becomes the quicker
_MOST_PLAYERS = 1000  # each factor adds its own rounding error
_PIECE = 12_000  # players × times in one step, to stay in the processor's cache
_LARGEST_ONLY_TEAM = 20
_LARGEST_TEAM = 13
# With fewer points than players, a high count of rings wraps round and passes for a paid place.
# A circle smaller than 1 cuts its weight to `_WRAPPED`, and this many points keep the digits.
_POINTS_A_PLACE, _SPARE_POINTS = 3.5, 6
_WRAPPED = 1e-13


class _Plan(NamedTuple):
    """What depends only on how many players and places there are. Complex numbers are pairs."""

    teams: int
    team_size: int
    less_points: Floats  # a row of 1 and a row of −2r, which turn x and ½ into x − r
    prizes_to_weights: Floats  # weights that turn G into an expected prize; real for a single team
    points_to_circle: Floats  # carries a team's product
    circle_to_points: Floats  # carries the weights, for a team less one member


def suits(players: int, places: int) -> bool:
    return players <= _MOST_PLAYERS and players * _circle_points(players, places) <= _MOST_WORK


def equity(stacks: Floats, prizes: Floats) -> Floats:
    shares = stacks / np.add.reduce(stacks)
    times, durations = grid_until_decided(shares, len(prizes))
    waiting = np.exp(shares[:, None].dot(-times[None]))
    money: Floats = (prize_on_ringing(waiting, prizes) * waiting).dot(durations) * shares
    return money


def prize_on_ringing(waiting: Floats, prizes: Floats) -> Floats:
    """Returns the prize that each player can expect if their clock rings at each time.

    `waiting` holds q, with players down and times across. `prizes` is one ladder, or one a time.
    """
    players, times = waiting.shape
    if players * times > _PIECE and prizes.ndim == 1:
        halves = np.array_split(waiting, 2, axis=1)
        return np.hstack([prize_on_ringing(half, prizes) for half in halves])
    teams, size, less_points, to_weights, to_circle, to_points = _plan(players, prizes.shape[-1])
    # A row of x and a row of ½. Clocks that never ring fill up the teams. Going by way of 1 + q
    # leaves each x a multiple of 2⁻⁵².
    terms = np.empty(2 * size * teams * times)
    terms.fill(2.0)
    np.add(waiting.ravel(), 1.0, terms[: waiting.size])
    terms -= 1.5
    factors = terms.reshape(2, -1).T.dot(less_points).reshape(size, teams * times, size + 1)
    products = np.multiply.reduce(factors)
    weights = prizes.dot(to_weights)
    if teams > 1:
        on_circle = as_complex(products.dot(to_circle))
        rest = _product_of_the_rest(on_circle.reshape(teams, times, -1), as_complex(weights))
        weights = as_pairs(rest.reshape(on_circle.shape)).dot(to_points)
    if weights.ndim > 1:  # they differ by team or by time, so the last step only adds up
        products *= weights
        weights = less_points[0]
    prize: Floats = np.divide(products, factors, factors).reshape(-1, size + 1).dot(weights)
    return prize.reshape(-1, times)[:players]


def _product_of_the_rest(factors: Complexes, common: Complexes) -> Complexes:
    """Returns, for each of 2, 4, 8... factors, the product of `common` and all the others."""
    if len(factors) == 2:
        return factors[::-1] * common
    half = len(factors) // 2
    left, right = factors[:half], factors[half:]
    outside_the_pair = _product_of_the_rest(left * right, common)
    products = np.empty_like(factors)
    np.multiply(right, outside_the_pair, products[:half])
    np.multiply(left, outside_the_pair, products[half:])
    return products


def _circle_points(players: int, places: int) -> int:
    # Odd, so that every point but the first has a mirror image, which need not be worked out.
    return min(players, int(_POINTS_A_PLACE * places) + _SPARE_POINTS) | 1


def _real_points(count: int) -> Floats:
    """Evenly spaced in angle. None is ±½ or a multiple of 2⁻⁵² between, so no x − r is 0."""
    points: Floats = np.tan((np.arange(count) + 1 / 3) * (pi / count)) / 2
    return np.round(points * 2.0**52) * 2.0**-52 + 2.0**-54


@lru_cache(maxsize=32)
def _plan(players: int, places: int) -> _Plan:
    teams = 1 if players <= _LARGEST_ONLY_TEAM else 2 ** ceil(log2(players / _LARGEST_TEAM))
    size = ceil(players / teams)
    count = _circle_points(players, places if teams > 1 else players)
    radius = 1 if count >= players else _WRAPPED ** (1 / count)
    turns, rung = np.arange(count // 2 + 1), np.arange(places)[:, None]
    roots = np.exp(np.arange(count) * (2j * pi / count), dtype=np.complex128)
    weights = roots[-rung * turns % count] * (2 / count / radius**rung)
    weights[:, 0] /= 2

    # Lagrange's interpolation. The factor q + pz is (1 + z) / 2 + (1 − z) x.
    r, z = _real_points(size + 1), radius * roots[turns]
    factors = (1 + z) / 2 + np.outer(r, 1 - z)
    gaps = (r - r[:, None] + np.eye(size + 1)).prod(axis=1)
    to_circle = factors.prod(axis=0) / factors / gaps[:, None]
    # The missing member counts as a clock that never rings, whose x is ½.
    to_points = as_pairs((to_circle * (0.5 - r[:, None])).conj()).T.copy()
    to_weights = as_pairs(weights) if teams > 1 else as_pairs(weights).dot(to_points)
    less_points = np.array([np.ones(size + 1), -2 * r])
    return _Plan(teams, size, less_points, to_weights, as_pairs(to_circle), to_points)
