"""How a sheet function is declared, and the one runner that every host calls."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from xlicm.errors import InputError
from xlicm.functions.cells import Grid, Result, as_grid, is_blank, is_row, to_cells


class ArgumentType(NamedTuple):
    """How to read an argument's cells, and its help (at most 255 characters)."""

    read: Callable[[Grid, str], Any]
    help: str


class Argument(NamedTuple):
    name: str
    read: Callable[[Grid, str], Any]
    help: str
    optional: bool


class Example(NamedTuple):
    """A call and its right result, each as cells: a scalar, a 2-D list, or None if omitted."""

    question: str
    arguments: tuple[Any, ...]
    result: Result
    source: str  # where the result comes from; never from running the function
    tolerance: float = 1e-9
    # For a large result, the (row, column) from 0 of the part that `result` shows.
    offset: tuple[int, int] = (0, 0)
    published: bool = False  # the result is someone else's figure, so the reference credits it


@dataclass(frozen=True, kw_only=True)
class SheetFunction:
    name: str
    category: str
    summary: str  # one line, at most 255 characters
    details: str  # Markdown for the reference; may be empty
    returns: str
    arguments: tuple[Argument, ...]
    examples: tuple[Example, ...]
    per_player: bool  # the result has players down, and is turned for a row of players
    explains: bool  # a refusal is the result, in words
    data: tuple[str, ...]  # packaged files that it needs, as paths under xlicm/
    compute: Callable[..., Any]

    @property
    def syntax(self) -> str:
        names = (f"[{each.name}]" if each.optional else each.name for each in self.arguments)
        return f"{self.name}({', '.join(names)})"

    def __call__(self, *cells: object) -> Result:
        """Takes cells in the order of `arguments`; None is an omitted one. Raises `InputError`."""
        cells += (None,) * (len(self.arguments) - len(cells))
        values = {}
        try:
            for (name, read, _, optional), given in zip(self.arguments, cells, strict=True):
                if optional and (given is None or self._means_default(as_grid(given))):
                    continue
                values[name] = read(as_grid(given), name)
            result = self.compute(**values)
        except InputError as error:
            if self.explains:
                return str(error)
            raise
        if isinstance(result, np.ndarray):
            table = result.reshape(len(result), -1)
            return to_cells(table.T if self.per_player and is_row(as_grid(cells[0])) else table)
        return result  # type: ignore[no-any-return]

    def _means_default(self, grid: Grid) -> bool:
        # A check that is handed an empty ladder must say so, not pass it over.
        return is_blank(grid) and not (self.explains and len(grid) * len(grid[0]) > 1)


def column(*cells: object) -> list[list[Any]]:
    """Writes an example's cells as a column."""
    return [[cell] for cell in cells]


def sheet_function(
    *,
    category: str,
    returns: str,
    examples: Sequence[Example],
    per_player: bool = False,
    explains: bool = False,
    data: tuple[str, ...] = (),
    **types: ArgumentType,
) -> Callable[[Callable[..., Any]], SheetFunction]:
    """Declares a sheet function, named as the Python function in capitals.

    The docstring's first paragraph is the summary, and the rest goes in the reference. A
    parameter with a default is optional, and a blank cell means that default. The function
    returns a float, a text, a 2-D list, or a float array in which NaN is a blank.
    """

    def define(compute: Callable[..., Any]) -> SheetFunction:
        summary, _, details = (inspect.getdoc(compute) or "").partition("\n\n")
        return SheetFunction(
            name=compute.__name__.upper(),
            category=category,
            summary=" ".join(summary.split()),
            details=details,
            returns=returns,
            arguments=tuple(
                Argument(name, *types[name], optional=parameter.default is not parameter.empty)
                for name, parameter in inspect.signature(compute).parameters.items()
            ),
            examples=tuple(examples),
            per_player=per_player,
            explains=explains,
            data=data,
            compute=compute,
        )

    return define
