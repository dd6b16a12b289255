"""The worksheet formulas against the Python logic, to the cent."""

import random
from collections import Counter
from dataclasses import replace
from io import BytesIO

import numpy as np
import openpyxl
import pytest

from tests.support.deal_sheet import InCalc, InEngine, assert_agrees_with_python, places_of
from tests.support.random_deals import random_deal, random_night
from xlicm.deals import Deal, settle
from xlicm.sheets.seating import MAX_SEATS, RACE_STACK_RATIO, SETS_SEATS
from xlicm.sheets.workbook import build_deal_sheet


def runs_the_race(sheet):
    return len(sheet.rows("Stacks")) > SETS_SEATS and "Self-test" not in sheet.titles


def _within_ratio(deal):
    least = max(filter(None, deal.stacks)) / RACE_STACK_RATIO
    stacks = [stack and max(stack, least) for stack in deal.stacks]
    return replace(deal, stacks=stacks)


def play(sheet, seeds):
    outcomes = Counter()
    for seed in seeds:
        deal = (random_night if seed % 2 else random_deal)(seed, len(sheet.rows("Stacks")))
        if runs_the_race(sheet):
            deal = _within_ratio(deal)
        sheet.enter(deal)
        outcomes[assert_agrees_with_python(sheet, deal)] += 1
    assert outcomes["ready"] + outcomes["confirm"] > len(seeds) / 3
    return outcomes.keys()


@pytest.mark.slow
def test_random_deals(sheet):
    assert play(sheet, range(150)) == {"ready", "confirm", "blocked", "refused"}


@pytest.mark.slow
@pytest.mark.parametrize("seats", [30, 50])
def test_random_deals_on_the_larger_sheets(seats):
    play(InEngine(build_deal_sheet(seats=seats)), range(400, 412))


@pytest.mark.host
def test_random_deals_in_libreoffice(edition, libreoffice):
    play(InCalc(edition, *libreoffice), range(300, 330))


@pytest.mark.parametrize(
    "deal",
    [
        Deal(stacks=[1, 1e9, 1, 1e9], payouts=[5e10, 3e10, 2e10], round_to=7),
        Deal(stacks=[1e-300, 3e-300, 2e-300], payouts=[50, 30, 20]),
        Deal(stacks=[1e300, 1e300, 1e201], payouts=[50, 30, 20]),
        Deal(stacks=[3, 2, 1], payouts=[0.01]),
        Deal(stacks=[3, 2, 1], payouts=[500], left_to_play=500),
        Deal(stacks=[3, 2, 1], payouts=[50, 30, 20], round_to=1000),
        Deal(stacks=[3, 2, 1], payouts=[33.3] * 3, prize_pool=100),
        Deal(stacks=[3, 2, 1], payouts=[50.005, 30.005, 0]),
        Deal(stacks=[4, 3, 2, 1], payouts=[100, 100, 100], save=75),
        Deal(stacks=[1e6, 10, 10, 10], payouts=[900, 10, 10, 10], agreed=[600, None, None, None]),
    ],
)
def test_extreme_deals(sheet, deal):
    sheet.enter(deal)
    if runs_the_race(sheet) and max(deal.stacks) > RACE_STACK_RATIO * min(deal.stacks):
        assert "past what this sheet works out exactly" in sheet.status
        sheet.assert_no_money()
    else:
        assert assert_agrees_with_python(sheet, deal) in ("ready", "confirm")


@pytest.mark.slow
def test_random_slips(sheet):
    """Tiny amounts and split chips, on both sides of each limit, give the same reason."""
    chance, outcomes = random.Random(1), Counter()
    for _ in range(80):
        players = chance.randint(2, 6)
        payouts = [20_000, 12_000, 8000][: chance.randint(1, 3)]
        stacks = [chance.choice([125, 300, 999, 1000, 60.5]) for _ in range(players)]
        adjustments = [chance.choice([None, None, 0, 0, 25, 999, 1000, 10.5, -5]) for _ in stacks]
        name = chance.choice(["left_to_play", "save", "bounty_pool", "guarantee"])
        amount = {name: chance.choice([None, 1.5, 20, 20.01, 200, 200.01])}
        deal = Deal(stacks=stacks, adjustments=adjustments, payouts=payouts, **amount)
        sheet.enter(deal)
        outcomes[outcome := assert_agrees_with_python(sheet, deal)] += 1
        if outcome == "confirm":
            first = settle(deal).unusual[0]
            assert first.worded(f"Player {(first.where.index or 0) + 1}") in sheet.status
    assert min(outcomes["ready"], outcomes["confirm"]) > 10


@pytest.mark.slow
def test_the_largest_sheet_stores_the_right_payments():
    stacks = np.random.default_rng(1).integers(1, 200, MAX_SEATS) * 1000
    ladder = [round(100_000 / place, 2) for place in range(1, 151)]
    deal = Deal(stacks=stacks, payouts=ladder, round_to=5, save=20)
    content = build_deal_sheet(deal)
    title, cells = places_of(content)["FinalPay"]
    stored = openpyxl.load_workbook(BytesIO(content), read_only=True, data_only=True)[title][cells]
    assert [cell.value for (cell,) in stored] == pytest.approx(settle(deal).pay, abs=1e-6)
