"""Large fields: a race of exponential clocks.

Each player's clock rings at a rate equal to their share of the chips, and the order of ringing has
the Malmuth–Harville distribution. With p the chance that a clock has rung by a time and q = 1 − p,
the number rung has the generating function G(z) = Π (q + pz). A player takes place k + 1 with
chance share × ∫ q × [coefficient of z^k in G / (q + pz)] dt.
"""

from bisect import bisect_left
from collections.abc import Callable
from math import acos, ceil, floor, log, pi
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from xlicm.icm.checks import prizes_for
from xlicm.icm.factors import (
    Complexes,
    DirectFactors,
    SmoothFactors,
    direct_centred_log,
    real_product,
)
from xlicm.icm.nodes import Nodes
from xlicm.icm.stages import Stage, stages
from xlicm.icm.times import NEGLIGIBLE
from xlicm.values import Floats

# In a quiet stage q + pz comes close to 0 near p = ½, so polynomials in p serve only below this.
_QUIET_REACH = 0.25
_CERTAIN = 37.0  # share × time past which q rounds to 0
# Odd, to keep z off −1 where a factor can vanish, and with small factors for a quick FFT.
_LENGTHS = sorted(
    3**a * 5**b * 7**c * last
    for a in range(9)
    for b in range(5)
    for c in range(3)
    for last in (1, 11, 13)
)


class _Window(NamedTuple):
    """The places, from 0, that matter during a stage, and the frequencies that describe them."""

    first: int
    length: int
    angles: Floats


# Gives the transform of what each result column pays in a window, one a row, and those columns.
_Payoff = Callable[[_Window], tuple[Complexes, slice]]
# Some of the nodes, and their factors of G.
_Group = tuple[NDArray[np.intp], SmoothFactors | DirectFactors]


def equity(stacks: Floats, prizes: Floats) -> Floats:
    padded = prizes_for(prizes, len(stacks))

    def payoff(window: _Window) -> tuple[Complexes, slice]:
        shown = padded[window.first : window.first + window.length]
        return np.fft.rfft(shown, window.length)[None, : len(window.angles)], slice(None)

    return _race(stacks, len(prizes), 1, payoff)[:, 0]


def finish_probabilities(stacks: Floats, places: int) -> Floats:
    def payoff(window: _Window) -> tuple[Complexes, slice]:
        offsets = np.arange(min(window.length, places - window.first))
        columns = slice(window.first, window.first + len(offsets))
        roots = np.exp(np.arange(window.length) * (-2j * pi / window.length))
        turns = np.outer(offsets, np.arange(len(window.angles)))
        return roots[turns % window.length], columns

    chances = _race(stacks, places, places, payoff)
    return chances.clip(0, 1, chances)


def table_ladders(
    shares: Floats, prizes: Floats, seats: int, smallest: float
) -> tuple[Floats, Floats]:
    """Returns times, and for each one the ladder that a table plays for, times its duration.

    `shares` are those of the players at the other tables. Each of them who has rung by a time
    pushes the table's `seats` one place down. The table's own shares can be as low as `smallest`.
    """
    nodes = Nodes(shares)
    times, ladders = [], []
    for stage in stages(nodes, len(prizes), seats, smallest):
        window, spectrum, _ = _count_rung(nodes, stage, len(shares))
        shown = prizes_for(prizes[window.first :], window.length + seats - 1)
        paid = np.fft.rfft(sliding_window_view(shown, window.length))[:, : len(window.angles)]
        times.append(stage.times)
        ladders.append(real_product(spectrum, paid))
    return np.concatenate(times), np.concatenate(ladders)


def _race(stacks: Floats, places: int, columns: int, payoff: _Payoff) -> Floats:
    shares = stacks / stacks.sum()
    nodes = Nodes(shares)
    per_share = np.zeros((len(nodes.shares), columns))
    for stage in stages(nodes, places):
        window, spectrum, groups = _count_rung(nodes, stage, len(stacks))
        paid, paid_columns = payoff(window)
        for members, factors in groups:
            per_share[members, paid_columns] += factors.integral(spectrum, paid)
    result = nodes.to_players(per_share)
    result *= shares[:, None]
    return result


def _count_rung(
    nodes: Nodes, stage: Stage, players: int
) -> tuple[_Window, Complexes, list[_Group]]:
    """Returns a stage's window, G × the durations there, and the running nodes' factors of G."""
    running = nodes.shares * stage.times[0] < _CERTAIN
    in_reach = stage.busy | (nodes.shares * stage.times[-1] <= -log(1 - _QUIET_REACH))
    smooth, direct = (running & in_reach).nonzero()[0], (running & ~in_reach).nonzero()[0]
    chosen = np.concatenate((smooth, direct))
    weights = nodes.weights[chosen]
    rung = -np.expm1(stage.times[:, None] * -nodes.shares[chosen])
    mean = rung @ weights + nodes.weights[~running].sum()
    window = _window(mean, (rung - rung * rung) @ weights, players)
    angles = window.angles

    # The columns of `rung` are smooth nodes, then direct players, then direct nodes of crowds.
    split, lone = len(smooth), int(direct.searchsorted(nodes.real))
    crowds = split + lone
    groups: list[_Group] = []
    # G is an exponential, but for the direct players' factors, which are multiplied in.
    exponent = (mean - window.first - rung[:, split:crowds].sum(axis=1))[:, None] * (1j * angles)
    if len(smooth):
        smooth_factors = SmoothFactors(rung[:, :split], angles, 1 if stage.busy else _QUIET_REACH)
        exponent += smooth_factors.centred_log(weights[:split])
        groups.append((smooth, smooth_factors))
    if crowds < len(chosen):
        exponent += direct_centred_log(rung[:, crowds:], angles, weights[crowds:])
    spectrum = np.exp(exponent)
    spectrum *= stage.durations[:, None] * (2 / window.length)
    spectrum[:, 0] /= 2  # the other angles each stand for their mirror image too
    if len(direct):
        direct_factors = DirectFactors(rung[:, split:], angles)
        spectrum *= direct_factors.product(lone)
        groups.append((direct, direct_factors))
    return window, spectrum, groups


def _window(mean: Floats, variance: Floats, players: int) -> _Window:
    # By Bernstein's bound, the chance that the count strays further from its mean is negligible.
    spread = 7.3 * np.sqrt(np.abs(variance)) + 9
    first = max(0, floor((mean - spread).min()))
    last = min(players, ceil((mean + spread).max()))
    length = _LENGTHS[bisect_left(_LENGTHS, last - first + 1)]
    # |G| ≤ exp(−variance × (1 − cos θ)), and leaving one clock out takes at most ¼ of variance.
    highest = acos(1 - NEGLIGIBLE / max(variance.min() - 0.25, NEGLIGIBLE / 2))
    step = 2 * pi / length
    return _Window(first, length, np.arange(floor(highest / step) + 1) * step)
