"""All that each player has won tonight, and what the cage hands over."""

import numpy as np

from xlicm.deals import cashier
from xlicm.deals.choices import PLAY_ON
from xlicm.deals.entries import Entries, Flags
from xlicm.deals.places import Places, Seats, award_seats, check_seat_value
from xlicm.values import Floats


class Night:
    """Takes cents and gives money. Each column has one entry a seat, with NaN for an empty one."""

    def __init__(
        self,
        entries: Entries,
        listed: Flags,
        ladder: Floats,
        at_stake: Floats,
        pay: Floats,
        bounties: Floats,
    ) -> None:
        def money(cents: Floats) -> Floats:
            return np.where(listed, cents / 100, np.nan)

        places = Places(entries.get("finished"), ~np.isnan(pay))
        pay, bounties = np.nan_to_num(pay), np.nan_to_num(bounties)
        published, played_for = places.share_of(ladder), places.share_of(at_stake)
        prize_before_deal = np.where(places.in_deal, 0, published)
        won = pay + prize_before_deal + played_for

        awarded = _seats(entries, places, ladder, at_stake)
        self.seats_played_for, self.seat_fault = awarded.played_for, awarded.fault
        seat_value = entries.get("seat_value", 0.0)
        seats = np.where(awarded.holders, seat_value, 0.0)
        tips, withholdings = cashier.deductions(won - seats, entries)
        net = won - seats - tips - withholdings
        # A tip is rounded on the whole prize, so the part won later has no deductions of its own.
        at_deal = pay - np.where(awarded.marked, seat_value, 0.0)
        net_at_deal = at_deal - sum(cashier.deductions(at_deal, entries))
        earlier = np.nan_to_num(entries.get("earlier_deal", 0.0))

        self.places: Floats = np.where(places.given, places.first, np.nan)
        self.published = np.where(places.given, published / 100, np.nan)
        self.prize_before_deal = money(prize_before_deal)  # of a player who had busted
        self.played_for = money(played_for)
        self.seats = money(seats)
        self.tips, self.withholdings = money(tips), money(withholdings)
        self.net = money(net)
        self.bounty_rule = cashier.bounty_rule(entries)
        self.bounties = money(bounties)
        self.cash = money(net + bounties)  # negative if the cage collects it
        # What is still to pay to a player who was paid at the deal.
        self.cash_since_deal = np.where(places.in_deal, (net - net_at_deal) / 100, np.nan)
        self.earlier_deal = money(earlier + np.zeros(len(pay)))
        self.totals = money(earlier + won + bounties)

        all_bounties = entries.cents("bounty_pool") + np.nansum(entries.get("bounties", 0))
        self.bounties_in_play = float(all_bounties - bounties.sum()) / 100
        self.prizes_in_play = float(at_stake.sum() - played_for.sum()) / 100


def _seats(entries: Entries, places: Places, ladder: Floats, at_stake: Floats) -> Seats:
    seats, value = int(entries.get("seats_paid", 0)), entries.cents("seat_value")
    marked = entries.get("takes_seat", np.zeros(len(places.in_deal))) == 1
    if seats:
        check_seat_value(ladder, seats, value)
    if entries["method"] != PLAY_ON:
        return award_seats(places, marked, seats, int((at_stake >= value).sum()))
    if seats >= places.players:  # then even the last prize has one
        marked = marked | places.in_deal
    return award_seats(places, marked, seats, seats)
