"""Seats with checked input: sets aside the busted and the locked-up money, and picks a method.

The three methods are exact and trust their input: `groups` for few players or places, `teams` for
middling fields, and `field` for the rest.
"""

import numpy as np

from xlicm.icm import field, groups, teams
from xlicm.icm.checks import prizes_for
from xlicm.values import Floats

_EQUALISED = 500  # in a larger field, the last digits are too little of the pool to decide a tie

# glibc hands freed memory back to the system until it has seen a larger block freed. Without this
# one, fetching the working arrays afresh on each call takes up to five times the arithmetic.
np.empty(4_000_000, dtype=np.uint8)


def seat_equity(seats: Floats, ladder: Floats) -> Floats:
    """`equity` for input that has passed `check_stacks` and `check_payouts`."""
    if seats[seats.argmin()] > 0:
        return _live_equity(_scaled(seats), ladder)
    live, busted = seats > 0, seats == 0
    alive, players = int(np.count_nonzero(live)), int(np.count_nonzero(live | busted))
    money = np.full(len(seats), np.nan)
    money[live] = _live_equity(_scaled(seats[live]), ladder)
    if players > alive:
        money[busted] = prizes_for(ladder, players)[alive:].mean()
    return money


def seat_probabilities(seats: Floats, places: int) -> Floats:
    """`finish_probabilities` for checked input."""
    live = seats > 0
    alive = int(np.count_nonzero(live))
    contested = min(alive, places)
    method = groups if groups.suits(alive, contested) else field
    among_live: Floats = method.finish_probabilities(_scaled(seats[live]), contested)
    if among_live.shape == (len(seats), places):
        return among_live
    busted = seats == 0
    players = alive + int(np.count_nonzero(busted))
    chances = np.full((len(seats), places), np.nan)
    chances[live | busted, :players] = 0
    chances[live, :alive] = among_live
    if players > alive:
        chances[busted, alive:players] = 1 / (players - alive)
    return chances


def split_ladder(ladder: Floats, players: int) -> tuple[float, Floats]:
    """Returns what everyone has locked up, and what each place that pays more adds to it."""
    locked = ladder.item(players - 1) if len(ladder) >= players else 0.0
    prizes = ladder[:players] - locked if locked else ladder[:players]
    return locked, prizes[: np.count_nonzero(prizes)]


def _live_equity(stacks: Floats, ladder: Floats) -> Floats:
    players = len(stacks)
    locked, prizes = split_ladder(ladder, players)
    if not len(prizes):
        return np.full(players, locked)
    size = players, len(prizes)
    method = groups if groups.suits(*size) else teams if teams.suits(*size) else field
    money: Floats = method.equity(stacks, prizes)
    money.clip(0, prizes.item(0), money)  # rounding must not pass the first prize or the last
    if locked:
        money += locked
    return _equalised(stacks, money) if players <= _EQUALISED else money


def _equalised(stacks: Floats, money: Floats) -> Floats:
    """Gives equal stacks the very same float, whatever order their sums were taken in."""
    keys = stacks.tolist()
    if len(set(keys)) == len(keys):
        return money
    seat_of = {key: seat for seat, key in enumerate(keys)}
    return money[[seat_of[key] for key in keys]]


def _scaled(stacks: Floats) -> Floats:
    scaled: Floats = stacks / stacks[stacks.argmax()]
    return scaled
