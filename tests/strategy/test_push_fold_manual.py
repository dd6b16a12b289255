"""The examples and limits in docs/push-fold.md."""

import re

import pytest

from tests.support.system import ROOT
from xlicm.cli.nash import nash
from xlicm.functions import FUNCTIONS
from xlicm.strategy.nash.look_ahead import MOST_HANDS_AHEAD, MOST_OTHERS
from xlicm.strategy.nash.spot import MAX_SEATS
from xlicm.strategy.pushfold import MAX_DEPTH, solve_push_fold

MANUAL = (ROOT / "docs/push-fold.md").read_text(encoding="utf-8")
ICM_NASH = FUNCTIONS["ICM_NASH"]


def rows_under(heading):
    table = MANUAL[MANUAL.index(heading) :].split("\n\n")[0].splitlines()[2:]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in table]


def test_the_first_example():
    shown = rows_under("| Seat | Already all-in | Share of hands |")
    solved = ICM_NASH([[900, 1400, 700]], [[65, 35]], 50, 100)
    assert [[float(seat), all_in, float(share[:-1]) / 100] for seat, all_in, share in shown] == [
        pytest.approx(row[:3], abs=0.01) for row in solved
    ]


def test_the_locked_ranges():
    assert '`{3,1,"88+,AQ+"}`' in MANUAL
    locked = [[1, "", "15%"], [3, 1, "88+,AQ+"], [3, "1 2", "none"]]
    solved = ICM_NASH([[900, 1400, 700]], [[65, 35]], 50, 100, *[None] * 5, locked)
    assert solved[0][2] == pytest.approx(0.15, abs=0.005)
    assert (solved[3][3], solved[5][3]) == ("88+, AQs+, AQo+", "none")


@pytest.mark.parametrize(
    ("hands", "percents"),
    [
        (0, [31.3, 67.9, 8.7, 11.7, 29.1, 1.8]),
        (1, [37.3, 56.0, 8.1, 17.5, 25.8, 1.8]),
        (2, [36.8, 75.0, 10.2, 11.1, 26.8, 2.1]),
    ],
)
def test_the_hands_ahead(hands, percents):
    """The small blind's open, which is second, swings around the whole tournament's 65.2%."""
    solved = ICM_NASH([[4500] * 3], [[50, 30, 20]], 300, 600, *[None] * 6, hands)
    assert percents == pytest.approx([100 * row[2] for row in solved], abs=0.7)
    assert hands > 1 or f" {percents[0]}% " in MANUAL


def test_the_gap_in_the_chart():
    """A printed chart gives T3s one largest stack, 7.7, and so hides that it folds at 7.6."""
    short, deep = (solve_push_fold([bb] * 2, [1], 1, 2, 0.5, 1).push[4, 11] for bb in (7.6, 7.7))
    assert short == 0
    assert deep > 0.5


def test_the_options_are_the_command_s():
    options = {each.opts[0] for each in nash.params} | {"--help", "--real-deals"}
    assert set(re.findall(r"--[a-z][a-z-]+", MANUAL)) <= options


@pytest.mark.parametrize(
    "words",
    [
        f"2 to {MAX_SEATS} seats",
        "be {} at two seats, {} at three, {} at four, and 1".format(*MOST_HANDS_AHEAD.values()),
        f"at most {MOST_OTHERS:,} `others`",
        f"most {MAX_DEPTH:,} big blinds",
    ],
)
def test_the_limits(words):
    assert words in " ".join(MANUAL.split())
