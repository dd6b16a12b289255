"""The rows below one header to columns by role, with the roles that only the cells show."""

import re
from collections.abc import Sequence
from itertools import compress, count

from xlicm.amounts import notation_of
from xlicm.errors import InputError
from xlicm.messages import quote
from xlicm.messages.readers import RowFault
from xlicm.readers.commas import has_split_number, refuse_split_numbers
from xlicm.readers.headings import Header
from xlicm.readers.labels import BUSTED, EACH, SUMMARY, TOTAL
from xlicm.readers.listing import COLUMN_FIELDS, SAMPLE_ROWS, Listing, Row, StoredNumber
from xlicm.readers.places import are_places, read_band

_NOTHING = re.compile(r"[$€£]? *[-–—_=:+]+ *[€₽]?")  # also the accounting format's zero
_SEAT_THEN_NAME = re.compile(
    r"(?:table \d+\W+)?(?:seat ?)?#?(\d{1,7})(?:st|nd|rd|th|[º°])?"
    r"(?:[.):] +|(?:[.):]|(?: [-–—])? +)(?!\d))(?!place|prize|to \d)([^\s-].*)",
    re.I,
)
_IDENTIFIER = re.compile(r"(?:\b|_)(?i:id)\b|[a-z]I[Dd]\b")


def add_columns(
    listing: Listing, body: Sequence[Row], numbers: range, header: Header, separator: str | None
) -> None:
    _refuse_misaligned(body, numbers, header, separator)
    filled = {column for row in body[:SAMPLE_ROWS] for column in compress(count(), row)}
    headings = dict(enumerate(heading.strip() for heading in header.cells))
    columns = _with_unheaded(body, header.columns, filled, headings)
    if separator == ",":
        refuse_split_numbers(body, numbers, columns)
    unread = sorted(filled.difference(columns.values()))
    if listing.has_header and unread:
        named = (quote(headings[at]) if headings.get(at) else f"column {at + 1}" for at in unread)
        listing.notes.append(f"Columns that were not read: {', '.join(named)}.")
    for column in unread:
        notes = zip(numbers, _column(body, column), strict=True)
        listing.rows_apart |= {row: RowFault.BUSTED for row, note in notes if BUSTED.match(note)}
    if "payouts" in columns and re.search("%|percent", headings[columns["payouts"]], re.I):
        listing.percent_heading = True

    cells = {role: _column(body, column) for role, column in columns.items()}
    for role in cells.keys() & COLUMN_FIELDS.keys() - {"names"}:
        cells[role] = [cell if cell[-1:].isdigit() else _bare(cell) for cell in cells[role]]
    blank = [""] * len(body)
    firsts, lasts = cells.pop("first_places", None), cells.pop("last_places", None)
    if lasts and (firsts := firsts or cells.get("places")):
        bands = zip(firsts, lasts, strict=True)
        cells["places"] = [f"{first}-{last}" if last else first for first, last in bands]
    given, family = cells.pop("first_names", None), cells.pop("last_names", None)
    if given or family:
        name = cells.get("names", blank)  # Vorname, Name; or Name, Surname
        pairs = zip(given or name, family or name, strict=True)
        cells["names"] = [" ".join(pair).strip() for pair in pairs]
    if "names" in cells and "seats" not in cells:
        cells |= _seats_out_of(cells["names"])
    if "stacks" in cells and "seats" not in cells:
        players = sum(map(bool, cells["stacks"][:SAMPLE_ROWS]))
        for column in [at for at in unread if _are_tags(body, at, players)][:1]:
            cells["tags"] = list(map(_bare, _column(body, column)))
    # A total's row has no name, or counts its players there.
    cells["labels"] = [
        "" if name and not name[0].isdigit() else _summary_label(row)
        for name, row in zip(cells.get("names", blank), body, strict=True)
    ]
    listing.add(cells, numbers)


def _with_unheaded(
    body: Sequence[Row], headed: dict[str, int], filled: set[int], headings: dict[int, str]
) -> dict[str, int]:
    """Adds the places and the names, whatever their headings, and drops what is of no use."""
    unused = ["names", "first_names", "last_names"] * ("stacks" not in headed)
    unused += ["places", "first_places", "last_places"] * ("payouts" not in headed)
    unused += ["names"] * ("first_names" in headed and "last_names" in headed)
    columns = {role: column for role, column in headed.items() if role not in unused}
    spare = sorted(filled.difference(headed.values()))
    if "payouts" in columns and "places" not in columns:  # a band of places changes the ladder
        for column in spare:
            cells = compress(_column(body, column), _column(body, columns["payouts"]))
            if are_places([cell for cell in cells if not TOTAL.fullmatch(cell)]):
                columns["places"] = spare.pop(spare.index(column))
                break
    if "stacks" in columns and not columns.keys() & {"names", "first_names", "last_names"}:
        for column in sorted(spare, key=lambda at: bool(_IDENTIFIER.search(headings.get(at, "")))):
            names = list(filter(None, _column(body[:SAMPLE_ROWS], column)))
            is_text = 2 * sum(notation_of(name) is None for name in names) > len(names)
            if is_text or _IDENTIFIER.search(headings.get(column, "")):
                return columns | {"names": column}
    return columns


def _are_tags(body: Sequence[Row], column: int, players: int) -> bool:
    """Ranks, or words such as a country, which players have and a summary does not."""
    cells = list(filter(_bare, _column(body[:SAMPLE_ROWS], column)))
    ranks = sorted(band[0] for band in map(read_band, cells) if band)
    are_ranks = 2 * len(ranks) > players and ranks == list(range(1, len(ranks) + 1))
    return are_ranks or sum(not notation_of(cell) for cell in cells) > max(3, players * 2 / 3)


def _seats_out_of(names: list[str]) -> dict[str, list[str]]:
    """Splits "3. Ana" or "Seat 3 Ana", where most names start with a number."""
    sample = list(filter(None, names[:SAMPLE_ROWS]))
    if 2 * sum(map(bool, map(_SEAT_THEN_NAME.fullmatch, sample))) <= max(len(sample), 2):
        return {}
    parts = [_SEAT_THEN_NAME.fullmatch(name) or (name, "", name) for name in names]
    return {"seats": [part[1] for part in parts], "names": [part[2] for part in parts]}


def _column(body: Sequence[Row], column: int) -> list[str]:
    cells = [row[column] if len(row) > column else "" for row in body]
    return [cell if type(cell) is StoredNumber else cell.strip() for cell in cells]


def _summary_label(row: Row) -> str:
    texts = (cell.strip() for cell in row if cell and not cell.isdecimal())
    return next(filter(SUMMARY.fullmatch, texts), "")


def _bare(cell: str) -> str:
    """Drops the "each" after a band's prize, and a dash that stands for nothing."""
    return "" if not cell or _NOTHING.fullmatch(cell) else EACH.sub("", cell)


def _refuse_misaligned(
    body: Sequence[Row], numbers: range, header: Header, separator: str | None
) -> None:
    width, chips = len(header.cells), header.columns.get("stacks", 0)
    # Lined up by eye, a long name has fewer tabs after it, so its prize falls under Chips.
    is_padded = any(header.cells[:chips]) and not header.cells[chips - 1].strip()
    for number, row in zip(numbers, body, strict=True):
        if is_padded and chips <= len(row) < width and notation_of(row[chips - 1]):
            raise InputError(RowFault.NOT_LINED_UP).at(row=number)
        if separator and len(row) > width:
            commas = separator == ","
            if any(map(str.strip, row[width:])) or (commas and has_split_number(row)):
                fault = RowFault.EXTRA_COMMAS if commas else RowFault.EXTRA_FIELDS
                raise InputError(fault, count=len(row), width=width).at(row=number)
