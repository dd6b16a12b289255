"""The arguments that several families of functions share."""

from xlicm.functions.cells import read_money, read_number, read_numbers
from xlicm.functions.definition import ArgumentType

STACKS = ArgumentType(
    read_numbers,
    "Chip counts, in one column or one row. A blank is an empty seat, and 0 is a player who has "
    "just busted.",
)
STARTING_STACKS = ArgumentType(
    read_numbers,
    "Chip counts at the start of the hand, before blinds and antes. A blank is an empty seat.",
)
PAYOUTS = ArgumentType(
    read_numbers,
    "Prizes from first place down. Prizes beyond the players left count as already paid.",
)
PRIZE_POOL = ArgumentType(
    read_money,
    "The money for all the prizes, including any already paid. Give it only when the payouts are "
    "percents, which must total 100.",
)
OTHERS = ArgumentType(
    read_numbers,
    "The chip counts at the other tables, in one column or one row. The payouts are then those "
    "of the whole field.",
)
BOUNTIES = ArgumentType(
    read_numbers,
    "Each player's whole bounty in money, beside the stacks, or one amount for everyone.",
)
CASH_SHARE = ArgumentType(
    read_number,
    "The part of a bounty that is paid at once: 1 by default, 0.5 in a progressive knockout.",
)


def seat_of(who: str) -> ArgumentType:
    return ArgumentType(read_number, f"The seat of {who}, counting from 1.")
