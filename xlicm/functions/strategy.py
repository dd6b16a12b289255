"""Sheet functions that price an all-in."""

from collections.abc import Sequence
from typing import Any

from xlicm.functions.cells import labelled, read_numbers
from xlicm.functions.definition import ArgumentType, Example, column, sheet_function
from xlicm.functions.range_cells import read_range_cells
from xlicm.functions.shared_arguments import (
    BOUNTIES,
    CASH_SHARE,
    OTHERS,
    PAYOUTS,
    STARTING_STACKS,
    seat_of,
)
from xlicm.values import Floats, Numbers

CATEGORY = "All-in"

_SATELLITE = column(1000, 1000, 1000), column(300, 300)


_ALL_IN: dict[str, Any] = {
    "stacks": STARTING_STACKS,
    "payouts": PAYOUTS,
    "hero": seat_of("the player who must call or fold"),
    "villain": seat_of("the player who is all-in"),
    "blinds": ArgumentType(
        read_numbers,
        "The blind that each player has posted, beside the stacks. It counts toward the call.",
    ),
    "antes": ArgumentType(
        read_numbers,
        "One ante for everyone, or each player's ante beside the stacks. Put a big-blind ante "
        "beside the big blind. Antes do not count toward the call.",
    ),
    "bounties": BOUNTIES,
    "cash_share": CASH_SHARE,
    "others": OTHERS,
}


@sheet_function(
    category=CATEGORY,
    **_ALL_IN,
    returns="Seven labelled rows: `Fold`, `Win`, `Lose`, `Required equity`, "
    "`Chip required equity`, `Risk premium`, `Bubble factor`.",
    examples=[
        Example(
            "Player 4 has posted 300, and player 3 moves all-in. These are the first four rows.",
            (column(1600, 1400, 7500, 3000), column(50, 30, 20), 4, 3, column(0, 0, 0, 300)),
            [["Fold", 25.63], ["Win", 35.66], ["Lose", 0], ["Required equity", 0.72]],
            'aidanf.net, "Sample ICM calculation with SimpleICM"',
            tolerance=0.005,
            published=True,
        ),
        Example(
            "Winner takes 900 in a progressive knockout, with a bounty of 100 on each of three.",
            (column(1000, 1000, 1000), 900, 1, 2, None, None, 100, 0.5),
            [
                ["Fold", 400],
                ["Win", 2450 / 3],
                ["Lose", 0],
                ["Required equity", 24 / 49],
                ["Chip required equity", 0.5],
                ["Risk premium", -1 / 98],
                ["Bubble factor", 0.96],
            ],
            "Worked out: a fold keeps a third of 1,200; a win pays 50 and two thirds of 1,150",
        ),
    ],
)
def icm_allin(
    stacks: Numbers,
    payouts: Numbers,
    hero: float,
    villain: float,
    blinds: Numbers = (),
    antes: Numbers = (),
    bounties: Numbers = (),
    cash_share: float = 1,
    others: Numbers = (),
) -> list[list[Any]]:
    """Returns hero's money after folding, winning and losing against villain's all-in, and the
    equity that a call needs.

    [Pricing an all-in](strategy.md#pricing-an-all-in) explains the rows. Decide a close call with
    `ICM_CALL_EV`, because required equity [misjudges split pots](strategy.md#call-or-fold).
    """
    from xlicm.strategy.allin import price, read_all_in

    all_in = read_all_in(
        stacks, payouts, hero, villain, blinds, antes, bounties, cash_share, others
    )
    return labelled(price(all_in)._asdict())


@sheet_function(
    category=CATEGORY,
    **_ALL_IN,
    hand=ArgumentType(
        read_range_cells,
        "Hero's cards, such as AhQh or AKo. A range gives the average over its hands.",
    ),
    villain_range=ArgumentType(
        read_range_cells,
        "The hands that villain goes all-in with, such as 22+,ATo+ or 15%, in a cell "
        "formatted as text. It can also be a 13 × 13 grid.",
    ),
    returns="An amount of money. Call if it is above 0.",
    data=("poker/preflop.npz",),
    examples=[
        Example(
            "Two players play for 100, and queens call against 87s.",
            (column(1000, 1000), 100, 1, 2, "QQ", "87s", column(100, 50)),
            78.2594 - 45,  # a fold keeps 45% of the chips
            "PokerStove's equity of 78.2594%, as quoted on the PokerStrategy forum",
            tolerance=1e-4,
            published=True,
        ),
        Example(
            "Three equal stacks play for 65 and 35. Aces against aces nearly always split.",
            (column(3000, 3000, 3000), column(65, 35), 1, 2, "AA", "AA"),
            37_210 / 1_712_304 * (55 - 200 / 3),
            "Worked out: each wins 37,210 of 1,712,304 boards by a flush, and then has 55",
        ),
    ],
)
def icm_call_ev(
    stacks: Numbers,
    payouts: Numbers,
    hero: float,
    villain: float,
    hand: Sequence[str],
    villain_range: Sequence[str],
    blinds: Numbers = (),
    antes: Numbers = (),
    bounties: Numbers = (),
    cash_share: float = 1,
    others: Numbers = (),
) -> float:
    """Returns the money that hero gains by calling villain's all-in before the flop, instead of
    folding.

    If a blind or an ante has put a third player all-in, that player holds any two cards.
    """
    from xlicm.strategy.allin import gain_from_calling, read_all_in

    all_in = read_all_in(
        stacks, payouts, hero, villain, blinds, antes, bounties, cash_share, others
    )
    return gain_from_calling(all_in, hand, villain_range)


@sheet_function(
    category=CATEGORY,
    stacks=STARTING_STACKS,
    payouts=PAYOUTS,
    others=OTHERS,
    returns="A grid with a row and a column for each seat. Up to 40 players fit, with any number "
    "of `others`.",
    examples=[
        Example(
            "Three equal stacks play for two satellite seats.",
            _SATELLITE,
            [["", 2, 2], [2, "", 2], [2, 2, ""]],
            'Two Plus Two forum, "Average bubble factors"',
            published=True,
        ),
        Example(
            "The same, with the third player at another table.",
            (column(1000, 1000), column(300, 300), 1000),
            [["", 2], [2, ""]],
            "Worked out: each risks 200 to gain 100",
        ),
    ],
)
def icm_bubble_factors(stacks: Numbers, payouts: Numbers, others: Numbers = ()) -> Floats:
    """Returns each row player's bubble factor against each column player: the money risked in
    an all-in divided by the money gained.

    Each pair is all-in for the shorter stack, without blinds. A player who can only lose, as when
    a satellite seat is as good as won, shows the ceiling of 1,000,000. If winning and losing pay
    the same, the factor is 1.
    """
    from xlicm.strategy.bubble import bubble_factors

    return bubble_factors(stacks, payouts, others)


@sheet_function(
    category=CATEGORY,
    stacks=STARTING_STACKS,
    payouts=PAYOUTS,
    others=OTHERS,
    returns="A grid like that of `ICM_BUBBLE_FACTORS`.",
    examples=[
        Example(
            "Three equal stacks play for two satellite seats.",
            _SATELLITE,
            [["", 1 / 6, 1 / 6], [1 / 6, "", 1 / 6], [1 / 6, 1 / 6, ""]],
            "Worked out: each risks 200 to gain 100, and so needs two thirds",
        ),
    ],
)
def icm_risk_premiums(stacks: Numbers, payouts: Numbers, others: Numbers = ()) -> Floats:
    """Returns each row player's risk premium against each column player: the equity needed in
    an all-in, less 50%.

    A player who can only lose shows 0.5. If winning and losing pay the same, the premium is 0.
    """
    from xlicm.strategy.bubble import risk_premiums

    return risk_premiums(stacks, payouts, others)
