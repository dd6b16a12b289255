"""The ladder builder's speed, and its distance from real ladders, on one thread.

    python -m benchmarks.ladders [ICMPP]

ICMPP is a checkout of github.com/uoftcprg/icmpp, which adds Juho Kim's ladders. The curve below
ninth was fitted to one half of them, and this measures the other half. The curve's medians down to
ninth come from both halves.
"""

import json
import subprocess
import sys
import zlib
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import fmean, median

from benchmarks.real_ladders import NOT_TUNED_TO, TUNED_TO, whole
from benchmarks.timing import best_time, print_table, show_time
from xlicm.functions import FUNCTIONS
from xlicm.ladders import build_ladder

MOST_SECOND_TO_FIRST = 0.75  # results any closer than this are those of a deal


def timings(places):
    pool = places * 667
    command = [sys.executable, "-m", "xlicm", "payouts", f"--pool={pool}", f"--places={places}"]
    calls = [
        lambda: build_ladder(pool, places).prizes,
        lambda: build_ladder(pool, places, first_prize=pool * 0.6).prizes,
        partial(FUNCTIONS["PAYOUT_LADDER"], pool, places),
        partial(subprocess.run, [*command, "--format=csv"], check=True, capture_output=True),
    ]
    return f"{places:,}", *(show_time(best_time(call)) for call in calls)


def held_out_ladders(checkout):
    """Returns the half of the ladders that the curve's tail was not fitted to.

    The data lists only the prizes of the players left on some day, so each list is taken as a
    whole ladder. An event is known by its top three prizes, and its longest list is kept.
    """
    files = (checkout / "scripts" / name for name in ("pokernews.json", "wsop.com.json"))
    lists = sorted(prizes for file in files for prizes in json.loads(file.read_bytes())["payouts"])
    events = {tuple(prizes[:3]): prizes for prizes in sorted(lists, key=len) if len(prizes) >= 3}
    return [
        whole("", prizes)
        for prizes in events.values()
        if all(upper >= lower > 0 for upper, lower in pairwise(prizes))
        and prizes[2] < prizes[1] < MOST_SECOND_TO_FIRST * prizes[0]
        and zlib.crc32(str(prizes[0]).encode()) % 2 == 0
    ]


def summary(name, ladders):
    misses = [ladder.miss() for ladder in ladders]
    within = fmean(miss <= 0.1 for miss in misses)
    return name, len(misses), f"{fmean(misses):.1%}", f"{median(misses):.1%}", f"{within:.0%}"


if __name__ == "__main__":
    print_table(
        ["Places", "build_ladder", "With first prize", "PAYOUT_LADDER", "xlicm payouts, as CSV"],
        map(timings, (3, 21, 200, 1500, 100_000)),
    )
    print_table(
        ["Ladder", "Top prizes miss by"],
        ((ladder.name, f"{ladder.miss():.1%}") for ladder in TUNED_TO + NOT_TUNED_TO),
    )
    groups = {"Published, tuned to": TUNED_TO, "Published, not tuned to": NOT_TUNED_TO}
    if len(sys.argv) > 1:
        held_out = held_out_ladders(Path(sys.argv[1]))
        for fewest, most in (3, 9), (10, 27), (28, 200):
            groups[f"Kim's, {fewest} to {most} places"] = [
                ladder for ladder in held_out if fewest <= ladder.places <= most
            ]
        groups["Kim's, all"] = held_out
    print_table(
        ["Ladders", "Count", "Mean miss", "Median miss", "Within 10%"],
        (summary(*group) for group in groups.items()),
    )
