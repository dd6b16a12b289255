"""A file or standard input to bytes and to text, within the limits on size."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from xlicm.errors import InputError
from xlicm.limits import MAX_PLAYERS
from xlicm.messages.readers import FileFault

STANDARD_INPUT = "-"

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 250 * MEGABYTE
MAX_UNPACKED_BYTES = 1000 * MEGABYTE
MAX_ROWS = 1_100_000  # the most players, with room for titles and empty rows
MAX_COLUMNS = 1_000
MAX_CELLS = 30_000_000
_MOST = {"players": MAX_PLAYERS, "rows": MAX_ROWS, "columns": MAX_COLUMNS, "cells": MAX_CELLS}

# What Windows programs save. Among every encoding, a short list of names is often misjudged.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *(f"cp{page}" for page in (*range(1250, 1259), 874, 932, 949)),
    *("gb18030", "big5hkscs"),
)


def read_bytes(file: str) -> bytes:
    try:
        if file == STANDARD_INPUT:
            return _read_within_limit(sys.stdin.buffer) if sys.stdin else b""
        _check_size(Path(file).stat().st_size)
        with Path(file).open("rb") as stream:
            return _read_within_limit(stream)
    except FileNotFoundError:
        raise InputError(FileFault.MISSING) from None
    except OSError as error:
        fault = FileFault.LOCKED if isinstance(error, PermissionError) else FileFault.UNREADABLE
        raise InputError(fault, reason=error.strerror) from None


def _read_within_limit(stream: BinaryIO) -> bytes:
    """A pipe has no size until it is read."""
    pieces: list[bytes] = []
    while piece := stream.read(MEGABYTE):
        _check_size(len(pieces) * MEGABYTE + len(piece))
        pieces.append(piece)
    return b"".join(pieces)


def _check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(FileFault.TOO_LARGE, limit=MAX_FILE_BYTES / MEGABYTE)


def decode(content: bytes, encoding: str | None) -> tuple[str, str]:
    """Returns the text, with a line feed ending each line, and its encoding."""
    if not encoding:
        import chardet  # slow to import

        encoding = chardet.detect(
            content, include_encodings=_ENCODINGS, max_bytes=MAX_FILE_BYTES, compat_names=False
        )["encoding"]
    if encoding is None:
        raise InputError(FileFault.NOT_TEXT)
    try:
        text = content.decode(encoding).removeprefix("\ufeff")
    except (LookupError, ValueError):
        raise InputError(FileFault.WRONG_ENCODING, encoding=encoding) from None
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    check_limit("rows", text.count("\n"))
    return text, encoding


@contextmanager
def damage_refused(fault: FileFault, format_name: str = "") -> Iterator[None]:
    """A format's reader takes its parts for granted, and so does openpyxl."""
    try:
        yield
    except (InputError, MemoryError):
        raise
    except Exception as error:
        raise InputError(fault, format=format_name) from error


def check_limit(things: str, count: int) -> None:
    if count > (limit := _MOST[things]):
        raise InputError(FileFault.PAST_LIMIT, things=things, limit=limit)
