"""Decides which rows of a typed list are players.

A row with a total's label is checked and not dealt in. A row is left out if it stands apart from
the list and also reads as a detail of the event. One sign alone is a doubt, which is refused unless
the user's count of the players settles it.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import compress, count

from xlicm.amounts import is_money, notation_of, size_of
from xlicm.deals.fields import SEAT_FIELDS
from xlicm.errors import InputError
from xlicm.messages import quote
from xlicm.messages.readers import FileFault, RowFault
from xlicm.readers.labels import (
    DETAIL,
    LIKE_AN_AMOUNT,
    NUMBERED,
    SMALL_NUMBER,
    SUBTITLE,
    SUMMARY,
    TOTAL,
)
from xlicm.readers.listing import Listing
from xlicm.readers.places import read_band
from xlicm.readers.signs import Signs
from xlicm.readers.totals import Amounts

_NOT_A_NAME = re.compile(rf"[-–—_=:+*`~\s]*|{SUBTITLE.pattern}", re.I)
_BY_ARITHMETIC = (RowFault.SUM_OR_PLAYER, RowFault.MEAN_OR_PLAYER, RowFault.TOTAL_OR_PLAYER)
_NO_NAME_HAS = re.compile(r":$|\bbutton .*seat$", re.I)
_FOOTNOTE = re.compile(r"[:*]|\s\S+\s")


class Roster:
    """Indexes of a listing, sorted by their labels and then, in `choose`, by their amounts."""

    def __init__(self, listing: Listing) -> None:
        self._listing = listing
        self.summaries: dict[int, str] = {}  # of the players' columns, with their labels
        self.ladder_summaries: dict[int, str] = {}
        roles = [role for role in SEAT_FIELDS if role in listing.cells and role != "names"]
        has_values = list(map(any, zip(*map(listing.column, roles or ["stacks"]), strict=True)))
        kept = self._by_label(has_values) if listing.is_typed else compress(count(), has_values)
        self.players = list(kept)

    def _by_label(self, has_values: list[bool]) -> Iterator[int]:
        listing, below_total = self._listing, False
        chips, places, labels = map(listing.column, ("stacks", "places", "labels"))
        apart = {row for row, sign in listing.rows_apart.items() if sign is not RowFault.HIDDEN}
        for index, name in enumerate(listing.column("names")):
            is_level = "/" in name + chips[index] and not notation_of(chips[index])  # as 4k/8k
            if (is_level and DETAIL.fullmatch(name)) or (
                listing.rows[index] in apart and _is_about_the_event(name, chips[index])
            ):
                chips[index] = ""
            elif SUMMARY.fullmatch(label := labels[index] or name):
                self.summaries[index], below_total = label, bool(chips[index])
                if not (label == name and read_band(places[index])):  # beside a longer ladder
                    self.ladder_summaries[index] = label
            else:
                if places[index] and TOTAL.fullmatch(places[index]):
                    self.ladder_summaries[index] = places[index]
                is_footnote = below_total and _FOOTNOTE.search(name)
                if has_values[index] or not (is_footnote or _NOT_A_NAME.fullmatch(name)):
                    yield index  # a name without chips too, which the deal refuses
                elif re.search(LIKE_AN_AMOUNT, name):
                    self._note(index)

    def choose(self, amounts: Mapping[str, Amounts], wanted: int | None) -> None:
        """Takes the rows that are no players out of `players`, and their sums out of the prizes."""
        listing, names, stacks = self._listing, self._listing.column("names"), amounts["stacks"]
        counted = [index for index in self.players if stacks[index]]
        signs = Signs(listing, amounts, self.summaries)
        left_out = signs.unlabelled_total(counted)
        for summaries in (self.summaries, self.ladder_summaries):
            summaries |= dict.fromkeys(left_out, "Total")
        counted = counted[:-1] if left_out else counted
        doubts = signs.apart(counted)
        details = [index for index in doubts if DETAIL.fullmatch(names[index])]
        left_out += details
        doubts |= signs.unlike([index for index in counted if index not in doubts])
        doubts = {index: doubts[index] for index in sorted(doubts.keys() - details)}
        most = len(counted) - len(details)
        least = most - len(doubts)
        for index, fault in doubts.items():
            # A row above the header cannot be dealt in: only its name and its chips were read.
            if wanted != least and (wanted != most or fault is RowFault.ABOVE_HEADER):
                error = InputError(fault, name=names[index], least=least, most=most)
                raise error.at(row=listing.rows[index])
        may_be_corrected = wanted is None and not listing.has_header
        if may_be_corrected and (first := signs.same_name(counted)) is not None:
            other, row = listing.rows[first], listing.rows[counted[-1]]
            raise InputError(RowFault.SAME_NAME, other=other, most=most).at(row=row)
        if wanted is not None:  # which also shows that a line without chips is a title
            finished = listing.column("finished")
            left_out += [at for at in self.players if not (stacks[at] or finished[at])]
            left_out += doubts if wanted < most else ()
        for index in sorted(left_out):
            self._note(index)
            is_summary = doubts.get(index) in _BY_ARITHMETIC and "payouts" in amounts
            if is_summary and not signs.has_own("payouts", index):
                amounts["payouts"][index] = None
        self.players = sorted(set(self.players).difference(left_out))
        in_money = (is_money(listing.cells["stacks"][index]) for index in self.players)
        if not listing.has_header and self.players and all(in_money):
            raise InputError(FileFault.MONEY_NOT_CHIPS)

    def _note(self, index: int) -> None:
        listing, name = self._listing, self._listing.column("names")[index]
        verdict = "read as the total" if index in self.summaries else "not read as a player"
        named = f" ({quote(name)})" if name else ""
        listing.notes.append(f"Row {listing.rows[index]}{named} was {verdict}.")


def _is_about_the_event(label: str, amount: str) -> bool:
    if SUMMARY.fullmatch(label):  # a total of chips is checked instead
        notation = notation_of(amount)
        return not notation or bool(notation.currency or notation.unit or "prize" in label.lower())
    has_number = size_of(amount) < SMALL_NUMBER or any(map(str.isdigit, label))
    is_numbered = has_number and NUMBERED.search(label)
    return bool(is_numbered or DETAIL.fullmatch(label) or _NO_NAME_HAS.search(label))
