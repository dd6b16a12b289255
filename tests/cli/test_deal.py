"""`xlicm deal` from arguments to figures, refusals and files."""

import json
from pathlib import Path

import pytest

from tests.support.command import xlicm
from tests.support.system import ROOT
from xlicm.deals import Deal
from xlicm.readers import read_file
from xlicm.sheets.workbook import build_deal_sheet

SAMPLES = Path(__file__).parents[1] / "readers" / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
REFUSALS = {
    "unquoted-commas.csv": "row 2 has more fields than the header",
    "upside-down.csv": "row 3: second prize (5,100) is above the prize before it (3,400)",
    "missing-stack.csv": "row 3: the chip count of Björn is missing",
}
HEADS_UP = "Player,Chips,Payout\nPlayer A,600,1000\nPlayer B,400,500\n"
CHIPS = "Player,Chips\nPlayer A,600\nPlayer B,400\n"


def deal(*arguments, stdin=HEADS_UP):
    return xlicm("deal", "-", "--format", "json", *arguments, stdin=stdin)


@pytest.mark.parametrize("name", EXPECTED)
def test_samples(name):
    expected = EXPECTED[name]
    outcome = xlicm("deal", SAMPLES / name, *expected.get("args", []), "--format", "json")
    if "refused" in expected:
        assert REFUSALS[name] in outcome.refusal()
        return
    assert outcome.column("name") == expected["names"]
    assert outcome.column("chips") == expected["chips"]
    assert outcome.json()["prizes"] == expected["payouts"]


def test_json_has_every_method():
    # Worked out: 500 each is locked up, and the other 500 splits 3:2.
    figures = deal().json()
    assert (figures["pool"], figures["left_to_play"]) == (1500, 0)
    assert figures["players"][0] == {
        "name": "Player A",
        "chips": 600,
        "icm": 800,
        "chip_ev": 900,
        "chip_chop": 800,
        "even": 750,
        "deal": 800,
    }


@pytest.mark.parametrize(
    ("arguments", "pay"),
    [
        ("--method Chip-EV", [900, 600]),
        ("--left-to-play $100", [740, 660]),
        ("--left-to-play 10%", [710, 640]),
        ("--left-to-play 100 --round-to 25", [750, 650]),
        ("--payouts 1k --save 100", [580, 420]),
        ("--payouts 2,000 1,000 750", [1600, 1400]),
        ("--payouts=2000 1000", [1600, 1400]),
        ("--payouts 2.000 1.000 --decimal-mark comma", [1600, 1400]),
        *(
            (f"--payouts {ladder} --prize-pool 1,000", [420, 380])
            for ladder in [
                "50 30 20",
                "50% 30% 20%",
                ".5 .3 .2",
                "50/30/20",
                "50,30,20",
                "50, 30, 20",
            ]
        ),
    ],
)
def test_options(arguments, pay):
    # Each worked out as above.
    assert deal(*arguments.split()).column("deal") == pay


def test_the_file_may_follow_the_payouts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("counts", "9 left.csv"):
        Path(name).write_text(CHIPS)
        outcome = xlicm("deal", "--format=json", "--payouts", "1000", "500", name)
        assert outcome.column("deal") == [800, 700]


@pytest.mark.parametrize(
    "text",
    [
        "Chips;Payout %\n600;50\n400;30\n;20",
        "Name;Chips;Payout\nA;600;50%\nB;400;30%\n;;20%\nTotal;1000;100%",
    ],
)
def test_a_percent_ladder_in_a_file(text):
    assert deal("--prize-pool", "1000", stdin=text).column("deal") == [420, 380]
    assert "add the money that they share as --prize-pool" in deal(stdin=text).refusal()


def test_the_prizes_may_come_from_another_file(tmp_path):
    structure = {"name": "Daily", "prizes": {"1": 1000, "2": 500, "4": 100}}
    hrc = tmp_path / "payouts.json"
    hrc.write_text(json.dumps({"name": "/", "folders": [], "structures": [structure]}))
    assert deal("--payouts-from", hrc, stdin=CHIPS).column("deal") == [800, 700]
    built = tmp_path / "ladder.csv"
    built.write_text(xlicm("payouts", "--pool", "1000", "--places", "3", "--format", "csv").out)
    assert deal("--payouts-from", built, stdin=CHIPS).json()["prizes"] == [500, 300]


def test_a_whole_night_from_columns_and_options():
    # Worked out: 500 each is locked up, and with 100 held back the last 400 splits 3:2.
    night = """Player,Chips,Payout,Adjustment,Bounty,Takes seat,Earlier deal,Finished
A,600,1000,+10,100,yes,,2
B,400,500,,50,,70,1
C,,200,,,,,3
"""
    options = "--left-to-play 100 --seats-paid 1 --seat-value 800 --bounties keep --tip 10%"
    outcome = deal(*options.split(), stdin=night)
    assert outcome.column("deal") == [750, 650, None]
    assert outcome.column("seat") == [800, 0, 0]
    assert outcome.column("cash") == [50, 725, 180]
    assert (outcome.column("place"), outcome.column("total")) == ([2, 1, 3], [850, 870, 200])
    for style in ("table", "csv"):
        assert "725.00" in xlicm("deal", "-", *options.split(), "--format", style, stdin=night).out


def test_an_unusual_deal_is_worked_out_and_pointed_out():
    outcome = deal(stdin="Player,Chips,Payout,Agreed\nA,600,1000,\nB,400,500,900\n")
    assert outcome.column("deal") == [600, 900]
    assert "cash for Player A is not a whole" in deal("--cash-unit", 25, "--withholding", "24%").err
    assert "Unusual: B is paid more than a player with more chips." in outcome.err


def test_the_malta_deal_is_refused_until_it_adds_up():
    # As reported at https://www.assopoker.com/?p=53987, the amounts are 358 short.
    header, *rows = (ROOT / "examples" / "malta.csv").read_text().splitlines()

    def agree(*amounts):
        lines = [f"{header},Agreed", *(f"{a},{b}" for a, b in zip(rows, amounts, strict=True))]
        return deal("--left-to-play", "28k", stdin="\n".join(lines))

    assert "358.00 short of the pool" in agree(119585, 114207, 101200, 97675, 97675).refusal()
    assert agree("", 114207, 101200, 97675, 97675).column("deal")[0] == 119585 + 358


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--left-to-play 600", "--left-to-play (600.00) is too large"),
        ("--left-to-play 150%", "--left-to-play cannot be above 100%"),
        ("--left-to-play lots", "--left-to-play is the text 'lots'"),
        ("--left-to-play=", "--left-to-play is blank"),
        ("--round-to 0.001", "--round-to (0.001) has a fraction of a cent"),
        ("--save 5%", "--save takes an amount of money"),
        ("--save -5", "--save is negative"),
        ("--method nash", "--method is 'nash'; choose one of icm,"),
        ("--prize-pool 1000", "standard input: The prizes total 1,500% of the prize pool"),
        ("--payouts 300 500", "--payouts: second prize (500) is above the prize before it (300)"),
        ("--payouts 500 -300", "--payouts: second prize is negative"),
        ("--payouts 500 3OO", "--payouts: second prize is the text '3OO'"),
        ("--payouts 60% 40%", "--prize-pool"),
        ("--payouts 90% 80% 70% --prize-pool 100", "total 240%"),
        ("--payouts 500,300,200", "could be one prize or 3"),
        ("--payouts 12.500 7.800", "write 12500 or 12.50. Or add --decimal-mark"),
        ("--payouts --force", "--payouts needs the prizes"),
        ("--players " + "9" * 400, "--players"),
        ("--sheet Counts", "is not a workbook"),
        ("--format xml", "See xlicm deal --help."),
        ("--payout 5", "--payouts"),
    ],
)
def test_a_bad_option_is_named(arguments, words):
    assert words in deal(*arguments.split()).refusal()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (CHIPS, "has no prizes; add a Payout column, or give them as --payouts"),
        (HEADS_UP.replace("400", "0"), "row 3: the chip count of Player B is 0"),
        (HEADS_UP.replace("400", "-400"), "row 3: the chip count of Player B is negative"),
        (HEADS_UP + "Chip,,", "row 4: the chip count of Chip is missing"),
        (HEADS_UP + "Total,1000,\nPlayer C,,", "row 5: the chip count of Player C is missing"),
        ("\n\n" + HEADS_UP.replace("1000", ""), "row 4: first prize is blank"),
        (
            "Chips,Place,Payout\n5,1-10,60\n4,11-12,70",
            "row 3: 11th prize (70) is above the prize before it (60)",
        ),
        ("Name,Chips,Payout,Agreed\nA,5,9,20\nB,4,1,", "row 3: the payment of B would be negative"),
        ("Name,Chips,Payout,Agreed\nA,5,9,\n,,1,1", "row 3: the agreed amount is beside an empty"),
        ("Name,Chips,Recount,Payout\nA,5,5,9\nB,4,3,1", "row 3: the second count of B (3) differs"),
        (
            'Name,Chips,Payout\n"A\n\x1b[2J",,9\nB,4,1' + "\nC,3," * 20,
            r"row 2: the chip count of A\n\x1b[2J is",
        ),
    ],
)
def test_a_bad_entry_is_named_by_its_row(text, words):
    assert words in deal(stdin=text).refusal()


def test_output_is_a_sheet_that_reads_back(tmp_path):
    path = tmp_path / "deal.xlsx"
    options = ["--method", "chip-chop", "--left-to-play", "5%", "--round-to", "25"]
    written = xlicm("deal", SAMPLES / "formula-name.csv", *options, "--format=json", "-o", path)
    assert str(path) in written.err
    assert xlicm("deal", path, "--format=json").json() == written.json()
    assert xlicm("deal", "-", "--format=json", stdin=path.read_bytes()).json() == written.json()


@pytest.fixture(scope="module")
def filled_sheet():
    entered = Deal(
        names=["Player A", "", "Player B"],
        stacks=[600, None, 400],
        payouts=[60, 40],
        prize_pool=1000,
        left_to_play_percent=0.1,
        bounty_pool=50,
        tip_rate=0.02,
        event="Main Event",
    )
    return build_deal_sheet(entered, seats=10, addin=False)


def test_a_sheet_gives_bounties_and_cashier_figures(filled_sheet):
    # Worked out: 400 each is locked up, and with 100 held back the last 100 splits 3:2.
    outcome = deal(stdin=filled_sheet)
    assert outcome.column("deal") == [460, 440]
    assert outcome.column("bounty") == [30, 20]
    assert outcome.column("net") == [450.8, 431.2]
    printed = xlicm("deal", "-", stdin=filled_sheet).out
    assert all(word in printed for word in ("Bounty", "Tip", "Withholding", "Net", "450.80"))


def test_options_override_a_sheet_and_the_rest_is_carried(filled_sheet, tmp_path):
    path = tmp_path / "next.xlsx"
    outcome = deal(
        "--payouts", "1000", "500", "--left-to-play", "100", "-o", path, stdin=filled_sheet
    )
    assert outcome.column("deal") == [740, 660]
    carried = read_file(str(path)).deal
    assert (carried.left_to_play, carried.left_to_play_percent, carried.prize_pool) == (
        100,
        None,
        None,
    )
    assert (carried.event, carried.bounty_pool, carried.tip_rate) == ("Main Event", 50, 0.02)


def test_an_option_of_zero_clears_a_sheets_money_left_to_play_for(filled_sheet, tmp_path):
    kept = deal(stdin=filled_sheet)
    assert kept.column("if_they_win") == [560, 540]
    assert kept.column("icm_before_hold_back") == [520, 480]
    cleared = deal("--left-to-play", "0", "-o", tmp_path / "next.xlsx", stdin=filled_sheet)
    assert cleared.column("deal") == [520, 480]
    assert "if_they_win" not in cleared.json()["players"][0]
    assert "with 10 seats. It opens with nothing installed." in cleared.err


def test_percents_at_the_edge_of_the_tolerance_keep_a_sheets_prize_pool(filled_sheet):
    # These total 100.1, and their float sum is just above it. 1,000 × 67.9 / 100.1 is left.
    options = ["--payouts", "35.7", "32.2", "32.2", "--left-to-play", "0"]
    assert sum(deal(*options, stdin=filled_sheet).column("deal")) == pytest.approx(678.32)


def test_a_sheets_own_input_is_named_by_its_cell(filled_sheet):
    assert "Deal!L4: " in deal("--payouts", "500", "500", stdin=filled_sheet).refusal()


def test_a_refusal_writes_nothing_and_only_force_overwrites(tmp_path):
    path = tmp_path / "deal.xlsx"
    deal("-o", path, stdin=CHIPS).refusal()
    assert list(tmp_path.iterdir()) == []
    path.write_text("the signed deal")
    assert "--force" in deal("-o", path, stdin="").refusal()  # before the input is looked at
    assert "must end in .xlsx" in deal("-o", tmp_path / "deal.pdf", stdin="").refusal()
    deal("-o", path, "--force", stdin=CHIPS).refusal()
    assert path.read_text() == "the signed deal"
    assert deal("-o", path, "--force").status == 0
    assert read_file(str(path)).deal.stacks == [600, 400]
