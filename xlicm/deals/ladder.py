"""The prizes that a deal is about, in cents."""

import numpy as np

from xlicm.deals.fields import Deal, any_given
from xlicm.deals.rounding import nearest_cent, noise_in, round_keeping_total
from xlicm.errors import InputError
from xlicm.icm.checks import check_payouts
from xlicm.ladders import build_ladder, places_to_pay, prize_pool
from xlicm.limits import MAX_DEAL_POOL
from xlicm.messages.deals import DealFault
from xlicm.values import Floats

BUILDER_FIELDS = {"places": "places_paid", "unit": "ladder_unit"}  # by the builder's argument


def has_prizes(deal: Deal) -> bool:
    return len(deal.payouts) > 0 or deal.entries is not None


def is_built(deal: Deal) -> bool:
    return deal.entries is not None and deal.prize_pool is None and not any_given(deal.payouts)


def published_ladder(deal: Deal) -> Floats:
    """Returns every prize, rounded to cents keeping the total, or to the unit if in percents."""
    if is_built(deal):
        return _built(deal, deal.entries or 0)
    ladder = check_payouts(deal.payouts, deal.prize_pool) * 100
    total = int(nearest_cent(min(ladder.sum(), MAX_DEAL_POOL * 1000)))
    if not 1 <= total <= MAX_DEAL_POOL * 100:
        raise InputError(DealFault.LADDER_TOTAL, "payouts", limit=MAX_DEAL_POOL)
    unit = round(float(deal.ladder_unit) * 100) if deal.prize_pool and deal.ladder_unit else 1
    if not (ladder % unit).any():
        return ladder
    odd = total % unit
    rounded = round_keeping_total(ladder, total - odd, ladder, noise_in(total, len(ladder)), unit)
    rounded[0] += odd
    if unit > 1 and np.count_nonzero(rounded) < np.count_nonzero(ladder):
        raise InputError(DealFault.PRIZE_ROUNDS_TO_NOTHING, "ladder_unit")
    return rounded


def _built(deal: Deal, entries: float) -> Floats:
    try:
        money = prize_pool(entries, deal.buy_in or 0, deal.add_ons, deal.staff_rate, deal.guarantee)
        places = places_to_pay(entries, deal.places_paid)
        built = build_ladder(money.pool, places, deal.min_cash, deal.first_prize, deal.ladder_unit)
    except InputError as error:
        argument = error.where.argument or ""
        raise error.at(argument=BUILDER_FIELDS.get(argument, argument)) from None
    return np.rint(built.prizes * 100)


def with_save(prizes: Floats, save: int) -> Floats:
    """Pays each unpaid place `save`, levelling the top prizes down to fund it.

    The levelled prizes may hold a fraction of a cent.
    """
    paid = np.count_nonzero(prizes)
    if not save or paid == len(prizes):
        return prizes
    cost = float(save * (len(prizes) - paid))
    level = ((np.cumsum(prizes[:paid]) - cost) / np.arange(1, paid + 1)).max()
    if save > min(level, prizes[paid - 1]):
        most = min(prizes[paid - 1], prizes.sum() // len(prizes))
        raise InputError(DealFault.SAVE_TOO_LARGE, "save", save=save / 100, most=most / 100)
    return np.where(prizes > 0, np.minimum(prizes, level), save)


def in_whole_cents(prizes: Floats, pool: int) -> Floats:
    """Gives the odd cents of the prizes that a save levelled to the highest places."""
    whole: Floats = np.floor(prizes)
    whole[: pool - int(whole.sum())] += 1
    return whole
