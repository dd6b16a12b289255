"""The columns of a table that has no header, where their cells make them obvious."""

from collections.abc import Sequence
from itertools import islice, pairwise, zip_longest

from xlicm.amounts import BIG_BLINDS, PERCENT, is_money, notation_of, size_of
from xlicm.errors import InputError
from xlicm.messages.readers import FileFault, RowFault
from xlicm.readers.commas import has_split_number
from xlicm.readers.headings import Header
from xlicm.readers.labels import SUMMARY
from xlicm.readers.listing import SAMPLE_ROWS, Row
from xlicm.readers.places import are_places

_MOST_SEATS = 10


def first_row(rows: Sequence[Row]) -> int:
    """Returns the index where the table starts, past any title with an empty row below it."""
    start = 0
    for index, row in enumerate(rows[:SAMPLE_ROWS]):
        if any(map(notation_of, row)):
            return start
        if not any(map(str.strip, row)):
            start = index + 1
        elif sum(bool(cell.strip()) for cell in row) > 1:
            break
    number = next((n for n, row in enumerate(rows, 1) if any(map(str.strip, row))), None)
    raise InputError(RowFault.NO_CHIPS if number else FileFault.EMPTY).at(row=number)


def infer_header(
    body: Sequence[Row], number: int, separator: str | None, notes: list[str]
) -> Header:
    stripped = ([cell.strip() for cell in row] for row in body)
    wanted = (row for row in stripped if any(row) and not any(map(SUMMARY.fullmatch, row)))
    sample = list(islice(wanted, SAMPLE_ROWS))
    if separator == "," and 2 * sum(map(has_split_number, sample)) > len(sample):
        raise InputError(RowFault.COMMAS_TWO_WAYS).at(row=number)
    columns = dict(enumerate(zip_longest(*sample, fillvalue="")))
    filled = {column: cells for column in columns if (cells := list(filter(None, columns[column])))}
    roles = {}
    for column in [column for column, cells in filled.items() if are_places(cells)][:1]:
        roles["places"] = column
        del filled[column]
    amounts = [column for column, cells in filled.items() if _share_of_amounts(cells) >= 0.5]
    texts = [column for column in filled if column not in amounts]
    if not texts and len(amounts) > 1 and _share_of_amounts(filled[amounts[0]]) < 1:
        texts = [amounts.pop(0)]  # names such as 007
    while amounts[1:] and amounts[0] < min(texts or amounts[1:]) and _are_seats(filled[amounts[0]]):
        roles["seats"] = amounts.pop(0)
    if texts:
        varied = [at for at in texts if 2 * len(set(filled[at])) > len(filled[at])]
        roles["names"] = (varied or texts)[0]  # countries repeat
    if len(amounts) > 1:
        amounts = [column for column in amounts if _units(filled[column]) != {BIG_BLINDS}]
    if len(amounts) == 2 and _is_money(filled[amounts[0]]) and not _is_money(filled[amounts[1]]):
        amounts.reverse()
    elif len(amounts) != 1 and not _are_chips_then_payouts(amounts, texts, filled):
        raise InputError(RowFault.COLUMNS_NOT_OBVIOUS).at(row=number)
    if len(amounts) == 2:
        chips, payouts = (column + 1 for column in amounts)
        notes.append(
            f"With no header, column {chips} was read as chips and column {payouts} as payouts."
        )
    roles |= dict(zip(("stacks", "payouts"), amounts, strict=False))
    return Header(roles, [""] * len(columns))


def _share_of_amounts(cells: list[str]) -> float:
    return sum(notation_of(cell) is not None for cell in cells) / len(cells)


def _units(cells: list[str]) -> set[str]:
    return {notation.unit for notation in map(notation_of, cells) if notation}


def _is_money(cells: list[str]) -> bool:
    return any(map(is_money, cells)) or PERCENT in _units(cells)


def _are_seats(cells: list[str]) -> bool:
    """Seats, tables or ranks: whole numbers no larger than the field."""
    return all(cell.isdecimal() and float(cell) <= max(_MOST_SEATS, len(cells)) for cell in cells)


def _are_chips_then_payouts(
    amounts: list[int], texts: list[int], filled: dict[int, list[str]]
) -> bool:
    if len(amounts) != 2 or (texts and amounts[0] < texts[0]):
        return False
    first, second = (filled[column] for column in amounts)
    if _is_money(second):
        return True
    if any(amounts[0] < column < amounts[1] for column in texts):
        return False  # two lists side by side
    if _are_seats(first) or _are_seats(second) or len(first) < 2:
        return False
    return not _could_be_big_blinds(first, second)


def _could_be_big_blinds(chips: list[str], other: list[str]) -> bool:
    """Live reports list each stack again, divided by the big blind and rounded."""
    if len(chips) != len(other) or len(chips) < 3:
        return False
    pairs = list(zip(map(size_of, chips), map(size_of, other), strict=True))
    exact = all(a * d == b * c for (a, b), (c, d) in pairwise(pairs))  # as 50/30/20 often is
    least_blind = max(stack / (abs(count) + 1) for stack, count in pairs)
    fits = all(stack and count and least_blind * (count - 1) <= stack for stack, count in pairs)
    return fits and not exact
