"""Times the engine beside its peers, on one thread: python -m benchmarks.engine [MODULE...]

Each MODULE is importable and has `equity(stacks, payouts)`. pokerkit is always included.
"""

import importlib
import sys
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import pokerkit
from threadpoolctl import threadpool_limits

import xlicm
from benchmarks.timing import best_time, best_times, print_table, show_time
from tests.support.fields import STACKS, stepped_ladder
from xlicm.icm import batch_equity, clash_equity
from xlicm.values import Floats

Equity = Callable[[Floats, Floats], object]
SIZES = (9, 25, 50, 200, 1_000, 10_000, 100_000, 1_000_000)
# Players and places paid: the last tables, in the money and short of it, and then whole fields.
COMPARED = (
    *((players, players) for players in (6, 9, 12, 14, 18, 27, 50, 100)),
    *((players, round(players * 0.15)) for players in SIZES if players > 9),
    (100, 15),
)
BANDS = (range(2, 12), range(12, 16), range(16, 51), range(60, 301, 10))
# Seats, players in the whole field, places paid, and outcomes.
BATCHES = (
    (3, 3, 2, 100_000),
    (6, 6, 3, 100_000),
    (9, 9, 9, 100_000),
    (9, 1_000, 150, 1_000),
    (9, 100_000, 15_000, 1_000),
)
# Seats, players in the whole field, and places paid.
GRIDS = ((9, 9, 9), (40, 40, 40), (9, 1_000, 150))


def pokerkit_equity(stacks: Floats, payouts: Floats) -> object:
    return tuple(pokerkit.calculate_icm(payouts.tolist(), stacks.tolist()))


def usual_field(players: int, paid: int) -> tuple[Floats, Floats]:
    """Log-normal stacks and a stepped ladder."""
    return STACKS["usual"](np.random.default_rng(players), players), stepped_ladder(paid)


def beside(peer: Equity, is_feasible: Callable[[int, int], bool]) -> Iterator[list[str]]:
    for players, paid in sorted(size for size in COMPARED if is_feasible(*size)):
        stacks, payouts = usual_field(players, paid)
        ours, theirs = xlicm.equity(stacks, payouts), np.asarray(peer(stacks, payouts))
        calls = (partial(each, stacks, payouts) for each in (xlicm.equity, peer))
        our_time, their_time = best_times(*calls, rounds=5 if players < 100_000 else 1)
        yield [
            f"{players:,}",
            f"{paid:,}",
            show_time(our_time),
            show_time(their_time),
            f"{their_time / our_time:,.1f}x",
            *(f"{abs(money.sum() / payouts.sum() - 1):.0e}" for money in (ours, theirs)),
            f"{np.abs(theirs / ours - 1).max():.0e}",
        ]


def every_size(peer: Equity) -> Iterator[list[str]]:
    """Fresh stacks for each number of players and of places paid."""
    random = np.random.default_rng(2027)
    for band in BANDS:
        ratios = []
        for players in band:
            few = range(1, min(players, 9) + 1)
            for paid in sorted({*few, players // 4 + 1, players // 2, players}):
                case = STACKS["usual"](random, players), stepped_ladder(paid)
                calls = [partial(each, *case) for each in (xlicm.equity, peer)]
                ours, theirs = best_times(*calls, rounds=4, budget=0.01)
                ratios.append(theirs / ours)
        figures = (f"{figure(ratios):.1f}x" for figure in (np.median, min))
        yield [f"{band[0]} to {band[-1]}", str(len(ratios)), *figures]


def alone() -> Iterator[list[str]]:
    for players in SIZES:
        stacks, payouts = usual_field(players, round(players * 0.15))
        every_place = stepped_ladder(players)
        tracemalloc.start()
        xlicm.equity(stacks, every_place)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        times = (best_time(partial(xlicm.equity, stacks, each)) for each in (payouts, every_place))
        yield [f"{players:,}", *map(show_time, times), f"{peak / 1e6:.1f} MB"]


def outcomes() -> Iterator[list[str]]:
    """Each call beside one `equity` of the whole field."""
    for seats, players, paid, count in (*BATCHES, *((*grid, None) for grid in GRIDS)):
        stacks, payouts = usual_field(players, paid)
        table, others = np.split(stacks, [seats])
        if count is None:
            name, call = "Every all-in", partial(clash_equity, table, payouts, others)
        else:
            tables = np.random.default_rng(count).dirichlet(np.ones(seats), count) * table.sum()
            name, call = f"{count:,}", partial(batch_equity, tables, payouts, others)
        own, single = best_times(call, partial(xlicm.equity, stacks, payouts))
        yield [
            name,
            str(seats),
            f"{players:,}",
            f"{paid:,}",
            show_time(own),
            f"{own / single:,.1f}",
        ]


def main(modules: list[str]) -> None:
    # pokerkit lists every order of the paid places.
    peers = {"pokerkit": (pokerkit_equity, lambda players, paid: players <= 25 and paid <= 9)}
    for name in modules:
        peers[name] = importlib.import_module(name).equity, lambda players, _: players <= 100_000
    with threadpool_limits(1):
        for name, (peer, is_feasible) in peers.items():
            errors = ["xlicm's sum off by", f"{name}'s sum off by", "Worst relative difference"]
            print_table(
                ["Players", "Paid", "xlicm", name, "Ratio", *errors], beside(peer, is_feasible)
            )
            if name in modules:
                print_table(["Players", "Cases", "Median ratio", "Least"], every_size(peer))
        print_table(["Players", "15% paid", "All paid", "Peak memory, all paid"], alone())
        print_table(["Outcomes", "Seats", "Field", "Paid", "Time", "In equity calls"], outcomes())


if __name__ == "__main__":
    main(sys.argv[1:])
