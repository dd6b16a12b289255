"""READY must mean right: deals that nobody meant, and sheets whose cells cannot be believed."""

from dataclasses import replace
from io import BytesIO

import openpyxl
import pytest

from tests.support.deal_sheet import InEngine, assert_agrees_with_python
from xlicm.deals import Deal, settle

FOUR = Deal(
    names=["A", "B", "C", "D"],
    stacks=[400_000, 300_000, 200_000, 100_000],
    payouts=[10_000, 6_000, 4_000, 2_500],
)
UPSIDE_DOWN = {"names": FOUR.names[::-1], "stacks": FOUR.stacks[::-1]}


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"agreed": [7500], **UPSIDE_DOWN}, "D is paid more than a player with more chips."),
        ({"agreed": [7500], "stacks": [1e5, 3e5, 2e5, 4e5]}, "A is paid more than a player with"),
        ({"stacks": [400_000, 300_000, 200_000, 100]}, "D has only 100 chips"),
        ({"stacks": [400_000, 300, 200_000, 100_000]}, "B has only 300 chips"),
        ({"agreed": [5.5]}, "A is paid less than the last prize (2,500.00)."),
        ({"agreed": [500]}, "A is paid less than the last prize (2,500.00)."),
        ({"agreed": [10_001]}, "A is paid more than first prize (10,000.00)."),
        ({"payouts": [10_000, 6_000, 4_000, 2.5]}, "A prize is a thousandth of the one above it"),
        ({"tip_rate": 0.3}, "The tip is over 20%."),
    ],
)
def test_an_unusual_deal_waits_for_its_check_code(sheet, changes, reason):
    sheet.enter(replace(FOUR, **changes))
    (code,) = sheet.column("CheckCode")
    assert sheet.status.startswith(f"CONFIRM. {reason}")
    assert sheet.status.endswith(f"type {code:.0f} under Confirmation.")
    sheet.enter(confirmation=code + 1)
    assert sheet.status.startswith("CONFIRM")
    sheet.enter(confirmation=code)
    assert sheet.status.startswith("READY")
    sheet.enter(payouts=[10_000, 6_001, *changes.get("payouts", FOUR.payouts)[2:]])
    assert sheet.status.startswith("CONFIRM")


def test_new_players_with_the_examples_prizes_must_be_confirmed(sheet):
    sheet.enter(names=FOUR.names, stacks=FOUR.stacks)
    assert sheet.status.startswith("CONFIRM. Row 8 still has a figure from the example.")


def test_later_places_keep_the_code_and_are_pointed_out(sheet):
    deal = replace(FOUR, left_to_play=500, tip_rate=0.25)
    sheet.enter(replace(deal, confirmation=str(settle(deal).check_code), finished=[2, 1, 3, 4]))
    assert sheet.status.startswith("READY")
    assert "The places on Extras add 500.00" in sheet.page("Cashier", 3, 1)[2][0]


def test_status_names_who_was_negotiated_for(sheet):
    sheet.enter(replace(FOUR, adjustments=[None, 100, -50, None]))
    assert "ICM chop, negotiated for B and 1 more." in sheet.status


def test_what_goes_by_name_follows_a_sort(sheet):
    sheet.enter(replace(FOUR, bounties=[500, None, None, None], bounty_rule="keep"))
    sheet.enter(**UPSIDE_DOWN)
    assert sheet.column("Bounties") == [0, 0, 0, 500]


def test_a_second_count_notices_a_sort(sheet):
    sheet.enter(replace(FOUR, second_counts=FOUR.stacks, **UPSIDE_DOWN))
    assert "(D): Second count (400,000) differs" in sheet.status


@pytest.mark.parametrize(
    "deal",
    [
        Deal(stacks=[600e3, 230e3, 25e3, 15e3], payouts=[990, 660, 445, 330], round_to=100),
        replace(FOUR, agreed=[16_000, None, None, None]),
    ],
)
def test_neither_rounding_nor_absorbing_reverses_the_order(sheet, deal):
    sheet.enter(deal)
    assert sheet.column("FinalPay") == sorted(sheet.column("FinalPay"), reverse=True)
    assert_agrees_with_python(sheet, deal)


@pytest.mark.parametrize(
    ("title", "address"),
    [
        *[("Deal", "A8"), ("Deal", "A15"), ("Deal", "M9"), ("Deal", "F4"), ("Table", "B5")],
        *[("Agreement", "A18"), ("Agreement", "C18"), ("Cashier", "B9"), ("Results", "I9")],
        ("Cashier", "C9"),
    ],
)
def test_an_overtyped_result_is_never_ready(sheet, title, address):
    undo = sheet.overtype(title, address, 137_145.21)
    status = sheet.status
    undo()
    assert status.startswith("NOT READY. A result was typed over")


def test_what_is_pasted_into_the_gap_is_noticed(sheet):
    undo = sheet.overtype("Deal", "G8", 5000)
    status = sheet.status
    undo()
    assert "narrow gap" in status


@pytest.mark.slow
def test_a_frozen_step_gives_the_right_payments_or_is_not_ready(editions):
    """Apple Numbers keeps the stored value of a formula whose function it lacks."""
    example = openpyxl.load_workbook(BytesIO(editions["plain"]), data_only=True)["Steps"]
    deal = replace(FOUR, left_to_play=500, round_to=25)
    # A frozen step of the rounding can still hand one unit to the wrong player.
    right = pytest.approx(settle(deal).pay.tolist(), abs=25)
    sheet = InEngine(editions["plain"])
    sheet.enter(deal)
    inputs = [[cell] for cell in example["B"][5:]] + [cells[5:15] for cells in example.iter_cols(4)]
    misled = set()
    for cells in inputs:
        if all(sheet.engine.get_value("Steps", c.row, c.column) == (c.value or "") for c in cells):
            continue
        undos = [
            sheet.overtype("Steps", c.coordinate, "" if c.value is None else c.value, False)
            for c in cells
        ]
        sheet.engine.evaluate_all()
        if str(sheet.status).startswith("READY") and sheet.column("FinalPay") != right:
            first = cells[0]
            misled.add(
                (example.cell(5, first.column) if len(cells) > 1 else first.offset(0, -1)).value
            )
        for undo in undos:
            undo()
        sheet.engine.evaluate_all()
    assert not misled, sorted(misled)
