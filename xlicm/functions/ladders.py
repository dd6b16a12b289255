"""The sheet function that builds a ladder."""

from xlicm.functions.cells import read_money, read_number
from xlicm.functions.deals import CATEGORY
from xlicm.functions.definition import ArgumentType, Example, column, sheet_function
from xlicm.ladders import build_ladder
from xlicm.values import Floats


@sheet_function(
    category=CATEGORY,
    pool=ArgumentType(read_money, "The money for all the prizes."),
    places=ArgumentType(read_number, "How many places are paid."),
    min_cash=ArgumentType(
        read_money,
        "The lowest prize. The default is about a quarter of the average prize in a large field, "
        "and more in a small one.",
    ),
    first_prize=ArgumentType(
        read_money, "The winner's prize. The default follows the shape of real ladders."
    ),
    unit=ArgumentType(
        read_money,
        "Every prize is a multiple of this, such as 25, but first prize takes any odd "
        "remainder. The default suits the lowest prize.",
    ),
    returns="A column with the prize for each place.",
    examples=[
        Example(
            "Three places share 1,000.",
            (1000, 3),
            column(500, 300, 200),
            "The usual 50/30/20 of a one-table tournament",
        ),
        Example(
            "A pool of 2,030, with 400 for third and 1,000 for first, in units of 100.",
            (2030, 3, 400, 1000, 100),
            column(1030, 600, 400),
            "Worked out: 630 is left for second, and its odd 30 goes to first",
        ),
    ],
)
def payout_ladder(
    pool: float,
    places: float,
    min_cash: float | None = None,
    first_prize: float | None = None,
    unit: float | None = None,
) -> Floats:
    """Returns a ladder of round prizes that adds up to the pool exactly.

    [Building the prizes](prizes.md) explains the method.
    """
    return build_ladder(pool, places, min_cash, first_prize, unit).prizes
