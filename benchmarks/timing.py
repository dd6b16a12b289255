"""What the benchmarks share: a timer and a table."""

import time
from collections.abc import Callable, Iterable, Sequence


def best_time(call: Callable[[], object], budget: float = 0.5) -> float:
    """Returns the seconds that the quickest call took, of at least three within about `budget`."""
    times: list[float] = []
    while len(times) < 3 or sum(times) < budget:
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return min(times)


def best_times(*calls: Callable[[], object], rounds: int = 3, budget: float = 0.2) -> list[float]:
    """`best_time` for each call. They take turns, so that a slow spell does not tilt the ratio."""
    turns = [[best_time(call, budget) for call in calls] for _ in range(rounds)]
    return [min(times) for times in zip(*turns, strict=True)]


def show_time(seconds: float) -> str:
    for unit, scale in (("s", 1), ("ms", 1e3)):
        if seconds * scale >= 0.9995:
            return f"{seconds * scale:.3g} {unit}"
    return f"{seconds * 1e6:.3g} µs"


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints Markdown, a row at a time as each is measured."""
    print("|", " | ".join(header), "|")
    print("|" + "---|" * len(header))
    for row in rows:
        print("|", " | ".join(map(str, row)), "|", flush=True)
    print()
