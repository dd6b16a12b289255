"""Sheet functions that solve all-in or fold."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np

from xlicm.errors import InputError
from xlicm.functions.cells import Grid, read_number, read_numbers, read_text, to_cells
from xlicm.functions.definition import ArgumentType, Example, column, sheet_function
from xlicm.functions.lock_cells import read_locks
from xlicm.functions.shared_arguments import (
    BOUNTIES,
    CASH_SHARE,
    OTHERS,
    PAYOUTS,
    STARTING_STACKS,
    seat_of,
)
from xlicm.messages.push_fold import PushFoldFault
from xlicm.values import Floats, Numbers, as_numbers

if TYPE_CHECKING:
    from xlicm.strategy.nash import Solution
    from xlicm.strategy.nash.locks import Lock

CATEGORY = "All-in"

_SMALL_BLIND = ArgumentType(read_number, "The small blind, in chips.")
_BIG_BLIND = ArgumentType(read_number, "The big blind, in chips.")
_SHOWS = ("ranges", "gains", "money")
_FIVE_SEATS = column(1000, 2000, 3000, 2300, 1200), column(37.5, 25, 18.75, 12.5, 6.25), 50, 100, 25
_FIVE_SEATS_SOURCE = "HRC's free calculator, as copied into github.com/satsuki19980613/pocket-ICM"


def _read_true_or_false(grid: Grid, argument: str) -> bool:
    text = read_text(grid, argument)
    if text.upper() not in ("TRUE", "FALSE", "1", "0"):  # LibreOffice sends the numbers
        raise InputError(PushFoldFault.NOT_TRUE_OR_FALSE, argument, text=text)
    return text.upper() in ("TRUE", "1")


@sheet_function(
    category=CATEGORY,
    stacks=STARTING_STACKS,
    payouts=PAYOUTS,
    pusher=seat_of("the small blind"),
    defender=seat_of("the big blind"),
    small_blind=_SMALL_BLIND,
    big_blind=_BIG_BLIND,
    ante=ArgumentType(read_number, "The ante that every player pays, in chips."),
    side=ArgumentType(read_text, "Whose hands to show: push (the default) or call."),
    returns="A 13 × 13 grid of how often each hand goes all-in, from 0 to 1. Aces come first, and "
    "suited hands are above the diagonal.",
    data=("poker/preflop.npz",),
    examples=[
        Example(
            f"Two players with {depth} big blinds each play for one prize, and Q2o {verb}.",
            (column(chips, chips), 100, 1, 2, 50, 100, 0, "call"),
            [[frequency]],
            "HoldemResources' heads-up Nash chart",
            offset=(12, 2),
            published=True,
        )
        for chips, depth, verb, frequency in ((560, 5.6, "calls", 1), (570, 5.7, "folds", 0))
    ],
)
def icm_push_fold(
    stacks: Numbers,
    payouts: Numbers,
    pusher: float,
    defender: float,
    small_blind: float,
    big_blind: float,
    ante: float = 0,
    side: str = "push",
) -> Floats:
    """Solves all-in or fold in ICM money, for the small blind against the big blind once everyone
    else has folded.

    [Push/fold](push-fold.md#icm_push_fold) gives its assumptions.
    """
    from xlicm.strategy.pushfold import solve_push_fold

    if side.lower() not in ("push", "call"):
        raise InputError(PushFoldFault.NO_SUCH_SIDE, "side", text=side)
    push, call = solve_push_fold(stacks, payouts, pusher, defender, small_blind, big_blind, ante)
    return push if side.lower() == "push" else call


@sheet_function(
    category=CATEGORY,
    stacks=ArgumentType(
        read_numbers,
        "Chip counts at the start of the hand, in order of action, so the last two are the blinds. "
        "A blank is an empty seat.",
    ),
    payouts=PAYOUTS,
    small_blind=_SMALL_BLIND,
    big_blind=_BIG_BLIND,
    antes=ArgumentType(
        read_numbers,
        "One ante for everyone, or each player's ante beside the stacks. Put a big-blind ante "
        "beside the big blind.",
    ),
    show=ArgumentType(read_text, "What to show: ranges (the default), gains or money."),
    bounties=BOUNTIES,
    cash_share=CASH_SHARE,
    others=OTHERS,
    locked=ArgumentType(
        read_locks,
        "Ranges that players must keep to. Each row holds a seat, the seats already all-in (if "
        "any) and a range. You can also paste rows of this function's result.",
    ),
    hands_ahead=ArgumentType(
        read_number,
        "How many more hands to play out, so that the coming blinds count. The default is 0.",
    ),
    folded_cards=ArgumentType(
        _read_true_or_false,
        "TRUE (the default) counts what folds say about the cards that are left. FALSE ignores it.",
    ),
    returns="With `ranges`, each row holds a seat, the seats already all-in, the share of hands "
    "and the range. With `gains`, the first two columns are followed by what each of the 169 hands "
    "gains over folding, in the order AA, AKs, AQs and so on. With `money`, each seat's row holds "
    "its value before the hand, its value after it, and the most that it could gain by playing "
    "differently.",
    data=("poker/preflop.npz", "poker/three_way.npz"),
    examples=[
        Example(
            "Five players share 100. These two columns are their values before and after the hand.",
            (*_FIVE_SEATS, "money", None, None, None, None, None, False),
            [[15.29, 15.52], [21.05, 21.2], [24.66, 24.83], [22.28, 22.23], [16.72, 16.22]],
            _FIVE_SEATS_SOURCE,
            tolerance=0.015,
            published=True,
        ),
        Example(
            "At that table, when everyone folds to seat 4, it goes all-in with every hand.",
            (*_FIVE_SEATS, None, None, None, None, None, None, False),
            [[4, "", 1, "any two"]],
            _FIVE_SEATS_SOURCE,
            offset=(3, 0),
            published=True,
        ),
        Example(
            "Winner takes 300, and neither blind ever calls. What does the button gain with aces?",
            (
                *(column(1000, 1000, 1000), 300, 50, 100, None, "gains", None, None, None),
                [[2, 1, "none"], [3, 1, "none"], [2, "", "none"]],
            ),
            [[1, "", 15]],
            "Worked out: it wins the blinds, which are a twentieth of the chips",
            tolerance=1e-4,
        ),
    ],
)
def icm_nash(
    stacks: Numbers,
    payouts: Numbers,
    small_blind: float,
    big_blind: float,
    antes: Numbers = (),
    show: str = "ranges",
    bounties: Numbers = (),
    cash_share: float = 1,
    others: Numbers = (),
    locked: "Sequence[Lock]" = (),
    hands_ahead: float = 0,
    folded_cards: bool = True,
) -> list[list[Any]]:
    """Solves all-in or fold in ICM money for a whole table. It gives the hands with which each
    seat goes all-in or calls.

    [Push/fold](push-fold.md) explains the options, the accuracy and the limits.
    """
    from xlicm.poker.ranges import share_of_hands, write_range

    if show.lower() not in _SHOWS:
        raise InputError(PushFoldFault.NO_SUCH_SHOW, "show", text=show)
    lists = {
        "stacks": stacks,
        "payouts": payouts,
        "antes": antes,
        "bounties": bounties,
        "others": others,
    }
    for name, cells in lists.items():
        as_numbers(cells, name)  # to a cache TRUE is 1, so it must be refused first
    solution = _solve_once(
        **{name: tuple(cells) for name, cells in lists.items()},
        small_blind=small_blind,
        big_blind=big_blind,
        cash_share=cash_share,
        locked=tuple(locked),
        hands_ahead=hands_ahead,
        folded_cards=folded_cards,
    )
    decisions = solution.decisions
    if show.lower() == "money":
        return to_cells(np.column_stack((solution.before, solution.after, solution.could_gain)))
    if show.lower() == "gains":
        results = to_cells(np.array([each.gains for each in decisions]))
    else:
        results = [[share_of_hands(each.weights), write_range(each.weights)] for each in decisions]
    return [
        [float(each.seat), " ".join(map(str, each.all_in)), *result]
        for each, result in zip(decisions, results, strict=True)
    ]


@lru_cache(maxsize=32)
def _solve_once(**arguments: Any) -> "Solution":
    """Keeps the latest solutions, so that one serves every `show`."""
    from xlicm.strategy.nash import solve_table

    return solve_table(**arguments)
