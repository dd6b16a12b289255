"""What makes a valid deal unusual enough to have staff confirm it."""

import numpy as np

from xlicm.deals.checks import HELD_BACK
from xlicm.deals.entries import Entries, Flags, first_index
from xlicm.deals.fields import FIELDS
from xlicm.deals.night import Night
from xlicm.deals.rounding import nearest_cent
from xlicm.errors import InputError
from xlicm.messages.deals import Unusual
from xlicm.values import Floats

HIGH_TIP = 0.2
TINY_SHARE = 1_000  # the average stack is this many times a tiny one
# A sheet reads 300.000 as 300. So a stack below 1,000 is tiny sooner.
LOST_THOUSANDS, TINY_SHARE_IF_LOST = 1_000, 100
# An amount below 1,000 is tiny if it would still fit in first prize with its thousands put back.
# Those that may well be more than first prize are tiny sooner.
DEAL_AMOUNTS = {
    **dict.fromkeys((*HELD_BACK, "save", "seat_value"), TINY_SHARE),
    **dict.fromkeys(("adjustments", "agreed", "bounties"), TINY_SHARE),
    **dict.fromkeys(("bounty_pool", "earlier_deal"), TINY_SHARE_IF_LOST),
}
LADDER_AMOUNTS = {
    **dict.fromkeys(("buy_in", "min_cash"), TINY_SHARE),
    **dict.fromkeys(("add_ons", "guarantee"), TINY_SHARE_IF_LOST),
}


def in_a_paste(stacks: Floats, adjustments: Floats) -> list[InputError]:
    """A paste that is split at commas turns 125,500 into 125 chips and an adjustment of 500."""
    if (adjustments < 0).any():
        return []
    parts = np.array([stacks, adjustments / 100])
    is_a_group = (parts < LOST_THOUSANDS) & (parts == np.floor(parts))
    in_deal = stacks > 0
    split, players = (is_a_group.all(axis=0) & in_deal).sum(), in_deal.sum()
    # Two adjustments among three players are an ordinary negotiation.
    most = split > max(2, players / 2) or split == players
    return [InputError(Unusual.SPLIT_CHIPS)] if most else []


def in_payments(stacks: Floats, pay: Floats, first: float, last: float) -> list[InputError]:
    """Returns each reason once, at the first row that it holds for. `pay` is in cents, by seat."""
    in_deal = stacks > 0
    average = stacks[in_deal].mean()
    tiny = stacks < average / np.where(stacks < LOST_THOUSANDS, TINY_SHARE_IF_LOST, TINY_SHARE)
    reasons = []
    for rows, reason in (
        (tiny, Unusual.TINY_STACK),
        (pay < last, Unusual.BELOW_LAST),
        (pay > np.ceil(first), Unusual.ABOVE_FIRST),
        (pay > _least_paid_with_more_chips(stacks, pay), Unusual.OUT_OF_ORDER),
    ):
        if (index := first_index(rows & in_deal)) is not None:
            values = {"chips": stacks[index], "first": first / 100, "last": last / 100}
            reasons.append(InputError(reason, "names", index, **values))
    return reasons


def in_tips(tip_rate: float, night: Night) -> list[InputError]:
    if tip_rate > HIGH_TIP:
        return [InputError(Unusual.HIGH_TIP)]
    paid_out = np.rint(np.maximum(night.net + night.tips + night.withholdings, 0) * 100)
    index = first_index(np.rint(night.tips * 100) > nearest_cent(paid_out * HIGH_TIP))
    return [] if index is None else [InputError(Unusual.TIP_ROUNDED_UP, "names", index)]


def in_prizes(prizes: Floats) -> list[InputError]:
    lost = (prizes[1:] > 0) & (prizes[1:] * LOST_THOUSANDS <= prizes[:-1])
    return [InputError(Unusual.TINY_PRIZE)] if lost.any() else []


def in_amounts(entries: Entries, prizes: Floats, *, built: bool) -> list[InputError]:
    """Looks for 1.500 that was read as 1.5. `prizes` has the cents for each place in play."""
    reasons = []
    for name, share in (DEAL_AMOUNTS | LADDER_AMOUNTS if built else DEAL_AMOUNTS).items():
        if name not in entries:
            continue
        cents = np.array(entries[name])
        # Small adjustments are common, and nobody means one above the average prize.
        most = prizes.mean() if name == "adjustments" else max(prizes[0], np.nanmax(cents))
        tiny = (cents != 0) & (abs(cents) < LOST_THOUSANDS * 100) & (abs(cents) * share <= most)
        if (index := first_index(tiny)) is not None:
            reason = Unusual.TINY_AMOUNT_OF_PLAYER if cents.ndim else Unusual.TINY_AMOUNT
            values = {"label": FIELDS[name].label, "amount": cents.flat[index] / 100}
            reasons.append(InputError(reason, name, index if cents.ndim else None, **values))
    return reasons


def in_a_second_deal(earlier: Floats, listed: Flags, pool: int, night: Night) -> list[InputError]:
    """Looks for what was left in a copy of the first deal's sheet. `earlier` is in cents."""
    reasons = []
    if (index := first_index(np.isnan(earlier) & listed)) is not None:
        reasons.append(InputError(Unusual.NO_EARLIER_DEAL, "names", index))
    if pool >= np.nansum(earlier):
        reasons.append(InputError(Unusual.PRIZES_AGAIN))
    if np.nansum(night.bounties):
        reasons.append(InputError(Unusual.BOUNTIES_AGAIN))
    return reasons


def _least_paid_with_more_chips(stacks: Floats, pay: Floats) -> Floats:
    order = np.argsort(-stacks)
    least = np.concatenate([[np.inf], np.fmin.accumulate(pay[order])])
    return np.asarray(least[np.searchsorted(-stacks[order], -stacks)])
