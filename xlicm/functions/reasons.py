"""The sheet function that says why any other one shows an error."""

from collections.abc import Callable
from inspect import Parameter, Signature

from xlicm.errors import InputError
from xlicm.functions.cells import Grid, read_text
from xlicm.functions.definition import ArgumentType, Example, column, sheet_function
from xlicm.functions.icm import CATEGORY
from xlicm.messages.values import ValueFault

# No host can declare "any number of arguments". A test holds this above every function's count.
_NUMBERED = {f"argument_{number}": number for number in range(1, 17)}


def _as_given(grid: Grid, argument: str) -> Grid:
    return grid


def _with_numbered_arguments(compute: Callable[..., str]) -> Callable[..., str]:
    compute.__signature__ = Signature(  # type: ignore[attr-defined]
        [
            Parameter("function_name", Parameter.KEYWORD_ONLY),
            *(Parameter(name, Parameter.KEYWORD_ONLY, default=None) for name in _NUMBERED),
        ]
    )
    return compute


@sheet_function(
    category=CATEGORY,
    function_name=ArgumentType(read_text, 'The name of an xlicm function, in quotes: "ICM_ALLIN".'),
    **{  # type: ignore[arg-type]
        name: ArgumentType(_as_given, f"That function's argument {number}.")
        for name, number in _NUMBERED.items()
    },
    returns="`OK`, or a sentence.",
    explains=True,
    examples=[
        Example(
            "An all-in names player 2 twice.",
            ("ICM_ALLIN", column(5000, 3000, 2000), column(70, 30), 2, 2),
            "hero and villain are the same player.",
            "The rules for an all-in",
        ),
        Example("Sound input.", ("POKER_OUTS", 9), "OK", "The rules for outs"),
    ],
)
@_with_numbered_arguments
def icm_reason(function_name: str, **arguments: Grid) -> str:
    """Returns OK, or says in words why an xlicm function refuses these arguments.

    `argument_1` and the rest are the arguments that you gave that function, in the same order.
    """
    from xlicm.functions import FUNCTIONS

    function = FUNCTIONS.get(function_name.upper())
    if function is None:
        raise InputError(ValueFault.NO_SUCH_FUNCTION, "function_name", text=function_name)
    cells = [arguments.get(name) for name in _NUMBERED]
    count = len(function.arguments)
    if any(cells[count:]):
        raise InputError(ValueFault.TOO_MANY_ARGUMENTS, syntax=function.syntax)
    result = function(*cells[:count])
    return str(result) if function.explains else "OK"
