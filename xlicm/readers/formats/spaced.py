"""Lines with only spaces or a dash between name and chips, as chats and live reports have."""

import re
from collections.abc import Sequence

from xlicm.amounts import notation_of
from xlicm.errors import InputError
from xlicm.messages.readers import RowFault
from xlicm.readers.headings import IN_BLINDS, count_headings, role_of
from xlicm.readers.labels import EACH, IN_A_LADDER_TITLE, LIKE_AN_AMOUNT
from xlicm.readers.listing import Row
from xlicm.readers.places import PLACE_LABEL

_LONGEST = 300
_DIGIT = re.compile(r"\d")
_TABLE_NUMBER = re.compile(r"table #?\d{1,3}:?", re.I)
_GAP = re.compile(r" {2,}")
# The colon of 22:41 is no break.
_BREAK = re.compile(r"\s*(?:(?<!\d):|:(?![0-5]\d(?![\w,.]))|=)\s*|\s+[-–—]\s+|\s+")
# As opposed to the commas of "Surname, Name" and of 1,250,000.
_SEPARATING_COMMA = re.compile(r"(?<!\d),(?! [^\W\d])|,(?!\d{3}(?!\d)| [^\W\d])")
_BULLET = re.compile(r"^(?:[-–*>]\s+|[•·▪‣◦]\s*)")
_GAP_AFTER_RANK = re.compile(r"^(\d{1,3}[.)]|\d+(?:st|nd|rd|th)[.:]?)\s+(?=[^\W\d].*\s)")
_UNNAMED = re.compile(r"(?:seat|player) #?\d+", re.I)
_IN_A_NAME = re.compile(r"\d{1,4}")
_NUMBER_THEN_WORD = re.compile(rf"\s\W?{LIKE_AN_AMOUNT}[,;]?\s+(?:\W\s)?[^\W\d]")
_SHORT_THEN_BLINDS = re.compile(r"\d{1,2} ?[(\[/|]? ?(?<=\D)\d.*b", re.I)  # of "Player 1 (62BB)"


def is_spaced(lines: Sequence[str]) -> bool:
    """Tells "Ana 1,250,000", whose commas mark thousands, from CSV such as "Seat 1,500"."""
    counts = [line.strip() for line in lines if _DIGIT.search(line)]
    if any(count_headings(_header_cells(line)) > 1 for line in lines):
        return True
    names = [parts[0] for line in counts if (parts := last_amount(line))]
    has_commas = any("," in line for line in counts)
    numbered = any(role_of(name) in ("names", "seats") for name in names)
    if has_commas and (numbered or any(map(_SEPARATING_COMMA.search, names))):
        return False
    return 2 * len(set(names) if has_commas else names) > len(counts)


def split_lines(lines: Sequence[str]) -> list[Row]:
    rows: list[Row] = []
    width, is_numbered = 0, False
    after_chips = 0  # where the heading that follows Player and Chips starts
    for number, line in enumerate(map(str.strip, lines), 1):
        header = [] if _DIGIT.search(line) else _header_cells(line)
        if header and count_headings(header) > 1:
            roles = tuple(map(role_of, header[:2]))
            is_numbered = roles in (("seats", "names"), ("places", "names"))
            leads = len(header) > 2 and roles == ("names", "stacks")
            width, after_chips = len(header), line.find("  " + header[2]) if leads else 0
            rows.append(header)
            continue
        ends_at_chips = "  " in line and len(line) <= after_chips
        line = _GAP_AFTER_RANK.sub(r"\1 ", _BULLET.sub("", line))
        if not _DIGIT.search(line) or _TABLE_NUMBER.fullmatch(line):
            cells = [line]
        elif _is_one_column(cells := _GAP.split(line)):
            *seat, rest = line.split(" ", 1) if is_numbered and line[0].isdigit() else [line]
            cells = seat + _peel(rest, max(width - len(seat), 2), number)
        if len(cells) == 1 and IN_A_LADDER_TITLE.search(line):
            width, after_chips, is_numbered = 0, 0, False
        # Spaces leave no trace of an empty cell, so only its length shows which a short row lacks.
        fits = len(cells) == 1 or (len(cells) == 2 and ends_at_chips)
        if not fits and len(cells) != (width := width or len(cells)):
            raise InputError(RowFault.OTHER_WIDTH, count=len(cells), width=width).at(row=number)
        rows.append(cells)
    return rows


def _is_one_column(cells: list[str]) -> bool:
    """A wide gap between two words may be a slip inside a name, as in "Ana  Silva 5,000"."""
    is_slip = len(cells) == 2 and cells[1][0].isalpha() and not any(map(notation_of, cells))
    return len(cells) == 1 or is_slip


def _header_cells(line: str) -> list[str]:
    line = line[:_LONGEST].strip()
    if "  " in line:
        return _GAP.split(line)
    cells: list[str] = []
    for word in line.split():
        if cells and role_of(joined := f"{cells[-1]} {word}") and not IN_BLINDS.match(word):
            cells[-1] = joined
        else:
            cells.append(word)
    return cells if all(map(role_of, cells)) else []


def _peel(line: str, width: int, number: int) -> list[str]:
    """Takes amounts off the end of a line; what is left is the name."""
    cells = [line]
    while len(cells) < width and (parts := last_amount(cells[0])):
        cells[:1] = parts
        if _UNNAMED.fullmatch(cells[0]):
            break
    if len(cells) > 1 and not PLACE_LABEL.fullmatch(cells[0]):
        if _NUMBER_THEN_WORD.search(cells[0]):
            raise InputError(RowFault.TWO_PLAYERS, text=line).at(row=number)
        if _ends_in_a_column(cells[0], line):
            raise InputError(RowFault.NAME_RUNS_ON, text=line).at(row=number)
    return cells


def _ends_in_a_column(name: str, line: str) -> bool:
    """Tells whether a number that ends the name could be chips instead."""
    if _UNNAMED.fullmatch(name) or not (parts := last_amount(name)):
        return False
    word, number = parts
    is_set_apart = line[len(name) :].lstrip().startswith(tuple(":=-–—"))
    return not (is_set_apart and name == f"{word} {number}" and _IN_A_NAME.fullmatch(number))


def last_amount(line: str) -> tuple[str, str] | None:
    """Returns the name and the amount that ends the line."""
    if len(line) > _LONGEST:
        return None
    for gap in _BREAK.finditer(line := line.rstrip(",*")):
        name, amount = line[: gap.start()], EACH.sub("", line[gap.end() :])
        if amount[:1] == "(" and amount[-1:] == ")":
            amount = amount[1:-1]
        if not (name and (notation := notation_of(amount))):
            continue
        if gap[0].strip() or not (notation.group == " " or _SHORT_THEN_BLINDS.match(amount)):
            return name, amount
    return None
