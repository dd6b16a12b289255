"""Each page prints on one sheet of A4 or Letter, with nothing cut off."""

from dataclasses import replace
from io import BytesIO

import openpyxl
import pytest

from tests.support.printing import page_texts, to_pdf
from xlicm.deals import FIELDS, Deal, settle
from xlicm.sheets.workbook import build_deal_sheet

PAPERS = {"A4": 9, "Letter": 1}

# It has every figure that the Agreement can list, in the longest second language.
BUSY = Deal(
    names=[f"Seat {seat}" for seat in range(10)],
    stacks=list(range(200_000, 100_000, -10_000)),
    adjustments=[1000, *[None] * 9],
    takes_seat=["yes", *[None] * 9],
    payouts=list(range(9_000_000, 0, -1_000_000)),
    left_to_play=30_000,
    left_for_second=20_000,
    left_for_third=10_000,
    save=1000,
    seats_paid=2,
    seat_value=25_000,
    bounty_pool=100_000,
    bounty_rule="keep",
    tip_rate=0.025,
    withholding_rate=0.24,
    cash_unit=1,
    round_to=5,
    language="de",
)


@pytest.mark.host
@pytest.mark.parametrize("players", [2, 10])
def test_long_names_and_eight_digit_prizes(players, tmp_path):
    deal = Deal(
        names=[f"Player {seat} with a double-barrelled name" for seat in range(players)],
        stacks=[900_000_000 // (seat + 1) for seat in range(players)],
        payouts=[99_999_999.99 - 9e6 * place for place in range(players)],
        bounty_pool=12_345_678,
        tip_rate=0.02,
        terms="The clock stays paused until all have signed. " * 14 + "The end.",
    )
    book = openpyxl.load_workbook(BytesIO(build_deal_sheet(deal)))
    for paper, size in PAPERS.items():
        for sheet in book:
            sheet.page_setup.paperSize = size
        book.save(tmp_path / f"{paper}.xlsx")
    for pdf in to_pdf(tmp_path, *(f"{paper}.xlsx" for paper in PAPERS)):
        pages = page_texts(pdf)
        footers = [page.split()[-1] for page in pages]
        assert footers == [sheet.title for sheet in book if sheet.sheet_state == "visible"]
        assert "##" not in "".join(pages)
        assert "The end." in " ".join(pages[2].split())
        for page in pages[:4]:
            assert all(f"{amount:,.2f}" in page for amount in settle(deal).pay)


@pytest.mark.host
def test_the_longest_terms_that_are_ready_print_whole(tmp_path):
    names = []
    for style, words in enumerate(["all may rest at ten ", "WHOEVER WOULD MOVE, 30,000 "]):
        texts = {}
        for field in ("opening", "trophy", "terms"):
            end = f" {field}End"
            texts[field] = (words * 100)[: FIELDS[field].most_letters - len(end)] + end
        names.append(f"{style}.xlsx")
        (tmp_path / names[-1]).write_bytes(build_deal_sheet(replace(BUSY, **texts)))
    for pdf in to_pdf(tmp_path, *names):
        agreement = "".join(page_texts(pdf)[2].split())
        assert all(
            words in agreement
            for words in (
                "readytosign",
                "openingEnd",
                "Auszahlungseinheit:1.00.",
                "trophyEnd",
                "termsEnd",
            )
        )


@pytest.mark.host
def test_empty_seats_do_not_print(tmp_path):
    deal = Deal(names=[f"Seat {seat}" for seat in range(14)], stacks=[1] * 14, payouts=[1400])
    (tmp_path / "thirty.xlsx").write_bytes(build_deal_sheet(deal, seats=30))
    (pdf,) = to_pdf(tmp_path, "thirty.xlsx")
    table, terms, signatures, cashier, results = page_texts(pdf)[1:6]
    assert (terms.count("×"), signatures.count("×")) == (1, 14)
    for page in (table, signatures, cashier, results):
        below_the_players = page.partition("Seat 13")[2].splitlines()[1:]
        assert len([line for line in below_the_players if line.strip()]) <= 3  # total and footer
