"""What the pages show."""

from dataclasses import replace
from io import BytesIO

import pytest
from openpyxl import load_workbook

from tests.support.deal_sheet import SINCE_DEAL, InEngine, without_results
from xlicm.deals import FIELDS, Deal, settle
from xlicm.deals.choices import LANGUAGES, METHOD_TERMS
from xlicm.functions import FUNCTIONS
from xlicm.sheets.words import PHRASES
from xlicm.sheets.workbook import build_deal_sheet
from xlicm.sheets.writer.engine import calculator


def lines(sheet, title, rows=80, columns=18):
    """Returns each row's cells that are not blank, without the lines to write on."""

    def words(row):
        return (cell.rstrip("_") if isinstance(cell, str) else cell for cell in row)

    page = sheet.page(title, rows, columns)
    return [[cell for cell in words(row) if cell not in (None, "")] for row in page]


# Worked out: 500 each is locked up, 400 splits 3:2, and so does the bounty pool.
FULL = Deal(
    names=["Player A", "", "Player B", "Player C"],
    stacks=[600, None, 400, None],
    finished=[None, None, None, 3],
    takes_seat=["yes", None, None, None],
    earlier_deal=[0, None, 70, 0],
    payouts=[1000, 500, 200],
    left_to_play=100,
    seats_paid=1,
    seat_value=800,
    bounty_pool=50,
    tip_rate=0.1,
    event="Main Event",
    venue="Room 2",
    date="2 January",
    time="23:40",
    level="1/2",
    currency="EUR",
    trophy="The winner",
    terms="No breaks.\nBlinds stay.",
    director="Floor 1",
)


def confirmed(deal):
    return replace(deal, confirmation=str(settle(deal).check_code))


def test_the_agreement_has_every_term_and_no_empty_seat(sheet):
    sheet.enter(confirmed(FULL))
    page = lines(sheet, "Agreement", columns=9)
    for line in (
        ["Deal agreement", f"Check code {settle(FULL).check_code}"],
        ["Main Event", "Room 2", "1/2"],
        ["2 January", "23:40", "EUR"],
        ["The winner"],
        ["No breaks.\nBlinds stay."],
        ["Tournament director", "Floor 1", "×"],
    ):
        assert line in page
    assert [line for line in page if line][-4:] == [
        ["Player A", 600, 740, 840, "800.00\npays in 60.00", 30, "×"],
        ["Player B", 400, 660, 760, 20, 70, "×"],
        ["Left to play for", 100],
        ["Total", 1000, 1500],
    ]
    for words in (
        "in place of the published prizes",
        "Prizes left by the earlier deal:   1)\u00a01,000.00   2)\u00a0500.00\n",
        "Method: ICM chop.",
        "Left for the winner: 100.00.",
        "Seats in the prizes: 1 × 800.00.",
        "Bounties: 50.00, split by chips.",
        "Tip taken off cash prizes: 10%.",
    ):
        assert words in page[8][0]


def test_playing_on_guarantees_only_the_last_prize(sheet):
    sheet.enter(Deal(stacks=[4, 3, 2, 1], payouts=[500, 300, 200], save=50, method="Play on"))
    page = lines(sheet, "Agreement", columns=9)
    assert "There is no chop" in page[8][0]
    assert "Published prizes:   1)\u00a0500.00" in page[8][0]
    assert "after the save:   1)\u00a0450.00   2)\u00a0300.00" in page[8][0]
    assert ["Player 1", 4, 50, 450, "×"] in page


@pytest.mark.parametrize("language", LANGUAGES.values())
def test_a_second_language_stands_beside_the_english(sheet, language):
    column = 1 + list(LANGUAGES.values()).index(language)
    sheet.enter(replace(FULL, language=language))
    page = str(lines(sheet, "Agreement", columns=9))
    for phrase in ("title", "opening_chop", "governs", "guaranteed", "rule_chips"):
        assert all(
            repr(PHRASES[phrase][at])[1:-1] in page.replace("\\'", "'") for at in (0, column)
        )
    sheet.enter(opening="Our own words.")
    opening = lines(sheet, "Agreement", columns=9)[8][0]
    assert opening.startswith("Our own words.\nThe second language is model-translated.")


def test_every_phrase_is_in_english_alone_or_in_every_language():
    assert {len(texts) for texts in PHRASES.values()} == {1, 1 + len(LANGUAGES)}


@pytest.mark.parametrize("title", ["Table", "Agreement", "Cashier", "Results"])
def test_a_page_is_a_draft_until_the_deal_is_ready(sheet, title):
    assert "DRAFT" not in str(lines(sheet, title))
    sheet.enter(total_chips=1)
    assert lines(sheet, title)[2][0].startswith("DRAFT")
    sheet.enter(total_chips=None, tip_rate=0.25)
    assert lines(sheet, title)[2][0].endswith(". The tip is over 20%. Confirm it on the Deal page.")


@pytest.mark.parametrize(
    ("field", "words", "fitting", "too_many"),
    [
        ("terms", "The clock stays paused until all have signed.\n", 12, 13),
        ("terms", "The clock stays paused until all have signed. ", 26, 27),
        ("terms", "奖金", 300, 301),
        ("terms", "x", 1, 32_767),
        ("trophy", "The winner takes the trophy. ", 10, 11),
        ("opening", "We agree. ", 60, 61),
    ],
)
def test_text_that_would_be_cut_keeps_the_agreement_a_draft(sheet, field, words, fitting, too_many):
    sheet.enter(**{field: words * fitting})
    assert sheet.status.startswith("READY")
    sheet.enter(**{field: words * too_many})
    assert sheet.status.startswith(f"NOT READY. Details page: {FIELDS[field].label} is too long")
    assert "too long for the Agreement" in lines(sheet, "Agreement")[2][0]
    assert sheet.column("FinalPay")


def test_the_cashier_takes_both_rates_from_the_prize_money_alone(sheet):
    # Worked out: 2.5% of 100.20 is 2.505, which rounds up; 24% is 24.048.
    deal = Deal(stacks=[1, 1], payouts=[100.2, 100.2], tip_rate=0.025, withholding_rate=0.24)
    sheet.enter(replace(deal, bounty_pool=1000))
    page = lines(sheet, "Cashier", columns=11)
    assert ["Player 1", 573.64, 100.2, 0, 0, 2.51, 24.05, 73.64, 500] in page
    assert ["Total", 1147.28, 200.4, 0, 0, 5.02, 48.1, 147.28, 1000] in page


def test_the_cashier_collects_for_a_seat(sheet):
    sheet.enter(FULL)
    assert sheet.cells("CashToPay")[:4] == [-30, None, 614, 180]
    assert lines(sheet, "Cashier", columns=10)[4][1:3] == [794, 30]


def test_the_cashier_shows_what_is_still_to_pay_once_it_has_been_played_for(sheet):
    # Worked out: 500 each is locked up and 300 splits 3:2. In 5s, a 2% tip leaves 665 of 680 and
    # 610 of 620. The winner's 200 makes 820, which leaves 805.
    deal = Deal(names=["A", "B", "C"], stacks=[600, 400, None], payouts=[1000, 500, 250])
    deal = replace(deal, left_to_play=200, tip_rate=0.02, cash_unit=5, finished=[None, None, 3])
    sheet.enter(deal)
    assert (sheet.column("CashToPay"), sheet.column(SINCE_DEAL)) == ([665, 610, 245], [])
    assert "Still to pay" not in str(lines(sheet, "Cashier"))
    sheet.enter(replace(deal, finished=[2, 1, 3]))
    assert [line[:3] for line in lines(sheet, "Cashier", columns=3)[6:11]] == [
        ["Player", "Cash to pay", "Still to pay, if paid at the deal"],
        ["Total", 1715, 195],
        ["A", 665, 0],
        ["B", 805, 195],
        ["C", 245],
    ]
    assert "leaves out the Bounty" not in lines(sheet, "Cashier")[5][0]
    sheet.enter(bounty_pool=100)
    assert sheet.column(SINCE_DEAL) == [0, 195]
    assert "leaves out the Bounty" in lines(sheet, "Cashier")[5][0]


def test_a_seat_won_after_a_save_was_paid_takes_the_save_back(sheet):
    # Worked out: the save makes the prizes 1,000, 200 and 100, and each player has had 100.
    deal = Deal(names=["A", "B", "C"], stacks=[3, 2, 1], payouts=[1100, 200], method="Play on")
    sheet.enter(replace(deal, save=100, seats_paid=1, seat_value=1000, finished=[1, 2, 3]))
    assert sheet.column(SINCE_DEAL) == [-100, 100, 0]


def test_the_results_are_in_finishing_order_and_balance(sheet):
    sheet.enter(replace(confirmed(FULL), finished=[2, None, 1, 3]))
    page = [line for line in lines(sheet, "Results", columns=9) if line]
    assert page[1] == ["The results balance."]
    assert page[3] == [1700, 50, 70, 1820, 0, 1820]
    assert page[-3:] == [
        [1, "Player B", 1000, 70, 660, 100, 20, 850],
        [2, "Player A", 500, 740, 30, 800, 770],
        [3, "Player C", 200, 200],
    ]


def test_the_table_lists_the_largest_stack_first(sheet):
    sheet.enter(replace(FULL, stacks=[400, None, 600, None]))
    page = [line for line in lines(sheet, "Table", columns=3) if line]
    assert page[-3:] == [["Player B", 740, 600], ["Player A", 660, 400], ["Left to play for", 100]]


def test_the_working_shows_one_players_chances_times_prizes(sheet):
    # A standard teaching example: 50%, 33.9% and 16.1% make 38.39.
    sheet.enter(Deal(names=["A", "B", "C"], stacks=[3000, 5000, 2000], payouts=[50, 30, 20]))
    undo = sheet.overtype("Working", "B4", "b")
    page = [line for line in lines(sheet, "Working", columns=4) if line]
    undo()
    assert ["ICM", pytest.approx(38.39, abs=5e-3)] in page
    published = [[1, 50, 0.5, 25], [2, 30, 0.339, 10.179], [3, 20, 0.161, 3.214]]
    assert page[-3:] == [pytest.approx(line, abs=5e-4) for line in published]


def test_the_working_gathers_the_lower_places_of_a_large_field():
    sheet = InEngine(build_deal_sheet(Deal(stacks=[1] * 40, payouts=[400] * 40), addin=True))
    page = lines(sheet, "Working", columns=4)
    assert ["Lower places", pytest.approx(100)] in page
    assert pytest.approx([30, 400, 1 / 40, 10]) in page


def test_every_money_column_totals_the_pool(sheet):
    sheet.enter(left_to_play=28_000, round_to=7, agreed=[120_000.01], method="even")
    (totals,) = (line for line in lines(sheet, "Deal") if "Total" in line)
    assert totals.count(558_700) == 6  # Pay, the pool and the four chops


def test_each_method_is_defined_on_the_deal_page(sheet):
    assert all(terms in str(lines(sheet, "Deal")) for terms in METHOD_TERMS.values())


def test_only_the_add_in_edition_has_help_for_the_functions(editions):
    assert [
        name for name, each in editions.items() if "Functions" in load_workbook(BytesIO(each), True)
    ] == ["addin"]


def test_help_has_every_function(editions):
    page = lines(InEngine(editions["addin"]), "Functions", rows=400)
    assert all([function.syntax] in page for function in FUNCTIONS.values())


def verdicts(engine):
    engine.evaluate_all()
    return [each for row in range(3, 2000) if (each := engine.get_value("Self-test", row, 1))]


def test_the_self_test_passes_every_example(editions):
    examples = sum(len(function.examples) for function in FUNCTIONS.values())
    assert verdicts(InEngine(editions["addin"]).engine) == ["PASS"] * (examples + 2)


def test_the_self_test_fails_without_the_functions(editions):
    engine = calculator(without_results(editions["addin"]), functions=())
    assert set(verdicts(engine)) == {"FAIL"}


def test_the_self_test_catches_one_wrong_function(editions, monkeypatch):
    right = FUNCTIONS["DEAL_CHOP"]
    wrong = replace(right, compute=lambda **arguments: right.compute(**arguments) + 0.01)
    monkeypatch.setitem(FUNCTIONS, "DEAL_CHOP", wrong)
    overall, *each = verdicts(InEngine(editions["addin"]).engine)
    assert (overall, each.count("FAIL")) == ("FAIL", len(right.examples))
