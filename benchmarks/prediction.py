"""How well each way to split a pool predicts the money: python -m benchmarks.prediction FOLDER

FOLDER is a copy of github.com/uoftcprg/icmpp (MIT), the chip counts and real finishes behind Juho
Kim's "Empirical Validation of the Independent Chip Model" (IEEE Conference on Games, 2025).

A separate trial on the same final tables, which this does not repeat, compared other models with
ICM. Malmuth–Weitzman was 0.8% worse, gambler's ruin 0.3% better, and ICM on stacks raised to the
power 1.2 was 0.4% better.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

import xlicm
from benchmarks.timing import print_table
from xlicm.icm.checks import prizes_for
from xlicm.values import Floats

FILES = ("scripts/wsop.com.json", "scripts/pokernews.json")
FINAL_TABLE = 10
PUBLISHED_ERROR = 0.0042985  # Kim's mean squared error for ICM; he samples above ten players


class Snapshot(NamedTuple):
    """The players left at the end of a day. Money is a share of the pool."""

    stacks: Floats
    prizes: Floats  # one a place
    won: Floats  # one a player


def read_snapshots(folder: Path) -> list[Snapshot]:
    """Returns each snapshot once, although both of the sources list some."""
    distinct = {}
    for name in FILES:
        data = json.loads((folder / name).read_text(encoding="utf-8"))
        for listed in zip(data["chip_counts"], data["places"], data["payouts"], strict=True):
            stacks, places, payouts = map(np.array, listed)
            prizes = prizes_for(payouts / payouts.sum(), len(stacks))
            distinct[str(listed)] = Snapshot(stacks, prizes, prizes[places])
    return list(distinct.values())


def final_tables(snapshots: list[Snapshot]) -> list[Snapshot]:
    """Leaves out ladders that rise, which xlicm refuses, and stacks that were listed before."""
    distinct: dict[bytes, Snapshot] = {}
    for each in snapshots:
        if len(each.stacks) <= FINAL_TABLE and (np.diff(each.prizes) <= 0).all():
            distinct.setdefault(each.stacks.tobytes(), each)
    return list(distinct.values())


def splits(table: Snapshot) -> dict[str, Floats]:
    players, last_prize = len(table.stacks), table.prizes[-1]
    shares = table.stacks / table.stacks.sum()
    return {
        "ICM": xlicm.equity(table.stacks, table.prizes),
        "Chip chop": last_prize + shares * (1 - players * last_prize),
        "Even split": np.full(players, 1 / players),
        "Chip-EV": shares,
    }


def compared(tables: list[Snapshot]) -> Iterator[list[str]]:
    by_table = [
        {name: ((money - table.won) ** 2).sum() for name, money in splits(table).items()}
        for table in tables
    ]
    players = sum(len(table.stacks) for table in tables)
    icm = np.array([errors["ICM"] for errors in by_table])
    for name in by_table[0]:
        own = np.array([errors[name] for errors in by_table])
        ratio = own.sum() / icm.sum()
        # By table, because the results of the players at one table depend on each other.
        uncertainty = np.linalg.norm(own - ratio * icm) / icm.sum()
        yield [name, f"{own.sum() / players:.6f}", f"{ratio - 1:+.1%}", f"{uncertainty:.1%}"]


def main(folder: Path) -> None:
    snapshots = read_snapshots(folder)
    misses = np.concatenate(
        [xlicm.finish_probabilities(each.stacks) @ each.prizes - each.won for each in snapshots]
    )
    print(
        f"ICM's mean squared error on all {len(snapshots):,} snapshots is "
        f"{np.mean(misses**2):.7f}; Kim reports {PUBLISHED_ERROR}.\n"
    )
    tables = final_tables(snapshots)
    print(f"On the {len(tables):,} distinct tables of up to {FINAL_TABLE} players:\n")
    print_table(["Split", "Mean squared error", "Against ICM", "Standard error"], compared(tables))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    main(parser.parse_args().folder)
