"""The examples and limits in docs/strategy.md."""

import re
from io import BytesIO

import pytest
from openpyxl import Workbook

from tests.support.system import ROOT
from xlicm.functions import FUNCTIONS
from xlicm.poker.counting import MAX_RANKINGS
from xlicm.poker.spot import MAX_MATCHUPS
from xlicm.sheets.writer.engine import calculator
from xlicm.strategy.risk import MAX_BUBBLE_FACTOR

MANUAL = (ROOT / "docs/strategy.md").read_text(encoding="utf-8")
COMBOS = {
    "AsKs": 1,
    "AK": 16,
    "AKs": 4,
    "AKo": 12,
    "QQ+": 18,
    "A2s+": 48,
    "Kd9d+": 4,
    "99-55": 30,
    "KTs-K7s": 16,
    "T9s-65s": 20,
    "As8s-As5s": 4,
    "Kx": 176,
    "Kxs": 44,
    "Kxo": 132,
    "Kx+": 368,
    "QQ+,AK": 34,
    "TT:0.5": 3,
    "TT:50%": 3,
    "Ax,A2:0": 176,
    "15%": 200,
    "5%-15%": 128,
    "random": 1326,
    "any two": 1326,
    "none": 0,
}


def test_the_ranges():
    table = MANUAL[MANUAL.index("| You type |") :].split("\n\n")[0]
    assert {typed: FUNCTIONS["POKER_COMBOS"](typed) for typed in re.findall("`(.+?)`", table)} == (
        COMBOS
    )


def test_the_formulas():
    rows = re.findall(r"\| `(=.+)` \| (.+) \|$", MANUAL, re.MULTILINE)
    assert len(rows) == 3
    book, content = Workbook(), BytesIO()
    for formula, _ in rows:
        book.active.append([formula])
    book.save(content)
    engine = calculator(content.getvalue())
    for row, (_, shown) in enumerate(rows, 1):
        assert f"{engine.evaluate_cell('Sheet', row, 1):.4f}" == shown


@pytest.mark.parametrize(
    ("hands", "share"),
    [(["JJ", "QQ+,AK"], 0.3619), (["AA", "KK", "QQ"], 0.6698), (["30%", "15%", "5%"], 0.2445)],
)
def test_equity_by_each_method(hands, share):
    assert FUNCTIONS["POKER_EQUITY"]([hands])[0][0] == pytest.approx(share, abs=5e-5)


def test_poker_range_shows_what_a_percent_holds():
    assert FUNCTIONS["POKER_RANGE"]("10%") == "66+, A8s+, KJs+, ATo+"


def test_a_percent_typed_as_a_whole_number_is_explained():
    assert FUNCTIONS["ICM_REASON"]("POKER_CALL_EV", 100, 50, 35) == (
        "equity is 35; type a fraction from 0 to 1, such as 0.25 or 25%."
    )


def test_the_ceiling_of_a_bubble_factor():
    assert f"ceiling of {MAX_BUBBLE_FACTOR:,}" in FUNCTIONS["ICM_BUBBLE_FACTORS"].details


@pytest.mark.parametrize(
    "words", [f" {MAX_MATCHUPS:,} match-ups", f" {MAX_RANKINGS:,} hands to rank"]
)
def test_the_limits(words):
    assert words in MANUAL
