"""A listing's text to a deal's numbers."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from xlicm.amounts import BIG_BLINDS, PERCENT, AmountColumn, notation_of
from xlicm.deals.declaration import Kind
from xlicm.deals.fields import FIELDS, SEAT_FIELDS, Deal
from xlicm.errors import InputError
from xlicm.messages import quote, show
from xlicm.messages.deals import DealFault
from xlicm.messages.readers import CellFault, FileFault, RowFault
from xlicm.readers.labels import HOLDS_CHIPS
from xlicm.readers.listing import AMOUNT_ROLES, Listing, StoredNumber
from xlicm.readers.places import is_unread_prize, order_of_places, read_band
from xlicm.readers.players import Roster
from xlicm.readers.source import check_limit
from xlicm.readers.totals import Amounts, check_summaries


@dataclass(frozen=True)
class Reading:
    """A file's deal, and what its user may need to be told about it."""

    deal: Deal
    locate: Callable[[InputError], InputError]  # adds the row to an error that `settle` raises
    percent_payouts: bool = False
    decimal_marks: set[str] = field(default_factory=set)
    notes: Sequence[str] = ()
    deal_sheet: bytes | None = None  # the file, if it is one

    @property
    def summary(self) -> str:
        stacks = [float(stack) for stack in self.deal.stacks if stack]
        return f"Read {len(stacks):,} players with {show(sum(stacks))} chips."


class Reconciler:
    """Reads a listing's columns together, since each is evidence about the others."""

    def __init__(
        self, listing: Listing, with_ladder: bool = True, decimal_mark: str | None = None
    ) -> None:
        self._listing, self._with_ladder = listing, with_ladder
        self._roster = Roster(listing)
        check_limit("players", len(self._roster.players))
        self._columns: dict[str, AmountColumn] = {}
        for role in (role for role in AMOUNT_ROLES if role in listing.cells):
            with self._located(role):
                self._columns[role] = self._parse(role)
        self._marks = set().union(*(column.decimal_marks for column in self._columns.values()))
        elsewhere = self._marks or ({".", ","} if listing.semicolons else set())
        self.amounts: dict[str, Amounts] = {}
        for role, column in self._columns.items():
            with self._located(role):
                whole = listing.whole_chips and role == "stacks"
                self.amounts[role] = column.read(elsewhere, decimal_mark, whole=whole)

    def reading(self, count: int | None) -> Reading:
        if "stacks" not in self.amounts:
            raise InputError(FileFault.NO_CHIP_COLUMN)
        if self._listing.is_typed:
            self._roster.choose(self.amounts, count)
        if not (players := self._roster.players):
            raise InputError(FileFault.NO_PLAYERS)
        values: dict[str, Any] = {
            role: self._seat_values(role) for role in SEAT_FIELDS if role in self._listing.cells
        }
        values |= {"names": self._names(), "payouts": self.prizes()}
        self._check_summaries(values["payouts"])
        self._check_ladder_rows(len(values["payouts"]), is_counted=count is not None)
        rows, names = self._listing.rows, values["names"]

        def locate(error: InputError) -> InputError:
            indexes = self._ladder() if error.where.argument == "payouts" else players
            if (at := error.where.index) is None or at >= len(indexes):
                return error
            if error.fault is DealFault.NO_CHIPS_OR_PLACE:
                error = _without_count(names[at], values["stacks"])
            return error.at(row=rows[indexes[at]], player=names[at] if indexes is players else None)

        notes = list(dict.fromkeys(self._listing.notes))  # a header may repeat
        percents = bool(values["payouts"]) and self._in_percents("payouts")
        return Reading(Deal(**values), locate, percents, self._marks, notes)

    def prizes(self) -> Amounts:
        return [self.amounts["payouts"][index] for index in self._ladder()]

    def _ladder(self) -> list[int]:
        """Returns, for each place from first down, the index of its prize."""
        if not (self._with_ladder and "payouts" in self.amounts):
            return []
        prizes, places = self.amounts["payouts"], self._listing.column("places")
        indexes = self._prize_indexes()
        paid = [index for index in indexes if prizes[index] is not None]
        if any(places[index] for index in indexes):
            return order_of_places({index: places[index] for index in paid}, self._listing.rows)
        return indexes[: indexes.index(paid[-1]) + 1] if paid else []

    def _prize_indexes(self) -> list[int]:
        """An empty row, or a title, is no gap in the ladder. A player's row without a prize is."""
        cells, players = self._listing.cells["payouts"], set(self._roster.players)
        wanted = (index for index in self._listing.ladder if cells[index] or index in players)
        return [index for index in wanted if index not in self._roster.ladder_summaries]

    @contextmanager
    def _located(self, role: str) -> Iterator[None]:
        """Turns a refusal's index in the listing into its row."""
        try:
            yield
        except InputError as error:
            if role == "payouts" and not self._with_ladder:
                return  # the user's ladder replaces it
            index = error.where.index or 0
            error.at(row=self._listing.rows[index])
            if error.where.argument == "payouts":  # whose place is not known yet
                raise error.at(argument="prize", index=None) from None
            name = self._listing.column("labels")[index] or self._listing.column("names")[index]
            raise error.at(player=name) from None

    def _parse(self, role: str) -> AmountColumn:
        # A total is part of its column: 2.615.500 says what 850.000 means.
        cells = self._listing.cells[role]
        for index in self._roster.summaries.keys() | self._roster.ladder_summaries:
            cells[index] = "" if cells[index][:1] == "=" else cells[index]  # has no stored result
        column = AmountColumn([float(c) if type(c) is StoredNumber else c for c in cells], role)
        if FIELDS[role].kind is not Kind.MONEY:
            return column
        first = next((index for index, cell in enumerate(cells) if cell.strip("0")), 0)
        if column.unit == BIG_BLINDS or (column.unit and role != "payouts"):
            raise InputError(CellFault.NOT_MONEY, role, first, text=cells[first])
        for other, earlier in self._columns.items():
            is_used = FIELDS[other].kind is Kind.MONEY and (self._with_ladder or other != "payouts")
            if is_used and len({column.currency, earlier.currency} - {None}) > 1:
                currencies = {"currency": column.currency, "other": earlier.currency}
                raise InputError(CellFault.OTHER_CURRENCY, role, first, **currencies)
        for index, cell in enumerate(cells if role == "agreed" else ()):
            if cell and (notation := notation_of(cell)) and notation.sign:
                raise InputError(CellFault.SIGNED_AGREEMENT, role, index, text=cell)
        return column

    def _seat_values(self, role: str) -> list[Any]:
        column: Sequence[Any] = self.amounts.get(role) or self._listing.cells[role]
        with self._located(role):
            if FIELDS[role].kind is Kind.WHOLE:
                return [_place(column[index], role, index) for index in self._roster.players]
        return [column[index] for index in self._roster.players]

    def _names(self) -> list[str]:
        names, seats, stacks = map(self._listing.column, ("names", "seats", "stacks"))
        return [
            names[at]
            or (stacks[at] and (f"Seat {seats[at]}" if seats[at].isdecimal() else seats[at]))
            for at in self._roster.players
        ]

    def _check_ladder_rows(self, paid: int, is_counted: bool) -> None:
        """Among the prizes, a line without a place may be a prize, a late player or a remark."""
        listing = self._listing
        if not (places := listing.cells.get("places")):
            return
        prizes = listing.column("payouts")
        read = {*self._roster.players, *self._roster.ladder_summaries}
        for at in listing.ladder:
            if at in read or not places[at] or read_band(places[at]):
                continue
            line, row = f"{places[at]} {prizes[at]}".strip(), listing.rows[at]
            is_prize = self._with_ladder and is_unread_prize(line, paid + 1, bool(prizes[at - 1]))
            if is_prize or (HOLDS_CHIPS.match(line) and not is_counted):
                raise InputError(RowFault.UNREAD_AMOUNT, text=line).at(row=row)
            if any(map(str.isdigit, line)):
                listing.notes.append(f"Row {row} ({quote(line)}) was not read.")

    def _in_percents(self, role: str) -> bool:
        has_heading = role == "payouts" and self._listing.percent_heading
        return has_heading or self._columns[role].unit == PERCENT

    def _check_summaries(self, prizes: Amounts) -> None:
        roster = self._roster
        in_play = sum(self.amounts["stacks"][index] is not None for index in roster.players)
        for role, column in self.amounts.items():
            members, summaries, also = roster.players, roster.summaries, []
            if role == "payouts":  # bands pay several places, and not every prize may be in play
                members, summaries = self._prize_indexes(), roster.ladder_summaries
                also = [prizes, prizes[:in_play]]
            with self._located(role):
                check_summaries(column, members, summaries, also, percents=self._in_percents(role))


def _without_count(name: str, stacks: Amounts) -> InputError:
    """In a file, such a row is more often a remark, or has words after its count."""
    if HOLDS_CHIPS.match(name):
        return InputError(RowFault.UNREAD_AMOUNT, text=name)
    return InputError(RowFault.NO_COUNT, "stacks", count=sum(map(bool, stacks)))


def _place(cell: str, role: str, index: int) -> int | None:
    band = read_band(cell)
    if cell and not (band and band[0] == band[1]):
        raise InputError(CellFault.NOT_ONE_PLACE, role, index, text=cell)
    return band[0] if band else None
