"""A ladder whose prizes are labelled by place, or by a band of places such as 10th-12th."""

import re
from collections.abc import Mapping, Sequence

from xlicm.amounts import is_money
from xlicm.errors import InputError
from xlicm.limits import MAX_PLAYERS
from xlicm.messages.readers import RowFault
from xlicm.readers.labels import IN_A_LADDER_TITLE

_NUMBER = r"#?([0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9})(st|nd|rd|th|er|e|\.0|\.|\.?[º°])?"
_NOUN = "(?:places?|prize|platz|posto|puesto|lugar|miejsce|место)"
_PLACES = re.compile(
    rf"(?:{_NOUN} )?{_NUMBER}(?: ?(?:[-–—~/&]|to|and) ?{_NUMBER})?(?: {_NOUN})?[:)]?", re.I
)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_WORDS = {
    word: str(place)
    for words in (_ORDINALS, ("winner", "runner-up"), "🥇🥈🥉")
    for place, word in enumerate(words, 1)
}
PLACE_LABEL = re.compile(rf"{_PLACES.pattern}|(?:{'|'.join(_WORDS)})(?: place| prize)?:?", re.I)


def read_band(cell: str) -> tuple[int, int] | None:
    """Returns the first and the last place that a cell names."""
    words = " ".join(cell.lower().split())
    words = _WORDS.get(re.sub("(?: place| prize)?:?$", "", words), words)
    if not (match := _PLACES.fullmatch(words)):
        return None
    first, last = (int(digits.replace(",", "")) for digits in (match[1], match[3] or match[1]))
    return min(first, last), max(first, last)


def are_places(cells: Sequence[str]) -> bool:
    """Tells a column of places by its cells alone: 1st or a band, where 1, 2, 3 could be seats."""
    if not any(cell[:1].isdigit() and not cell.replace(".", "").isdigit() for cell in cells):
        return False
    if not all(map(read_band, filter(None, cells))):
        return False
    bands = list(filter(None, map(read_band, cells)))
    firsts, has_band = [first for first, _ in bands], any(first < last for first, last in bands)
    # 2nd, 1st, 3rd beside the players is their order in chips; 1-4, 1-7, 2-3 is table and seat.
    in_order = firsts in (sorted(set(firsts)), sorted(set(firsts), reverse=True))
    return 1 in firsts and (in_order or (has_band and len(set(firsts)) == len(firsts)))


def is_unread_prize(line: str, place: int, follows_a_prize: bool) -> bool:
    """Tells whether a line is this place's prize with words after it, or adds money to the list."""
    label = PLACE_LABEL.match(line)
    if label and (band := read_band(label[0])) and band[0] == place:
        return any(map(str.isdigit, line[label.end() :]))
    has_money = any(is_money(word.strip("().,!")) for word in line.split())
    return follows_a_prize and has_money and not IN_A_LADDER_TITLE.search(line)


def order_of_places(places: Mapping[int, str], rows: Sequence[int]) -> list[int]:
    """Takes each prize's place by its index, and returns the indexes from first place down."""
    bands = []
    for index, cell in places.items():
        if not (band := read_band(cell)) or not 0 < band[0] <= band[1] <= MAX_PLAYERS:
            fault = RowFault.NOT_A_PLACE if cell else RowFault.NO_PLACE
            raise InputError(fault, text=cell, limit=MAX_PLAYERS).at(row=rows[index])
        bands.append((*band, index))
    order: list[int] = []
    for first, last, index in sorted(bands):
        if first <= len(order):
            error = InputError(RowFault.PLACE_TWICE, place=first, other=rows[order[first - 1]])
            raise error.at(row=rows[index])
        if first > len(order) + 1:
            error = InputError(RowFault.PLACE_MISSING, place=first, missing=len(order) + 1)
            raise error.at(row=rows[index])
        order += [index] * (last - first + 1)
    return order
