"""Figures that a spreadsheet has misread, in the sheet and in Python, beside ordinary ones."""

from dataclasses import replace

import pytest

from tests.support.deal_sheet import assert_agrees_with_python
from xlicm.deals import FIELDS, Deal, settle
from xlicm.deals.declaration import Kind

SPLIT = "The chips look split at their commas, with the last digits under Adjustment."


def pasted(*counts):
    """Returns the deal that a paste leaves when it is separated at commas too."""
    rows = [[*map(int, count.split(",")), None, None][:3] for count in counts]
    stacks, adjustments, agreed = zip(*rows, strict=True)
    payouts = [40_000, 24_000, 16_000, 10_000, 8000][: len(counts)]
    return Deal(stacks=stacks, adjustments=adjustments, agreed=agreed, payouts=payouts)


def assert_unusual(sheet, deal, reason):
    sheet.enter(deal)
    assert assert_agrees_with_python(sheet, deal) == "confirm"
    assert sheet.status.startswith(f"CONFIRM. {reason}")
    first = settle(deal).unusual[0]
    player = "" if first.where.index is None else deal.names[first.where.index]
    assert first.worded(player).startswith(reason)


def assert_ordinary(sheet, deal, caution=""):
    sheet.enter(deal)
    assert assert_agrees_with_python(sheet, deal) == "ready"
    assert sheet.status.partition("Check first. ")[2] == caution


@pytest.mark.parametrize(
    "counts",
    [
        ("125,000", "98,000"),
        ("125,000", "98,000", "61,000"),
        ("125,500", "98,000", "61,025", "900"),
        ("425,500", "310,000", "261,500", "9500", "8000"),
    ],
)
def test_chips_split_at_their_commas_must_be_confirmed(sheet, counts):
    assert_unusual(sheet, pasted(*counts), SPLIT)


def test_two_split_counts_of_three_are_pointed_out(sheet):
    assert_ordinary(sheet, pasted("125,500", "98,000", "900"), SPLIT)


@pytest.mark.parametrize(
    "counts", [("125,500", "98,000", "61,500"), ("1,250,000", "980,000", "610,000")]
)
def test_a_split_that_stops_the_deal_is_named_as_the_cause(sheet, counts):
    sheet.enter(pasted(*counts))
    assert sheet.status.startswith("NOT READY")
    assert sheet.status.endswith("undo it and separate by Tab alone.")


@pytest.mark.parametrize(
    ("stacks", "adjustments"),
    [
        ([500, 300], [100, None]),
        ([500, 300, 200], [100, None, None]),
        ([500, 300, 200], [None, 20, 10]),
        ([500, 300, 200], [0, 20, None]),
        ([500, 300, 200], [-200, 100, 100]),
        ([500, 300, 200, 100], [100, 100, None, None]),
        ([500, 300, 200, 100], [-300, 100, 100, 100]),
        ([5000, 3000, 2000, 1000], [100, 100, 0, None]),
        ([50.5, 30.5, 20, 10], [100, 100, 0, None]),
    ],
)
def test_small_stacks_can_be_adjusted(sheet, stacks, adjustments):
    assert_ordinary(sheet, Deal(stacks=stacks, adjustments=adjustments, payouts=[5000, 3000, 2000]))


THREE = Deal(names=["A", "B", "C"], stacks=[5e5, 3e5, 2e5], payouts=[20_000, 12_000, 8000])
BUILT = {"payouts": [], "entries": 137, "buy_in": 100}
SEATS = {"seats_paid": 1, "takes_seat": ["yes", None, None]}
# Each input as it was meant, what else its deal needs, and what Status says of a thousandth of it.
AMOUNTS = {
    "left_to_play": (1500, {}, "Left to play for is only 1.50"),
    "left_for_second": (1000, {"left_to_play": 2000}, "Left for second is only 1.00"),
    "left_for_third": (
        1000,
        {"left_to_play": 2000, "left_for_second": 1000},
        "Left for third is only 1.00",
    ),
    "save": (2500, {"payouts": [20_000, 12_000]}, "Save is only 2.50"),
    "seat_value": (20_000, SEATS, "Seat value is only 20.00"),
    "adjustments": ([None, None, -1500], {}, "Adjustment for C is only -1.50"),
    "agreed": ([None, None, 4000], {"payouts": [20_000]}, "Agreed amount for C is only 4.00"),
    "bounties": ([None, 2250, None], {}, "Bounty for B is only 2.25"),
    "bounty_pool": (75_000, {}, "Bounty pool is only 75.00"),
    "earlier_deal": ([90_000] * 3, {}, "Earlier deal for A is only 90.00"),
    "buy_in": (1100, BUILT | {"guarantee": 100_000}, "Buy-in is only 1.10"),
    "add_ons": (4500, BUILT, "Add-ons is only 4.50"),
    "guarantee": (15_000, BUILT, "Guarantee is only 15.00"),
    "min_cash": (2000, BUILT | {"buy_in": 1000}, "Lowest prize is only 2.00"),
}


@pytest.mark.parametrize("name", AMOUNTS)
def test_an_amount_that_lost_its_thousands_must_be_confirmed(sheet, name):
    meant, others, reason = AMOUNTS[name]
    read = [each and each / 1000 for each in meant] if isinstance(meant, list) else meant / 1000
    assert_ordinary(sheet, replace(THREE, **others | {name: meant}))
    assert_unusual(sheet, replace(THREE, **others | {name: read}), reason)


def test_every_other_amount_is_a_unit_or_sets_the_scale():
    money = {name for name, field in FIELDS.items() if field.kind is Kind.MONEY}
    units = {"round_to", "cash_unit", "ladder_unit"}
    assert money - AMOUNTS.keys() == units | {"payouts", "prize_pool", "first_prize"}


def test_an_earlier_deal_is_compared_with_the_others(sheet):
    deal = replace(THREE, payouts=[2000], earlier_deal=[119.5, 114_000, 101_000])
    assert_unusual(sheet, deal, "Earlier deal for A is only 119.50")


def test_the_prizes_page_says_so_before_there_is_a_deal(sheet):
    sheet.enter(Deal(stacks=[], **BUILT, guarantee=15))
    assert sheet.cells("PrizesStatus")[0].startswith("Check first. Guarantee is only 15.00")
    sheet.enter(guarantee=15_000)
    assert sheet.cells("PrizesStatus")[0].startswith("The deal uses this ladder")


@pytest.mark.parametrize(
    "changes",
    [
        {"adjustments": [None, 20, None]},
        {"left_to_play": 50, "bounties": [25, 25, 25]},
        {"bounty_pool": 250},
        {"payouts": [250_000, 130_000, 90_000], "adjustments": [-200, None, 500]},
        {"payouts": [5e7, 3e7, 2e7], "left_to_play": 1000},
        {"payouts": [60, 36, 24], "left_to_play": 1.5, "bounties": [0.25, 0.5, 1]},
        {"round_to": 1, "cash_unit": 1, "save": 0},
    ],
)
def test_small_amounts_are_ordinary(sheet, changes):
    assert_ordinary(sheet, replace(THREE, **changes))


@pytest.mark.parametrize(
    "changes", [{"payouts": [5, 3, 2]}, {"payouts": [50, 30, 20], "prize_pool": 10}]
)
def test_a_whole_ladder_that_may_have_lost_its_thousands_is_only_pointed_out(sheet, changes):
    caution = "The prizes total only 10.00. If you meant thousands, type them as 5000 or 5k."
    assert_ordinary(sheet, replace(THREE, left_to_play=0.5, **changes), caution)
