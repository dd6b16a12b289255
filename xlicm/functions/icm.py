"""Sheet functions that value stacks."""

from xlicm import icm
from xlicm.functions.cells import read_number
from xlicm.functions.definition import ArgumentType, Example, column, sheet_function
from xlicm.functions.shared_arguments import PAYOUTS, PRIZE_POOL, STACKS
from xlicm.icm.checks import check_payouts, check_stacks
from xlicm.limits import MAX_RESULT_CELLS
from xlicm.values import Floats, Numbers

CATEGORY = "ICM"


@sheet_function(
    category=CATEGORY,
    stacks=STACKS,
    payouts=PAYOUTS,
    prize_pool=PRIZE_POOL,
    returns="One amount for each seat, laid out like `stacks`. An empty seat stays blank.",
    per_player=True,
    examples=[
        Example(
            "Three players share prizes of 50, 30 and 20.",
            (column(5000, 3000, 2000), column(50, 30, 20)),
            column(38.39, 32.75, 28.86),
            "A standard teaching example",
            tolerance=0.005,
        ),
        Example(
            "Two players and an empty seat are left, with 50/30/20 percent of 1,000.",
            ([[600, None, 400]], [[50, 30, 20]], 1000),
            [[420, "", 380]],
            "Worked out: 300 each is locked up, and the last 200 splits 3:2",
        ),
    ],
)
def icm_equity(stacks: Numbers, payouts: Numbers, prize_pool: float | None = None) -> Floats:
    """Returns each player's expected prize money under the Independent Chip Model, unrounded.

    For amounts to pay, which add up to the cent, use [`DEAL_CHOP`](#deal_chop).
    """
    return icm.equity(stacks, payouts, prize_pool)


@sheet_function(
    category=CATEGORY,
    stacks=STACKS,
    places=ArgumentType(read_number, "How many places to show, from first. The default is all."),
    returns="A row for each player and a column for each place. If the stacks are a row, it is "
    "the other way round.",
    per_player=True,
    examples=[
        Example(
            "Each player's chance of first and of second place.",
            (column(150000, 98750, 45500, 13250), 2),
            [[0.488, 0.337], [0.321, 0.376], [0.148, 0.218], [0.043, 0.069]],
            "PrimeDope's ICM calculator, as quoted in the tests of gpratte/icm-calculator",
            tolerance=0.001,
            published=True,
        ),
    ],
)
def icm_probs(stacks: list[float | None], places: int | None = None) -> Floats:
    """Returns each player's chance of finishing in each place."""
    # A whole column would pass the limit, so its trailing empty seats are left off.
    if len(stacks) * (places or len(stacks)) > MAX_RESULT_CELLS:
        while stacks and stacks[-1] is None:
            stacks.pop()
    return icm.finish_probabilities(stacks, places)


@sheet_function(
    category=CATEGORY,
    stacks=STACKS,
    payouts=PAYOUTS,
    prize_pool=PRIZE_POOL,
    returns="`OK`, or a sentence.",
    explains=True,
    examples=[
        Example(
            "Sound input.",
            (column(5000, 3000, 2000), column(50, 30, 20)),
            "OK",
            "The rules for stacks and payouts",
        ),
        Example(
            "A stack has a minus sign.",
            (column(5000, -3000, 2000),),
            "stacks: entry 2 is negative (-3,000).",
            "The rules for stacks and payouts",
        ),
    ],
)
def icm_check(
    stacks: Numbers, payouts: Numbers | None = None, prize_pool: float | None = None
) -> str:
    """Returns OK, or says in words what is wrong with the stacks or the payouts, and where."""
    check_stacks(stacks)
    if payouts is not None or prize_pool is not None:
        check_payouts(() if payouts is None else payouts, prize_pool)
    return "OK"
