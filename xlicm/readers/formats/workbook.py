"""An .xlsx or .xlsm file: a filled deal sheet, or a plain list on one of its sheets."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import openpyxl
from openpyxl.worksheet.cell_range import CellRange

from xlicm.amounts import notation_of
from xlicm.errors import InputError
from xlicm.messages import quote
from xlicm.messages.readers import FileFault, RowFault
from xlicm.readers.listing import Listing, Row, StoredNumber
from xlicm.readers.reading import Reading
from xlicm.readers.source import MAX_UNPACKED_BYTES, MEGABYTE, check_limit, damage_refused
from xlicm.readers.tables import lists_chips, read_table
from xlicm.sheets.frames import FORMAT_NAME
from xlicm.sheets.stored_format import read_deal_sheet

_LITERALS = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]')  # in a number format
_PERCENT_SIGN = re.compile(r'" ?%"|\\%')  # the format that shows 50 as 50%
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+[0-9]+:[A-Z]+[0-9]+)"')
_HIDDEN_ROW = re.compile(rb'row(?=[^<>]* (?:hidden="(?:1|true)"|ht="0"))[^<>]*? r="([0-9]+)"')
_FORMULA = re.compile(rb"<(?:\w+:)?f\b")
_WORKSHEET = re.compile(rb"<((?:\w+:)?)worksheet\b")
_WIDEST_ROW = 20_000  # a spreadsheet has 16,384 columns, and may store empty cells in them all
_PADDED = re.compile("00+")  # the format that shows 7 as 007


class _Sheet(NamedTuple):
    rows: Sequence[Row]
    hidden_rows: list[int]


def read_workbook(content: bytes, sheet: str | None) -> Listing | Reading:
    with damage_refused(FileFault.DAMAGED_WORKBOOK), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about features that openpyxl would drop on saving
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            contents = _table_of_contents(archive)
            for name in archive.namelist():
                _check_cells(archive, name)
        # Asking openpyxl would load a long list's names once more.
        may_be_ours = sheet is None and FORMAT_NAME.encode() in contents
        if may_be_ours and (stored := read_deal_sheet(content)):
            return Reading(stored.deal, stored.locate, deal_sheet=content)
        rows, hidden_rows = _choose(_read_sheets(content, sheet))
    listing = read_table(rows)
    listing.rows_apart |= dict.fromkeys(hidden_rows, RowFault.HIDDEN)
    return listing


def _table_of_contents(archive: zipfile.ZipFile) -> bytes:
    # zipfile unpacks no more of a part than its stated size.
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise InputError(FileFault.UNPACKS_TOO_LARGE, limit=MAX_UNPACKED_BYTES / MEGABYTE)
    for name in archive.namelist():
        if name.endswith("workbook.xml"):
            return archive.read(name)
    raise InputError(FileFault.OTHER_ARCHIVE)


def _check_cells(archive: zipfile.ZipFile, name: str) -> None:
    """openpyxl builds a whole row before anyone can count it, so the bytes are counted first."""
    cells = in_one_row = 0
    with archive.open(name) as part:
        root = _WORKSHEET.search(piece := part.read(MEGABYTE))
        while root and piece:
            piece, end, _ = piece.partition(b"</" + root[1] + b"sheetData")
            found = piece.count(b"<" + root[1] + b"c")
            in_one_row = 0 if b"<" + root[1] + b"row" in piece else in_one_row + found
            check_limit("columns", in_one_row if in_one_row > _WIDEST_ROW else 0)
            check_limit("cells", cells := cells + found)
            piece = b"" if end else part.read(MEGABYTE)


def _read_sheets(content: bytes, wanted: str | None) -> dict[str, _Sheet]:
    sheets = openpyxl.load_workbook(io.BytesIO(content), read_only=True).worksheets
    visible = [sheet for sheet in sheets if sheet.sheet_state == "visible"]
    named = [sheet for sheet in sheets if wanted and sheet.title.lower() == wanted.lower()]
    if wanted is not None and not named:
        titles = _listed(sheet.title for sheet in visible)
        raise InputError(FileFault.NO_SUCH_SHEET, text=wanted, sheets=titles)
    return {sheet.title: _read_sheet(sheet, content) for sheet in named or visible}


def _read_sheet(sheet: Any, content: bytes) -> _Sheet:
    with sheet._get_source() as part:  # a read-only sheet lists no merged cells or hidden rows
        xml = part.read()
    cells: Iterable[Iterable[Any]] = _cells_by_row(sheet)
    if _FORMULA.search(xml):
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        pairs = zip(cells, _cells_by_row(book[sheet.title]), strict=True)
        cells = (map(_result, typed, stored) for typed, stored in pairs)
    may_be_struck = any(font.strike for font in sheet.parent._fonts)
    rows = [list(map(_text_or_struck if may_be_struck else _text, row)) for row in cells]
    _mark_merged(rows, [CellRange(found.decode()) for found in _MERGED.findall(xml)])
    return _Sheet(rows, list(map(int, _HIDDEN_ROW.findall(xml))))


def _mark_merged(rows: list[list[str]], ranges: list[CellRange]) -> None:
    """An amount merged over several rows may be for each or for all, so they are not blanks."""
    for merged in ranges:
        column = merged.min_col - 1
        top, *others = rows[merged.min_row - 1 : merged.max_row] or [[]]
        if any(map(notation_of, top[column : column + 1])):
            for row in others:
                row += [""] * (column + 1 - len(row))
                row[column] = f"merged, {merged.coord}"


def _result(typed: Any, stored: Any) -> Any:
    """A formula without a stored result stays as its text, so it is never taken for a blank."""
    return typed if stored.value is None and stored.data_type == "n" else stored


def _cells_by_row(sheet: Any) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # some programs state a range that leaves rows out
    count = 0
    for number, cells in enumerate(sheet.iter_rows(), 1):
        check_limit("rows", number)
        check_limit("cells", count := count + len(cells))
        yield cells


def _text(cell: Any) -> str:
    value = cell.value
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, int | float):
        return str(getattr(value, "text", value))  # an array formula or a date
    shown = cell.number_format
    if "%" in shown and "%" in _LITERALS.sub("", shown):
        return f"{value * 100:.13f}".rstrip("0").rstrip(".") + "%"
    if isinstance(value, int) or value.is_integer():
        value = str(int(value)).zfill(len(shown) if _PADDED.fullmatch(shown) else 0)
    return f"{value}%" if _PERCENT_SIGN.search(shown) else StoredNumber(value)


def _text_or_struck(cell: Any) -> str:
    """What is struck through is marked as a chat would, and is never read as an amount."""
    if not ((text := _text(cell)) and cell.font.strike):
        return text
    return f"{text}, struck through" if notation_of(text) else f"~~{text}~~"


def _choose(sheets: dict[str, _Sheet]) -> _Sheet:
    filled = [title for title, sheet in sheets.items() if any(map(any, sheet.rows))]
    choices = [title for title in filled if lists_chips(sheets[title].rows)] or filled
    if len(choices) != 1:
        fault = FileFault.SEVERAL_SHEETS if choices else FileFault.EMPTY
        raise InputError(fault, sheets=_listed(choices))
    return sheets[choices[0]]


def _listed(titles: Iterable[str]) -> str:
    return ", ".join(map(quote, titles))
