"""Lines that start with a seat: a site's hand history, or a live report that a person typed."""

import re
from collections.abc import Sequence

from xlicm.amounts import BIG_BLINDS, notation_of, size_of
from xlicm.errors import InputError
from xlicm.messages.readers import RowFault
from xlicm.readers.formats import sites
from xlicm.readers.formats.spaced import last_amount, split_lines
from xlicm.readers.labels import HOLDS_CHIPS, IN_A_LADDER_TITLE, LIKE_AN_AMOUNT
from xlicm.readers.listing import Listing
from xlicm.readers.tables import add_ladder, is_ladder_title

_LONGEST = 500
_SPACE = re.compile(r"[^\S\n ]")  # web pages and chats have other kinds
_TITLE = re.compile(r".*\w (?:\d\d?|20\d\d|[$€£]\S+)")  # Day 3, Open 2026 or Special $109
_BRACKETS = re.compile(r"\(([^()]*)\)")
_ENDS_IN_CHIPS = re.compile(rf"\s{LIKE_AN_AMOUNT}$")
_CHIPS_THEN_MORE = re.compile(r"\( ?\d[\d,.']{2,} ?\) \W*\w")
_SEAT_AND_CHIPS = re.compile(rf"(?i)\bseat \d+\W.*\s{LIKE_AN_AMOUNT}")


def has_seat_lines(lines: Sequence[str]) -> bool:
    seats = filter(sites.is_seat_line, (_SPACE.sub(" ", line).strip() for line in lines))
    return any(sites.site_of(line) or _name_and_chips(line.partition(":")[2]) for line in seats)


def read(text: str) -> Listing:
    lines = [line[:_LONGEST].strip("\0 ") for line in _SPACE.sub(" ", text).split("\n")]
    first = next((index for index, line in enumerate(lines) if sites.is_seat_line(line)), 0)
    end = next((at for at in range(first, len(lines)) if _starts_ladder(lines, at)), len(lines))
    listing = sites.read_hand_history(lines[:end]) or _read_report(lines[:end])
    # In a report's "Seat 1: Ana 1,250,000 (62)", either number could be the chips.
    names = listing.column("names")
    doubtful = [index for index, name in enumerate(names) if _ENDS_IN_CHIPS.search(name)]
    if 2 * len(doubtful) > sum(map(bool, listing.column("seats"))) and " in chips" not in text:
        raise InputError(RowFault.TWO_COUNTS).at(row=listing.rows[doubtful[0]])
    # Empty lines stand for those above the ladder, so that each row keeps its number.
    add_ladder(listing, split_lines([""] * end + lines[end:]))
    return listing


def _starts_ladder(lines: list[str], index: int) -> bool:
    if not IN_A_LADDER_TITLE.search(lines[index]) or last_amount(lines[index]):
        return False
    below = next(filter(None, lines[index + 1 : index + 10]), "").lstrip("-*• ")
    return is_ladder_title(lines[index], last_amount(below) or [below])


def _read_report(lines: list[str]) -> Listing:
    """A person may leave a line's seat out, so none with a count is passed over."""
    listing, seated = Listing(is_typed=True, whole_chips=True), set()
    seat_rows = [row for row, line in enumerate(lines, 1) if sites.is_seat_line(line)] or [0]
    for row, line in enumerate(lines, 1):
        seat = sites.SEAT_LINE.match(line)
        parts = _name_and_chips(seat["rest"]) if seat else last_amount(line)
        if seat and not sites.VACANT.fullmatch(line):
            if not parts:
                raise InputError(RowFault.SEAT_WITHOUT_CHIPS, text=line).at(row=row)
            if _CHIPS_THEN_MORE.search(parts[0]):
                raise InputError(RowFault.TWO_COUNTS).at(row=row)
            if seat["seat"] in seated:
                raise InputError(RowFault.SECOND_HAND).at(row=row)
            seated.add(seat["seat"])
            listing.add({"seats": [seat["seat"]], "names": parts[:1], "stacks": parts[1:]}, [row])
        elif not seat and (parts or _may_be_a_player(line, row, seat_rows)):
            name, chips = parts or (line, "")
            if row > seat_rows[0] or not _TITLE.fullmatch(line):
                listing.add({"names": [name], "stacks": [chips]}, [row])
                listing.rows_apart[row] = RowFault.NO_SEAT
    return listing


def _may_be_a_player(line: str, row: int, seat_rows: list[int]) -> bool:
    """For a line that could not be read: it is among the seats, next below them, or names one."""
    is_next = row == seat_rows[-1] + 1 and HOLDS_CHIPS.match(line)
    return bool(seat_rows[0] < row < seat_rows[-1] or is_next or _SEAT_AND_CHIPS.search(line))


def _name_and_chips(rest: str) -> tuple[str, str] | None:
    """An age or a count of big blinds may stand beside the chips, in brackets or outside them."""
    readings = [
        (rest[: part.start()].strip(), part[1].strip()) for part in _BRACKETS.finditer(rest)
    ]
    outside = ("", rest.strip()) if notation_of(rest) else last_amount(rest.strip())
    readings += [outside] if outside else []
    # Money beside the chips is a bounty.
    ranked = [
        (
            (not notation.currency, notation.unit != BIG_BLINDS, size_of(chips), at),
            (name.rstrip(","), chips),
        )
        for at, (name, chips) in enumerate(readings)
        if (notation := notation_of(chips))
    ]
    return max(ranked)[1] if ranked else None
