"""Sheet functions for hold'em arithmetic."""

import math
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from xlicm.functions.cells import Grid, labelled, read_number, read_signed_cell, read_texts
from xlicm.functions.definition import ArgumentType, Example, column, sheet_function
from xlicm.functions.range_cells import read_range_cells
from xlicm.values import Floats, as_number

CATEGORY = "Poker"

_TEACHING = "A standard teaching example"
_PREFLOP_TABLE = ("poker/preflop.npz",)  # it also ranks the hands for a top percent


def _read_cards(grid: Grid, argument: str) -> str:
    return " ".join(read_texts(grid, argument)).strip()


def _read_signed_number(grid: Grid, argument: str) -> float:
    cell = read_signed_cell(grid, argument)
    if isinstance(cell, float | int | Decimal) and not isinstance(cell, bool):
        return math.copysign(as_number(abs(cell), argument), cell)
    return as_number(cell, argument)


_HANDS = ArgumentType(
    read_range_cells,
    "A column or a row with one cell for each player, formatted as text. Each holds a hand or a "
    "range, such as AsKs, QQ+ or 15%.",
)
_ONE_RANGE = ArgumentType(
    read_range_cells,
    "A range, such as QQ+,AK or 15%, in one or more cells formatted as text. It can also be a "
    "13 × 13 grid.",
)
_BOARD = ArgumentType(
    _read_cards, "The 3, 4 or 5 cards dealt so far, such as Kh9d4h, in one or more cells."
)
_DEAD = ArgumentType(
    _read_cards, "Cards known to be out of play, such as As7d, in one or more cells."
)
_POT = ArgumentType(read_number, "The pot before the bet.")
_BET = ArgumentType(read_number, "The size of the bet.")


@sheet_function(
    category=CATEGORY,
    data=_PREFLOP_TABLE,
    hands=_ONE_RANGE,
    dead=_DEAD,
    returns="A number from 0 to 1,326. A combination that is played half the time counts as 0.5.",
    examples=[
        Example("Queens or better, and ace-king.", ("QQ+,AK",), 34, _TEACHING),
        Example("Ace-king, with one ace seen.", ("AK", "As"), 12, _TEACHING),
        Example("Jacks or better, and half the tens.", ("JJ+,TT:0.5",), 27, "Worked out: 24 + 3"),
    ],
)
def poker_combos(hands: Sequence[str], dead: str = "") -> float:
    """Returns the number of two-card combinations in a range, without any that hold a dead card.

    [Hands and ranges](strategy.md#hands-and-ranges) shows how to type a range.
    """
    from xlicm.poker.ranges import read_union

    return float(read_union(hands, dead).sum())


@sheet_function(
    category=CATEGORY,
    data=_PREFLOP_TABLE,
    hands=_ONE_RANGE,
    returns="For each hand, the share of its combinations that the range holds.",
    examples=[
        Example(
            "This is the top left corner of a grid.",
            ("KK+,AKs:0.5,AsQs",),
            [[1, 0.5, 0.25], [0, 1, 0]],
            "Worked out: AsQs is one of four suited combinations",
        ),
    ],
)
def poker_grid(hands: Sequence[str]) -> Floats:
    """Returns a range as a 13 × 13 grid, with aces first and suited hands above the diagonal."""
    from xlicm.poker.ranges import read_union, to_grid_weights

    return to_grid_weights(read_union(hands)).reshape(13, 13)


@sheet_function(
    category=CATEGORY,
    data=_PREFLOP_TABLE,
    hands=_ONE_RANGE,
    returns="Text that any xlicm function can read back, with weights to six decimals.",
    examples=[
        Example(
            "Six hands make a shorter range.",
            ("AA KK QQ AKs AQs AJs:50%",),
            "QQ+, AQs+, AJs:0.5",
            "The rules for ranges",
        ),
    ],
)
def poker_range(hands: Sequence[str]) -> str:
    """Turns a grid, a percent or a list of hands into a short range in text."""
    from xlicm.poker.ranges import read_union, write_combos

    return write_combos(read_union(hands), decimals=6)


@sheet_function(
    category=CATEGORY,
    outs=ArgumentType(read_number, "How many unseen cards make the hand: a whole number up to 47."),
    cards_to_come=ArgumentType(read_number, "2 on the flop (the default), or 1 on the turn."),
    returns="A chance from 0 to 1.",
    examples=[
        Example("A flush draw on the flop.", (9,), 0.35, _TEACHING, tolerance=0.0005),
        Example("The same draw on the turn.", (9, 1), 9 / 46, "Worked out: 9 of 46 unseen cards"),
    ],
)
def poker_outs(outs: float, cards_to_come: float = 2) -> float:
    """Returns the exact chance of hitting at least one out by the river."""
    from xlicm.poker.odds import chance_to_hit

    return chance_to_hit(outs, cards_to_come)


@sheet_function(
    category=CATEGORY,
    data=_PREFLOP_TABLE,
    hands=_HANDS,
    board=_BOARD,
    dead=_DEAD,
    returns="Each player's share of the pot, laid out like `hands`.",
    per_player=True,
    examples=[
        Example(
            "Queens against suited connectors, before the flop.",
            (column("QQ", "87s"),),
            column(0.782594, 0.217406),
            "PokerStove, as quoted on the PokerStrategy forum",
            tolerance=1e-6,
            published=True,
        ),
        Example(
            "A flush draw with two overcards against a pair, on the turn.",
            ([["AsKs", "QdQc"]], "Js9s4h2d"),
            [[15 / 44, 29 / 44]],
            "Worked out: nine spades, three aces and three kings win, of 44 cards",
        ),
    ],
)
def poker_equity(hands: Sequence[str], board: str = "", dead: str = "") -> Floats:
    """Returns the all-in equity of two to nine hands or ranges, on any street.

    [Equity](strategy.md#equity) gives its accuracy and its limits.
    """
    from xlicm.poker.equity import equity

    return equity(hands, board, dead)


@sheet_function(
    category=CATEGORY,
    data=_PREFLOP_TABLE,
    hands=_HANDS,
    board=_BOARD,
    dead=_DEAD,
    returns="`OK`, or a sentence.",
    explains=True,
    examples=[
        Example("Sound input.", (column("AsKs", "QQ+"), "Kh9d4h"), "OK", "The rules for hands"),
        Example(
            "A card that is in a hand and on the board.",
            (column("AsKh", "QQ+"), "Kh9d4h"),
            "hands: entry 1 holds Kh, which is used twice.",
            "The rules for hands",
        ),
    ],
)
def poker_check(hands: Sequence[str], board: str = "", dead: str = "") -> str:
    """Returns OK, or says in words what is wrong with the hands, the board or the dead cards."""
    from xlicm.poker.equity import check_deal

    check_deal(hands, board, dead)
    return "OK"


@sheet_function(
    category=CATEGORY,
    pot=_POT,
    bet=_BET,
    returns="`bet / (pot + 2 × bet)`.",
    examples=[Example("A bet of 50 into 100.", (100, 50), 0.25, _TEACHING)],
)
def poker_pot_odds(pot: float, bet: float) -> float:
    """Returns the equity at which calling a bet breaks even."""
    from xlicm.poker.odds import pot_odds

    return pot_odds(pot, bet)


@sheet_function(
    category=CATEGORY,
    pot=_POT,
    bet=_BET,
    returns="`pot / (pot + bet)`.",
    examples=[Example("A pot-sized bet.", (100, 100), 0.5, _TEACHING)],
)
def poker_mdf(pot: float, bet: float) -> float:
    """Returns the minimum defence frequency: how often to continue so that a pure bluff does not
    profit."""
    from xlicm.poker.odds import minimum_defence

    return minimum_defence(pot, bet)


@sheet_function(
    category=CATEGORY,
    pot=_POT,
    bet=_BET,
    returns="`bet / (pot + bet)`.",
    examples=[
        Example("A bluff of 75 into 100.", (100, 75), 3 / 7, "Worked out: it risks 75 to win 100")
    ],
)
def poker_bluff_odds(pot: float, bet: float) -> float:
    """Returns how often the opponent must fold for a pure bluff to break even."""
    from xlicm.poker.odds import bluff_odds

    return bluff_odds(pot, bet)


@sheet_function(
    category=CATEGORY,
    pot=_POT,
    bet=_BET,
    equity=ArgumentType(read_number, "The caller's share of the pot at showdown, from 0 to 1."),
    returns="`equity × (pot + 2 × bet) − bet`.",
    examples=[Example("A call of 50 into 100, with 35%.", (100, 50, 0.35), 20, _TEACHING)],
)
def poker_call_ev(pot: float, bet: float, equity: float) -> float:
    """Returns what calling a bet gains on average, compared with folding."""
    from xlicm.poker.odds import call_ev

    return call_ev(pot, bet, equity)


@sheet_function(
    category=CATEGORY,
    pot=_POT,
    bet=_BET,
    fold_chance=ArgumentType(read_number, "How often the opponent folds, from 0 to 1."),
    equity=ArgumentType(
        read_number, "The bluffer's share of the pot when called, from 0 (the default) to 1."
    ),
    returns="`fold_chance × pot + (1 − fold_chance) × (equity × (pot + 2 × bet) − bet)`.",
    examples=[
        Example(
            "A bluff of 75 into 100 that works 45% of the time.", (100, 75, 0.45), 3.75, _TEACHING
        ),
        Example(
            "A semi-bluff that works 40% of the time, with 20% when called.",
            (100, 75, 0.4, 0.2),
            25,
            "Worked out: 40% win 100, 12% win 175 and 48% lose 75",
        ),
    ],
)
def poker_bluff_ev(pot: float, bet: float, fold_chance: float, equity: float = 0) -> float:
    """Returns what a bluff or a semi-bluff gains on average, compared with giving up the pot."""
    from xlicm.poker.odds import bluff_ev

    return bluff_ev(pot, bet, fold_chance, equity)


@sheet_function(
    category=CATEGORY,
    win_rate=ArgumentType(
        _read_signed_number, "The average result per 100 hands; negative for a loss."
    ),
    std_dev=ArgumentType(read_number, "The standard deviation per 100 hands, in the same unit."),
    hands=ArgumentType(read_number, "How many hands are played."),
    rake=ArgumentType(read_number, "Rake per 100 hands, if the win rate is before rake."),
    returns="Three labelled rows: `Expected`, `Standard deviation`, `Chance of losing`.",
    examples=[
        Example(
            "10,000 hands at 5 big blinds per 100, with a deviation of 100.",
            (5, 100, 10000),
            [["Expected", 500], ["Standard deviation", 1000], ["Chance of losing", 0.3085]],
            f"{_TEACHING}; the chance is the normal table's for half a deviation",
            tolerance=0.00005,
        ),
    ],
)
def poker_variance(
    win_rate: float, std_dev: float, hands: float, rake: float = 0
) -> list[list[Any]]:
    """Returns the expected result over a number of hands, its standard deviation, and the chance
    of being behind at the end.

    It assumes a bell curve, which suits a few thousand hands or more.
    """
    from xlicm.poker.odds import swings

    return labelled(swings(win_rate, std_dev, hands, rake)._asdict())
