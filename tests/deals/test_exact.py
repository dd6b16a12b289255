"""Seeded random deals and nights against the manual's rules, followed in exact fractions."""

import random
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

from tests.support.exact_night import after_save, cents, exact_night
from tests.support.oracles import equity_by_permutation
from tests.support.random_deals import random_night
from xlicm import InputError
from xlicm.deals import Deal, settle
from xlicm.deals.choices import CHOPS


def in_cents(amounts):
    return [None if np.isnan(amount) else round(amount * 100) for amount in amounts]


def round_deal(dice):
    players = dice.randint(2, 5)
    # Small round numbers make exact ties and exact multiples of the unit common.
    most_chips, step = dice.choice([3, 10, 10**7]), dice.choice([1, 100, 2500, 10**7 + 1])
    prizes = sorted(dice.randint(1, 60) * step for _ in range(dice.randint(1, players)))[::-1]
    locks = [dice.choice([None] * 6 + ["agreed", "adjusted"]) for _ in range(players)]
    locks[dice.randrange(players)] = None
    most = 2 * sum(prizes) // players
    return Deal(
        stacks=[dice.randint(1, most_chips) for _ in range(players)],
        payouts=[prize / 100 for prize in prizes],
        method=dice.choice(list(CHOPS)),
        left_to_play=dice.choice([0, dice.randint(1, 20) * step]) / 100,
        round_to=dice.choice([1, 1, 5, 100, 700, 2500]) / 100,
        agreed=[dice.randint(0, most) / 100 if lock == "agreed" else None for lock in locks],
        adjustments=[
            dice.randint(-5, 5) * step / 100 if lock == "adjusted" else None for lock in locks
        ],
        save=dice.choice([0, dice.randint(1, 10) * step]) / 100,
    )


def must_be_refused(deal):
    stacks, prizes = deal.stacks, [cents(prize) for prize in deal.payouts]
    players, pool, save, left = len(stacks), sum(prizes), cents(deal.save), cents(deal.left_to_play)
    amounts = [deal.save, deal.left_to_play, *deal.agreed, *deal.adjustments]
    if pool >= 10_000 and any(0 < abs(amount or 0) < 1 for amount in amounts):
        return True
    if len(prizes) < players and (save > prizes[-1] or save * players > pool):
        return True
    prizes = after_save(prizes, players, save)
    icm = equity_by_permutation(stacks, prizes)
    icm = [
        money - Fraction(left * stack, sum(stacks))
        for money, stack in zip(icm, stacks, strict=True)
    ]
    by_stack = [money for _, money in sorted(zip(stacks, icm, strict=True))]
    if left > pool - players * prizes[-1] or min(icm) < prizes[-1] or by_stack != sorted(by_stack):
        return True
    return min(row["pay"] for row in exact_night(deal).values()) < 0


@pytest.mark.parametrize("seed", range(10))
def test_payments_match_exact_fractions(seed):
    dice, settled = random.Random(seed), 0
    for deal in (round_deal(dice) for _ in range(300)):
        if must_be_refused(deal):
            with pytest.raises(InputError):
                settle(deal).signable()
            continue
        expected = [row["pay"] for row in exact_night(deal).values()]
        assert in_cents(settle(deal).signable().pay) == expected, deal
        settled += 1
    assert settled > 200


def signable_nights(seeds, seats):
    nights = []
    for seed in seeds:
        with suppress(InputError):
            nights.append(settle(random_night(seed, seats)).signable())
    assert len(nights) > len(seeds) / 2
    return nights


def test_nights_match_exact_fractions():
    for settled in signable_nights(range(1000), 5):
        night, expected = settled.night, exact_night(settled.deal).values()
        for key, amounts in {
            "pay": settled.pay,
            "seat": night.seats,
            "bounty": night.bounties,
            "tip": night.tips,
            "withholding": night.withholdings,
            "cash": night.cash,
            "total": night.totals,
        }.items():
            assert in_cents(amounts) == [row[key] for row in expected], (key, settled.deal)


def test_the_cash_since_the_deal_is_what_the_places_added():
    for settled in signable_nights(range(1000), 5):
        deal = settled.deal
        rows = list(zip(deal.stacks, deal.finished, strict=True))
        now = exact_night(deal)
        then = exact_night(replace(deal, finished=[None if chips else at for chips, at in rows]))
        added = [now[row]["cash"] - then[row]["cash"] if rows[row][0] else None for row in now]
        assert in_cents(settled.night.cash_since_deal) == added, deal


def test_all_that_went_in_comes_out():
    for settled in signable_nights(range(1000, 2000), 12):
        deal, night = settled.deal, settled.night
        busted = [
            place for place, stack in zip(deal.finished, deal.stacks, strict=True) if not stack
        ]
        places = {*range(1, len(deal.stacks) - len(busted) + 1)}
        places |= {place + turn for place in busted for turn in range(busted.count(place))}
        prizes = [prize for place, prize in enumerate(deal.payouts, 1) if place in places]
        went_in = sum(map(cents, [*prizes, *deal.bounties, deal.bounty_pool]))
        columns = (night.cash, night.seats, night.tips, night.withholdings)
        in_play = [night.prizes_in_play, night.bounties_in_play]
        assert sum(in_cents([*np.concatenate(columns), *in_play])) == went_in, deal
