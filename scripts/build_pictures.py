"""Redraws the deal sheet in docs/images, with LibreOffice and ImageMagick.

python -m scripts.build_pictures
"""

import datetime
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

from openpyxl.worksheet.page import PageMargins

from tests.support.printing import to_pdf
from tests.support.recipes import read_recipe
from xlicm.sheets.seating import EXAMPLE, seat
from xlicm.sheets.workbook import lay_out
from xlicm.sheets.writer.results import with_results

FOLDER = Path(__file__).parents[1] / "docs" / "images"
DETAILS = {"event": "Sunday Main", "date": datetime.date(2027, 1, 3), "currency": "EUR"}
MALTA = replace(EXAMPLE, left_to_play=28_000, round_to=100)
SATELLITE = replace(read_recipe("A satellite")[0], **DETAILS)
NIGHT = replace(read_recipe("A night from 137 entries")[0], **DETAILS)
# Each page's deal, the last cell to show, and the picture's width in pixels.
PICTURES = {
    "Deal": (MALTA, "O20", 1500),
    "Table": (MALTA, "C10", 420),
    "Agreement": (replace(SATELLITE, language="es"), "I25", 760),
    "Cashier": (SATELLITE, "K15", 1000),
    "Results": (NIGHT, "I14", 900),
    "Prizes": (NIGHT, None, 480),
}


def draw(title: str, folder: Path) -> None:
    deal, last_cell, width = PICTURES[title]
    book = lay_out(seat(deal, None, None))
    sheet = book[title]
    for other in book:
        other.sheet_state = "visible" if other is sheet else "hidden"
        other.print_area = other.print_area if other is sheet else None
    book.active = sheet
    if last_cell:
        sheet.print_area = f"A1:{last_cell}"
    sheet.page_margins = PageMargins(0, 0, 0, 0, 0, 0)
    sheet.oddFooter.left.text = sheet.oddFooter.right.text = None
    (folder / "page.xlsx").write_bytes(with_results(book))
    (pdf,) = to_pdf(folder, "page.xlsx")
    subprocess.run(
        ["pdftoppm", "-png", "-r", "300", "-singlefile", pdf, folder / "page"], check=True
    )
    trimmed = ["-trim", "-resize", str(width), "+dither", "-colors", "128", "-strip"]
    subprocess.run(
        ["convert", folder / "page.png", *trimmed, FOLDER / f"{title.lower()}.png"], check=True
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for page in PICTURES:
            draw(page, Path(scratch))
