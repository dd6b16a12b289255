"""Sheet functions that work out a deal."""

from typing import Any

from xlicm.deals import FIELDS, METHODS, Deal, settle
from xlicm.functions.cells import (
    Grid,
    is_percent_text,
    read_money,
    read_number,
    read_numbers,
    read_sums_of_money,
    read_text,
)
from xlicm.functions.definition import ArgumentType, Example, column, sheet_function
from xlicm.functions.shared_arguments import PAYOUTS, PRIZE_POOL
from xlicm.values import Floats, Numbers

CATEGORY = "Deals"


def _read_hold_back(grid: Grid, argument: str) -> tuple[float | None, float | None]:
    """Returns an amount, or else a share of the pool."""
    number = read_number(grid, argument)
    return (None, number) if is_percent_text(grid[0][0]) else (number, None)


_ARGUMENTS: dict[str, Any] = {
    "stacks": ArgumentType(
        read_numbers, "Chip counts of the players still in. A blank is an empty seat."
    ),
    "payouts": PAYOUTS,
    "method": ArgumentType(read_text, f"One of {', '.join(METHODS)}. The default is icm."),
    "left_to_play": ArgumentType(
        _read_hold_back,
        "Money held back from first prize to play for: an amount, or a percent of the pool in "
        'quotes, such as "10%".',
    ),
    "round_to": ArgumentType(
        read_money, "The unit to pay in, such as 1, 25 or 100. The default is 0.01."
    ),
    "agreed": ArgumentType(
        read_sums_of_money,
        "Amounts to pay as typed, beside the stacks. Players left blank absorb the difference.",
    ),
    "save": ArgumentType(read_money, "The amount for each unpaid place, taken off the top prizes."),
    "prize_pool": PRIZE_POOL,
    "adjustments": ArgumentType(
        read_sums_of_money,
        "Amounts such as 500 or -200, beside the stacks, to add to what those players are paid.",
    ),
    **{
        name: ArgumentType(read_money, FIELDS[name].help)
        for name in ("left_for_second", "left_for_third", "cash_unit")
    },
}


@sheet_function(
    category=CATEGORY,
    **_ARGUMENTS,
    returns="One amount for each seat, laid out like `stacks`.",
    per_player=True,
    examples=[
        Example(
            "Three players share 175 in a chip chop.",
            (column(1200, 800, 500), column(100, 50, 25), "chip-chop"),
            column(73, 57, 45),
            'Card Player, "Final Table Dealmaking"',
            published=True,
        ),
        Example(
            "An ICM chop with 100 left to play for, paid in units of 25.",
            (column(600, 400), column(1000, 500), "icm", 100, 25),
            column(750, 650),
            "Worked out: 500 each is locked up, and 400 splits 3:2, giving 740 and 660",
        ),
    ],
)
def deal_chop(
    stacks: Numbers,
    payouts: Numbers,
    method: str | None = None,
    left_to_play: tuple[float | None, float | None] = (None, None),
    round_to: float | None = None,
    agreed: Numbers = (),
    save: float | None = None,
    prize_pool: float | None = None,
    adjustments: Numbers = (),
    left_for_second: float | None = None,
    left_for_third: float | None = None,
    cash_unit: float | None = None,
) -> Floats:
    """Returns what each player is paid in a deal. The payments and the money left to play for
    add up to the pool, to the cent.

    [The rules of a deal](deal-rules.md) explain each method and option.
    """
    deal = Deal(
        stacks=stacks,
        payouts=payouts,
        method=method,
        left_to_play=left_to_play[0],
        left_to_play_percent=left_to_play[1],
        round_to=round_to,
        agreed=agreed,
        save=save,
        prize_pool=prize_pool,
        adjustments=adjustments,
        left_for_second=left_for_second,
        left_for_third=left_for_third,
        cash_unit=cash_unit,
    )
    return settle(deal).signable().pay
