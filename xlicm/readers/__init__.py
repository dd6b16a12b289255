"""Chip counts and payouts from a file or from pasted text, as staff really write them.

A module of `formats` turns a file into a `Listing`; a typed table goes through `tables` on the way.
Then `players` decides what each row is, and `reading` turns the text into numbers that add up.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from xlicm.errors import InputError
from xlicm.messages.readers import FileFault
from xlicm.readers.formats import read_any
from xlicm.readers.hand import Hand, hand_of
from xlicm.readers.listing import Listing
from xlicm.readers.reading import Reading, Reconciler
from xlicm.readers.source import STANDARD_INPUT, read_bytes

__all__ = ["Hand", "Reading", "name_file", "read_content", "read_file", "read_hand", "read_ladder"]


def read_file(file: str, **options: Any) -> Reading:
    """Reads a file, or standard input for "-", with the options of `read_content`."""
    with _naming(file):
        return read_content(read_bytes(file), **options)


def read_content(
    content: bytes,
    *,
    sheet: str | None = None,
    with_ladder: bool = True,
    decimal_mark: str | None = None,
    encoding: str | None = None,
    players: int | None = None,
) -> Reading:
    """`players` is how many have chips, which is checked and settles rows that are in doubt."""
    found = read_any(content, sheet, encoding)
    if isinstance(found, Listing):
        if found.other_stacks:
            raise InputError(FileFault.ONE_TABLE_OF_MANY, count=len(found.other_stacks))
        found = Reconciler(found, with_ladder, decimal_mark).reading(players)
    if players not in (None, count := sum(map(bool, found.deal.stacks))):
        raise InputError(FileFault.OTHER_COUNT, count=count, wanted=players)
    return found


def read_hand(file: str, *, encoding: str | None = None) -> Hand:
    """Reads the start of the one hand that a file holds."""
    with _naming(file):
        return hand_of(read_any(read_bytes(file), None, encoding))


def read_ladder(file: str) -> list[float | None]:
    """Reads the prizes alone, from first place down, as from HRC's payout file."""
    with _naming(file):
        found = read_any(read_bytes(file), None, None)
        if not isinstance(found, Listing):
            return [None if prize is None else float(prize) for prize in found.deal.payouts]
        return Reconciler(found).prizes()


def name_file(error: InputError, file: str) -> InputError:
    return error.at(file="standard input" if file == STANDARD_INPUT else file)


@contextmanager
def _naming(file: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise name_file(error, file) from None
