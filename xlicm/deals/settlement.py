"""A deal worked out, in the order that the manual gives."""

from functools import cached_property

import numpy as np

from xlicm.deals import cashier, checks, unusual
from xlicm.deals.check_code import check_code
from xlicm.deals.choices import CHOPS, PLAY_ON
from xlicm.deals.chops import Chops, held_back
from xlicm.deals.entries import Entries, Flags, first_index
from xlicm.deals.fields import Deal
from xlicm.deals.ladder import in_whole_cents, is_built, published_ladder, with_save
from xlicm.deals.negotiation import Rounding, negotiated
from xlicm.deals.night import Night
from xlicm.deals.rounding import noise_in, round_keeping_total
from xlicm.errors import InputError
from xlicm.icm.checks import check_stacks, prizes_for
from xlicm.messages.deals import DealFault
from xlicm.values import Floats


class Settlement:
    """The figures of a deal. Invalid input raises; figures that do not reconcile set `obstacle`.

    Public figures are money, and each column has one entry a seat, with NaN outside the deal.
    Private ones are cents, with one entry a player in the deal.
    """

    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self.stacks = check_stacks(deal.stacks)
        self._entries = entries = Entries(deal, len(self.stacks))
        self.listed = checks.check_rows(deal, entries, self.stacks)  # the busted included
        checks.check_options(entries)
        self.in_deal: Flags = self.stacks > 0
        self._stacks = stacks = self.stacks[self.in_deal]
        self.method: str = entries["method"]
        unit = entries.cents("round_to") or entries.cents("cash_unit") or 1

        self._ladder = published_ladder(deal)
        prizes = prizes_for(self._ladder, len(stacks))
        self._pool = pool = int(prizes.sum())
        entries.refuse_percents(pool)
        self._prizes = prizes = with_save(prizes, entries.cents("save"))
        self._rounding = Rounding(unit, int(prizes[-1]), noise_in(pool, len(stacks)))
        left = held_back(entries, pool, len(stacks), unit)
        self._chops = Chops(stacks, prizes, pool, left)

        if self.method == PLAY_ON:
            self._pay = np.full(len(stacks), float(self._rounding.last))
            self._at_stake = in_whole_cents(prizes, pool) - self._pay
        else:
            locks = (self._of_players("agreed"), self._of_players("adjustments"))
            amounts = self._chops.by(self.method)
            self._pay = negotiated(amounts, self._chops.to_pay, stacks, self._rounding, *locks)
            self._at_stake = np.array(left[: len(stacks)], dtype=np.float64)

        self.pool, self.unit = pool / 100, unit / 100
        self.prizes: Floats = prizes / 100  # one a place, after the save
        self.at_stake: Floats = self._at_stake / 100  # left to play for, from first place down
        self.left_to_play = float(self._at_stake.sum()) / 100
        self.pay = self._by_seat(self._pay) / 100
        # Negative when overpaid; 0 unless every player is locked.
        self.unallocated = float(pool - self._at_stake.sum() - self._pay.sum()) / 100
        # The first thing to fix before the deal can be signed.
        self.obstacle = checks.miscount(entries, self.stacks) or self._imbalance()
        if entries.keys() & {"finished", "seats_paid", "takes_seat"}:
            seat_fault = self.night.seat_fault
            self.obstacle = self.obstacle or seat_fault

    def signable(self) -> "Settlement":
        """Returns this settlement, or raises what stands in the way of signing it."""
        if self.obstacle:
            raise self.obstacle
        return self

    @cached_property
    def chip_shares(self) -> Floats:
        return self._by_seat(self._chops.shares)

    @cached_property
    def chops(self) -> dict[str, Floats]:
        """Each chop to the cent, after the hold-back and without any negotiation."""
        return {key: self._to_the_cent(self._chops.by(key), self._chops.to_pay) for key in CHOPS}

    @cached_property
    def icm_before_hold_back(self) -> Floats:
        if self._chops.to_pay == self._pool:
            return self.chops["icm"]
        return self._to_the_cent(self._chops.full_icm, self._pool)

    @cached_property
    def night(self) -> Night:
        """The places, the seats, the bounties and the cashier's figures."""
        entries, heads = self._entries, self._of_players("bounties")
        bounties = cashier.split_bounties(
            cashier.bounty_rule(entries),
            np.zeros(len(self._stacks)) if heads is None else np.nan_to_num(heads),
            entries.cents("bounty_pool"),
            self._stacks,
            self._chops.shares,
            entries.cents("cash_unit") or 1,
        )
        pay, bounties = self._by_seat(self._pay), self._by_seat(bounties)
        return Night(entries, self.listed, self._ladder, self._at_stake, pay, bounties)

    @cached_property
    def unusual(self) -> list[InputError]:
        pay, entries = self._by_seat(self._pay), self._entries
        reasons = []
        if "adjustments" in entries:
            reasons += unusual.in_a_paste(self.stacks, entries["adjustments"])
        reasons += unusual.in_payments(self.stacks, pay, self._prizes[0], self._prizes[-1])
        published = prizes_for(self._ladder, len(self._stacks))
        reasons += unusual.in_prizes(published)
        reasons += unusual.in_amounts(entries, published, built=is_built(self.deal))
        if tip_rate := entries.get("tip_rate"):
            reasons += unusual.in_tips(tip_rate, self.night)
        if (earlier := entries.get("earlier_deal")) is not None and np.nansum(earlier):
            reasons += unusual.in_a_second_deal(earlier, self.listed, self._pool, self.night)
        return reasons

    @cached_property
    def check_code(self) -> int:
        return check_code(self.deal, self._entries, self.stacks, self.listed, self._ladder)

    def above_first_prize(self, amounts: Floats) -> Flags:
        return np.asarray(np.rint(amounts * 100) > np.ceil(self._prizes[0]))

    def below_last_prize(self, amounts: Floats) -> Flags:
        return np.asarray(np.rint(amounts * 100) < self._prizes[-1])

    def _imbalance(self) -> InputError | None:
        if (index := first_index(self.pay < 0)) is not None:
            return InputError(DealFault.NEGATIVE_PAY, "pay", index, pay=self.pay[index])
        if self.unallocated:
            fault = DealFault.SHORT_OF_POOL if self.unallocated > 0 else DealFault.OVER_POOL
            return InputError(fault, gap=abs(self.unallocated))
        return None

    def _to_the_cent(self, amounts: Floats, total: int) -> Floats:
        _, last, noise = self._rounding
        cents = round_keeping_total(amounts, total, self._stacks, noise, last=last)
        return self._by_seat(cents) / 100

    def _of_players(self, name: str) -> Floats | None:
        return self._entries[name][self.in_deal] if name in self._entries else None

    def _by_seat(self, column: Floats) -> Floats:
        placed = np.full(len(self.stacks), np.nan)
        placed[self.in_deal] = column
        return placed


def settle(deal: Deal) -> Settlement:
    """Works out a deal."""
    return Settlement(deal)
