"""Writes docs/functions.md from the definitions: python -m scripts.build_reference

The page describes each argument once, and shows one example a function. The tests run them all.
"""

import re
from itertools import groupby
from pathlib import Path

from xlicm.functions import FUNCTIONS
from xlicm.functions.cells import as_grid
from xlicm.functions.definition import Argument, Example, SheetFunction
from xlicm.functions.shared_arguments import PAYOUTS, PRIZE_POOL, STACKS

PAGE = Path(__file__).parents[1] / "docs" / "functions.md"

_IN_THE_RULES = (STACKS.help, PAYOUTS.help, PRIZE_POOL.help)
_NUMBERED = re.compile(r"argument_\d+")

_INTRODUCTION = """\
# Function reference

<!-- Written by `python -m scripts.build_reference`. -->

[Install](install.md) the functions first. Arguments in brackets are optional, and a blank cell
means the default. The examples write a column as `{1;2}` and a row as `{1,2}`, but you can select
cells instead.
"""

_RULES = f"""\
## Rules for every function

Many functions share these three arguments:

- `stacks`: {STACKS.help}
  A busted player takes the lowest open place, and several share those places equally.
- `payouts`: {PAYOUTS.help} The *pool* is the sum of the rest.
- `prize_pool`: {PRIZE_POOL.help}

Seats are numbered from 1 in the order of the stacks, and an empty seat keeps its number. A list
*beside the stacks* has one cell for each seat, in the same order.

Type a share or a chance as 0.25 or 25%, never as 25. Text such as `850k` or `$12,500.00` is read
[as a number](inputs.md).

Excel 365 spreads a result over as many cells as it needs. In LibreOffice and older Excel, select
the cells, type the formula and press Ctrl+Shift+Enter.

`#VALUE!` means the wrong kind of input, such as a date or a gap in the payouts. `#NUM!` means an
impossible number, such as a negative stack, or input past a [limit](method.md#limits).
[`ICM_REASON`](#icm_reason) explains either error.
"""


def reference() -> str:
    index = [
        f"- **{category}:** {', '.join(map(_link, functions))}"
        for category, functions in groupby(FUNCTIONS.values(), lambda each: each.category)
    ]
    entries = map(_entry, FUNCTIONS.values())
    return "\n".join([_INTRODUCTION, *index, "", _RULES, "## Functions", *entries]) + "\n"


def _link(function: SheetFunction) -> str:
    return f"[`{function.name}`](#{function.name.lower()})"


def _entry(function: SheetFunction) -> str:
    paragraphs = [
        f"\n### {function.name}",
        function.summary,
        "    =" + re.sub(r"\[argument_3\].*\]", "…", function.syntax),
        *_arguments(function),
        f"**Result.** {function.returns}",
        function.details,
        _example(function),
    ]
    return "\n\n".join(filter(None, paragraphs))


def _arguments(function: SheetFunction) -> tuple[str, str]:
    """Returns a list of the arguments that are new to the page, and where to find the rest."""
    lines = []
    earlier: dict[str, list[str]] = {}
    for argument in function.arguments:
        if argument.help in _IN_THE_RULES or _NUMBERED.fullmatch(argument.name):
            continue
        first = _first_with(argument)
        if first is function:
            lines.append(f"- `{argument.name}`: {argument.help}")
        else:
            earlier.setdefault(_link(first), []).append(f"`{argument.name}`")
    pointers = (f"For {_listed(names)}, see {link}." for link, names in earlier.items())
    return "\n".join(lines), " ".join(pointers)


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _first_with(argument: Argument) -> SheetFunction:
    return next(
        function
        for function in FUNCTIONS.values()
        for each in function.arguments
        if (each.name, each.help) == (argument.name, argument.help)
    )


def _example(function: SheetFunction) -> str:
    # A check is best shown finding a fault.
    example = next(each for each in function.examples if each.result != "OK")
    arguments = ", ".join("" if each is None else _constant(each) for each in example.arguments)
    lines = [f"={function.name}({arguments})", *_result(example)]
    credit = f" (Source: {example.source}.)" if example.published else ""
    shown = "\n".join(f"    {line}" for line in lines)
    return f"**Example.** {example.question}{credit}\n\n{shown}"


def _result(example: Example) -> list[str]:
    rows = [
        [f"{cell:.6g}" if isinstance(cell, float) else str(cell) for cell in row]
        for row in as_grid(example.result)
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    top, left = example.offset
    return [f"In row {top + 1}, column {left + 1}:", *lines] if top or left else lines


def _constant(cells: object) -> str:
    if not isinstance(cells, list):
        return _cell(cells)
    return "{" + ";".join(",".join(map(_cell, row)) for row in cells) + "}"


def _cell(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    return f"{cell:.10g}" if isinstance(cell, int | float) else f'"{cell or ""}"'


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8", newline="\n")
