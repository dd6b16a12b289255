import datetime
import io
import random
import subprocess
import zipfile
from contextlib import suppress

import openpyxl
import pytest

from tests.readers.refusals import refused
from tests.support.system import soffice
from xlicm import InputError
from xlicm.readers import read_content

HEADER = ["Player", "Chips", "Payout"]
LIST = [HEADER, ["Player A", 600, 70.125], ["Player B", "1,400", 30]]


def workbook(formats=(), merged=None, hidden=None, **sheets):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    for address, number_format in dict(formats).items():
        sheet[address].number_format = number_format
    if merged:
        sheet.merge_cells(merged)
    if hidden:
        sheet.row_dimensions[hidden].hidden = True
    book.save(stream)
    return stream.getvalue()


def rewritten(content, change):
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(stream, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)))
    return stream.getvalue()


def test_a_stored_number_has_one_reading():
    deal = read_content(workbook(Counts=LIST)).deal
    assert (deal.stacks, deal.payouts) == ([600, 1400], [70.125, 30])


def test_a_stated_range_that_is_too_small_drops_nobody():
    content = rewritten(workbook(Counts=LIST), lambda part: part.replace(b"A1:C3", b"A1:C2"))
    assert read_content(content).deal.stacks == [600, 1400]


def test_names_stay_as_shown():
    rows = [HEADER, ["=1+1", 5, 9], [7, 4], ["007", 3], [3.125, 2]]
    deal = read_content(workbook({"A3": "000"}, Counts=rows)).deal
    assert deal.names == ["=1+1", "007", "007", "3.125"]


def test_percent_cells_are_percents():
    rows = [HEADER, ["Player A", 5, 0.665], ["Player B", 4, 0.335]]
    reading = read_content(workbook({"C2": "0.0%", "C3": "0%"}, Counts=rows))
    assert (reading.deal.payouts, reading.percent_payouts) == ([0.665, 0.335], True)


@pytest.mark.parametrize("shown", ['0"%"', "0\\%"])
def test_a_percent_sign_in_the_format_makes_percents(shown):
    rows = [HEADER, ["Player A", 5, 70], ["Player B", 4, 30]]
    reading = read_content(workbook({"C2": shown, "C3": shown}, Counts=rows))
    assert (reading.deal.payouts, reading.percent_payouts) == ([0.7, 0.3], True)


def test_a_prize_merged_over_two_rows_does_not_leave_one_unpaid():
    rows = [*LIST, ["Player C", 300]]
    with refused(r"row 4: the prize .*merged, C3:C4"):
        read_content(workbook(merged="C3:C4", Counts=rows))
    titled = workbook(merged="A1:C2", Counts=[["Main Event"], [], *LIST])
    assert read_content(titled).deal.stacks == [600, 1400]


def test_a_hidden_row_is_paid_only_if_the_user_counts_it():
    content = workbook(hidden=3, Counts=[*LIST, ["Player C", 300]])
    with refused("row 3 .'Player B'. is hidden"):
        read_content(content)
    assert read_content(content, players=3).deal.stacks == [600, 1400, 300]
    deal = read_content(content, players=2).deal
    assert (deal.stacks, deal.payouts) == ([600, 300], [70.125, 30])


def test_what_is_struck_through_is_never_paid():
    def struck(address):
        rows = [*LIST, ["C", 300, None, "late"]]
        book, stream = openpyxl.load_workbook(io.BytesIO(workbook(Counts=rows))), io.BytesIO()
        book.active[address].font = openpyxl.styles.Font(strike=True)
        book.save(stream)
        return stream.getvalue()

    with refused("row 4 .* marked as out"):
        read_content(struck("A4"))
    assert read_content(struck("A4"), players=2).deal.stacks == [600, 1400]
    with refused("row 3: the prize .*30, struck through"):
        read_content(struck("C3"))
    assert read_content(struck("D4")).deal.stacks == [600, 1400, 300]


def test_a_row_wider_than_any_spreadsheet_is_refused_before_it_is_built(monkeypatch):
    row = b"<row>" + b"<c><v>1</v></c>" * 200_000 + b"</row></sheetData>"
    content = rewritten(workbook(Counts=LIST), lambda part: part.replace(b"</sheetData>", row))
    monkeypatch.delattr(openpyxl, "load_workbook")
    with refused("more columns than the limit"):
        read_content(content)


def test_thousands_that_the_spreadsheet_took_for_decimals_are_refused():
    rows = [HEADER, ["Player A", "1.250.000", 70], ["Player B", 850, 30]]
    with refused(r"row 3: .* taken for decimals"):
        read_content(workbook(Counts=rows))


@pytest.mark.parametrize("cell", ["#N/A", True, datetime.date(2024, 3, 4), "=C2/2"])
def test_a_last_prize_that_is_no_number_is_never_a_blank(cell):
    with refused("row 3: the prize is the text"):
        read_content(workbook(Counts=[*LIST[:2], ["Player B", 400, cell]]))


def test_the_sheet_with_chips_is_found_or_asked_for():
    notes = [["Blinds", 500]]
    assert read_content(workbook(Notes=notes, Counts=LIST)).deal.stacks == [600, 1400]
    two_days = workbook(Friday=LIST, Saturday=LIST[:2])
    with refused("'Friday', 'Saturday'; name one with --sheet"):
        read_content(two_days)
    assert read_content(two_days, sheet="saturday").deal.stacks == [600]
    with refused("no sheet 'Sunday'"):
        read_content(two_days, sheet="Sunday")


@pytest.mark.host
def test_formulas_saved_by_libreoffice_give_their_results(tmp_path):
    rows = [
        HEADER,
        ["Player A", "=2*300", 70],
        ["Player B", 400, '=IF(1,"",0)'],
        ["Total", "=SUM(B2:B3)", "=SUM(C2:C3)"],
    ]
    (tmp_path / "list.xlsx").write_bytes(workbook(Counts=rows))
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    convert = ["--headless", "--convert-to", "xlsx", "--outdir", "saved", "list.xlsx"]
    subprocess.run([soffice(), profile, *convert], cwd=tmp_path, check=True, timeout=300)
    deal = read_content((tmp_path / "saved" / "list.xlsx").read_bytes()).deal
    assert (deal.stacks, deal.payouts) == ([600, 400], [70])


def test_only_input_errors_come_out_of_a_damaged_workbook():
    content, chance = workbook(Counts=LIST), random.Random(0)

    def scratch(part):
        start = chance.randrange(len(part))
        return part if chance.random() < 0.8 else part[:start] + b"9" + part[start + 1 :]

    with refused("is damaged"):
        read_content(content[: len(content) // 2])
    for _ in range(100):
        with suppress(InputError):
            read_content(rewritten(content, scratch))
