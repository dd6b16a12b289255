"""A deal's check code: five digits that change with any name or any input that moves money.

The places in which the deal's own players later finish are left out, so that the last Cashier page
still has the code that was signed.

It is a weighted sum modulo a prime, in whole numbers small enough for every spreadsheet program
to get the same one. It ties a signed page to its inputs; it is no defence against forgery.
Programs differ on the length of an emoji, so a name with one may give another code elsewhere.
"""

import re
from collections.abc import Sequence
from zlib import crc32

import numpy as np

from xlicm.deals.declaration import Field, Kind, Per
from xlicm.deals.entries import Entries, Flags
from xlicm.deals.fields import FIELDS, Deal
from xlicm.deals.rounding import nearest_cent
from xlicm.limits import MAX_DEAL_POOL
from xlicm.values import Floats

PRIME, LOWEST_CODE = 89_989, 10_000
ROW_FACTOR = 7_919
NAME_LETTERS = 32
LETTER_WEIGHTS = [pow(ROW_FACTOR + 2, at, PRIME) for at in range(1, NAME_LETTERS + 1)]
_BLANKS = re.compile("[ \n\t\u00a0]+")
_LAST_CODE = 0xFFFF  # past every alphabet
SCALES = {Kind.CHIPS: 100, Kind.RATE: 1_000_000}  # to a whole number; money is in cents already


# No function gives a letter's code in every spreadsheet program, so a sheet finds the letter in one
# of these lists of Unicode's spans. Any other letter counts by the name's length alone.
# fmt: off
_SPANS = {
    # The alphabets of Europe, the Middle East, South and South-East Asia and Ethiopia.
    "narrow": (
        (0x20, 0x7E), (0xC0, 0x24F), (0x386, 0x587), (0x5D0, 0x5EA), (0x620, 0x6D3),
        (0x900, 0xEDF), (0x1000, 0x137C), (0x1780, 0x17D3), (0x1EA0, 0x1EF9),
    ),
    # Japanese, Chinese and Korean. These fill a cell.
    "wide": ((0x3041, 0x3096), (0x30A1, 0x30FC), (0x4E00, 0x9FA5), (0xAC00, 0xD7A3)),
}
# fmt: on
ALPHABETS = {
    key: np.concatenate([np.arange(first, last + 1) for first, last in spans])
    for key, spans in _SPANS.items()
}


def one_line(name: str) -> str:
    """Returns a name with single spaces for the blanks that pasting brings along."""
    return _BLANKS.sub(" ", name).strip(" ")


def weight_of(field: Field) -> int:
    """It rests on the permanent name alone, so a new input leaves the codes of old deals alone."""
    return crc32(field.defined_name.encode()) % (PRIME - 1) + 1


def check_code(deal: Deal, entries: Entries, stacks: Floats, listed: Flags, ladder: Floats) -> int:
    rows, total = _term(FIELDS["stacks"], np.where(stacks > 0, stacks, np.nan)), 0
    for name, value in entries.items():
        field = FIELDS[name]
        if name == "finished":
            value = np.where(stacks > 0, np.nan, value)
        if field.choices:
            value = list(field.choices).index(value) + 1
        if field.is_in_check_code and field.per is Per.SEAT:
            rows += _term(field, value)
        elif field.is_in_check_code:
            total += int(_term(field, np.array(value)))
    rows += _name_terms(deal.names, len(rows))
    total += _chained(rows[listed]) + weight_of(FIELDS["payouts"]) * _chained(ladder[ladder > 0])
    return LOWEST_CODE + total % PRIME


def _term(field: Field, numbers: Floats) -> Floats:
    """A blank counts as nothing, and differs from 0."""
    if field.kind in SCALES:
        numbers = nearest_cent(np.minimum(numbers, MAX_DEAL_POOL) * SCALES[field.kind])
    return np.asarray(np.nan_to_num((numbers + 1) % PRIME * weight_of(field)))


def _name_terms(names: Sequence[str], rows: int) -> Floats:
    """Each name counts by its length, and by where its alphabet has each of its letters."""
    tidy = [*map(one_line, names[:rows]), *[""] * (rows - len(names))]
    codes = np.array(tidy, dtype=f"U{NAME_LETTERS}").view(np.uint32).reshape(rows, NAME_LETTERS)
    codes[codes == 0] = ord(" ")
    terms = np.array(list(map(len, tidy)), dtype=np.float64)
    positions = np.zeros(_LAST_CODE + 1)  # from 1, and 0 for a letter that no alphabet has
    for alphabet in ALPHABETS.values():
        positions[alphabet] = np.arange(1, len(alphabet) + 1)
    for letters, weight in zip(codes.T, LETTER_WEIGHTS, strict=True):
        terms += positions[np.minimum(letters, _LAST_CODE)] * weight
    return terms


def _chained(terms: Floats) -> int:
    """The order counts, so that two players cannot swap a figure unseen."""
    chain = 0
    for term in terms.tolist():
        chain = (chain * ROW_FACTOR + int(term)) % PRIME
    return chain
