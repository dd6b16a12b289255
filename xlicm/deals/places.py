"""Finishing places, and the money and the seats that go with them. Amounts are in cents."""

from typing import NamedTuple

import numpy as np

from xlicm.deals.entries import Flags, first_index
from xlicm.errors import InputError
from xlicm.messages.deals import DealFault
from xlicm.values import Floats


class Places:
    """Each row's run of places: `k` players given place `p` share places `p` to `p + k - 1`."""

    def __init__(self, finished: Floats | None, in_deal: Flags) -> None:
        self.in_deal, self.players = in_deal, int(in_deal.sum())
        self.first = np.zeros(len(in_deal), dtype=np.int64)  # 0 for a row without a place
        self.sharing = np.ones(len(in_deal), dtype=np.int64)
        self._turn = np.zeros(len(in_deal), dtype=np.int64)  # among those who share, from 0
        if finished is not None:
            self.first = np.nan_to_num(finished).astype(np.int64)
            order = np.argsort(self.first, kind="stable")
            starts = np.searchsorted(self.first[order], self.first)
            self.sharing = np.searchsorted(self.first[order], self.first, side="right") - starts
            self._turn[order] = np.arange(len(order)) - starts[order]
        self.given: Flags = self.first > 0
        self.last = np.where(self.given, self.first + self.sharing - 1, 0)
        self.taken = (self.first + self._turn)[self.given]  # each decided place, once
        if finished is not None:
            self._check()

    def share_of(self, money: Floats) -> Floats:
        """Returns each row's part of `money`, which is by place. Odd cents go to earlier rows."""
        so_far = np.concatenate([[0], np.cumsum(money)])
        run = so_far[np.minimum(self.last, len(money))]
        run = run - so_far[np.clip(self.first - 1, 0, len(money))]
        return np.asarray(run // self.sharing + (self._turn < run % self.sharing))

    def _check(self) -> None:
        starts_a_run = np.isin(self.first, (self.first + self._turn)[self.given & (self._turn > 0)])
        for rows, fault in (
            (~self.in_deal & (self.first <= self.players), DealFault.PLACE_STILL_OPEN),
            (self.in_deal & (self.last > self.players), DealFault.PLACE_ALREADY_PAID),
            (starts_a_run, DealFault.PLACE_TAKEN),
        ):
            if (index := first_index(rows & self.given)) is not None:
                place = int(self.first[index])
                raise InputError(fault, "finished", index, place=place, players=self.players)


def check_seat_value(ladder: Floats, seats: int, value: int) -> None:
    prize = ladder[seats - 1] if seats <= len(ladder) else 0
    if value > prize:
        raise InputError(
            DealFault.SEAT_ABOVE_PRIZE,
            "seat_value",
            place=seats,
            value=value / 100,
            prize=prize / 100,
        )


class Seats(NamedTuple):
    holders: Flags
    marked: Flags  # the holders whose seat was not left to play for
    played_for: int  # how many go by finishing place
    fault: InputError | None  # unless every seat is held or still in play


def award_seats(places: Places, marked: Flags, seats: int, places_with_a_seat: int) -> Seats:
    """Returns who has a seat.

    Seats that nobody is marked for go to the top finishers, if `places_with_a_seat` of the top
    places have one left to play for. A player who busted in a seat's place has that seat.
    """
    if (index := first_index(marked & ~places.in_deal & (places.first > seats))) is not None:
        raise InputError(DealFault.SEAT_NOT_WON, "takes_seat", index)
    in_the_deal = min(seats, places.players)
    unmarked = in_the_deal - int((marked & places.in_deal).sum())
    played_for = max(0, min(unmarked, places_with_a_seat))
    won = places.given & (places.last <= np.where(places.in_deal, played_for, seats))
    holders = marked | won
    due = in_the_deal + int(((places.taken > places.players) & (places.taken <= seats)).sum())
    accounted = int(holders.sum()) + played_for - int((places.taken <= played_for).sum())
    fault = InputError(DealFault.SEATS_TAKEN, seats=due, taken=accounted)
    return Seats(holders, marked, played_for, None if accounted == due else fault)
