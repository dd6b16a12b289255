"""Figures that a spreadsheet has misread, in the sheet and in Python, beside ordinary ones."""

import pytest

from tests.support.deal_sheet import assert_agrees_with_python
from xlicm.deals import Deal, settle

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
