"""What is printed: whole numbers at any width, and names that stay names."""

import csv
import io
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.command import xlicm

NAMES = ["=1+1", "007", "[red]x[/red]", "Björn", "玩家一", "+A;=B", "@C", '-"D", E', "%s {0}"]
HOSTILE = "\x1b]0;title\x07\x9b2J\u202eA\tB\nC"


def listing(names):
    stream = io.StringIO()
    rows = [[name, 1_000_000 * at, 99_000_000 // at] for at, name in enumerate(names, 1)]
    csv.writer(stream).writerows([["Player", "Chips", "Payout"], *rows])
    return stream.getvalue()


def printed(*arguments, names=NAMES, **options):
    outcome = xlicm("deal", "-", *arguments, stdin=listing(names), **options)
    assert outcome.status == 0, outcome.err
    return outcome.out


@pytest.fixture(autouse=True)
def wide_terminal(monkeypatch):
    monkeypatch.setenv("COLUMNS", "500")


@pytest.mark.parametrize("width", [1, 26, 30, 40, 60, 80, 120])
def test_no_width_cuts_a_number_or_a_name(width, monkeypatch):
    def numbers(text):
        return sorted(re.findall(r"\d[\d,]*\.\d\d|\d+(?:,\d{3})+", text))

    whole = printed("--left-to-play", "1%")
    monkeypatch.setenv("COLUMNS", str(width))
    narrow = printed("--left-to-play", "1%")
    assert numbers(narrow) == numbers(whole)
    assert all(name in narrow for name in NAMES)
    assert max(map(len, narrow.splitlines())) <= max(width, 30)


def test_wide_characters_keep_the_columns_straight():
    lines = printed(names=["ABCDEF", "玩家一", "e\u0301e\u0301e\u0301xyz"]).splitlines()
    assert [len(line.rstrip("*!")) - len(lines[2].rstrip("*!")) for line in lines[3:5]] == [-3, 3]


def test_amounts_out_of_bounds_are_flagged():
    # https://unfairpoker.com/tournament-deals/: Chip-EV pays 5,500 / 3,500 / 1,000.
    text = xlicm("deal", "-", "--payouts", 5000, 3000, 2000, stdin="55\n35\n10").out
    assert re.search(r"5,500\.00\*.*\n.*3,500\.00 .*\n.*1,000\.00!", text)
    assert "* Above first prize (5,000).\n! Below last prize (2,000)." in text


def test_winning_what_is_left_to_play_for_can_be_flagged():
    # Worked out: 960 now, and 100 more for the winner, against a first prize of 1,000.
    text = "Name,Chips,Payout,Agreed\nA,600,1000,960\nB,400,500,"
    assert "1,060.00*" in xlicm("deal", "-", "--left-to-play", 100, stdin=text).out


@pytest.mark.parametrize("style", ["table", "csv", "json"])
def test_a_name_cannot_drive_the_terminal(style):
    assert printed("--format", style, names=[HOSTILE, "B"]).replace("\n", "").isprintable()


def test_json_names_are_unchanged():
    names = [*NAMES, HOSTILE]
    assert xlicm("deal", "-", "--format=json", stdin=listing(names)).column("name") == names


def test_csv_names_cannot_run_as_formulas():
    text = printed("--format", "csv").removeprefix("\ufeff")
    names = [row["name"] for row in csv.DictReader(io.StringIO(text))]
    assert names == [f"'{name}" if name[0] in "=+-@" else name for name in NAMES]
    assert '"\'+A;=B"' in text


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_names_survive_a_stream_in_a_narrow_encoding(encoding):
    assert printed(encoding=encoding) == printed()


def start(tmp_path, **streams):
    path = tmp_path / "field.csv"
    path.write_text(listing([f"Seat {seat}" for seat in range(3000)]))
    command = [sys.executable, "-m", "xlicm", "deal", path]
    return subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **streams)


def test_a_reader_that_stops_early_causes_no_complaint(tmp_path):
    with start(tmp_path, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith("Player")
        process.stdout.close()
        assert process.stderr.read() == ""


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_gets_one_line(tmp_path):
    with Path("/dev/full").open("w") as full, start(tmp_path, stdout=full) as process:
        assert (
            process.stderr.read() == "xlicm: Could not print the deal: No space left on device.\n"
        )
    assert process.returncode == 1


NEGOTIATED = """\
Player        Chips  Chip %   Chip-EV   Chip chop  ICM chop   ICM %      Even
--------  ---------  ------  ---------  ---------  --------  ------  --------
Player A    550,000   55.00  5,225.00*   3,925.00  3,732.26   40.07  3,166.67
Player B    350,000   35.00  3,325.00    3,225.00  3,341.67   35.17  3,166.67
Player C    100,000   10.00    950.00!   2,350.00  2,426.07   24.76  3,166.66
--------  ---------  ------  ---------  ---------  --------  ------  --------
Total     1,000,000  100.00  9,500.00    9,500.00  9,500.00  100.00  9,500.00

Player         Pay  If they win   Full ICM  Against ICM
--------  --------  -----------  ---------  -----------
Player A  3,625.00     4,125.00   4,007.26      -107.26
Player B  3,275.00     3,775.00   3,516.67       -66.67
Player C  2,600.00     3,100.00   2,476.07       173.93
--------  --------  -----------  ---------  -----------
Total     9,500.00               10,000.00         0.00

Pool: 10,000, from 5,000 / 3,000 / 2,000.
Pay: ICM chop, with 1 agreed amount, in units of 25. Check code 65514.
Left to play for: 500, taken off first prize. Full ICM and ICM % are before that.
* Above first prize (5,000).
! Below last prize (2,000).
Read 3 players with 1,000,000 chips.
"""


def test_a_negotiated_deal_continues_in_a_second_table_and_states_its_terms(monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    rows = "Player,Chips,Agreed\nPlayer A,550k,\nPlayer B,350k,\nPlayer C,100k,2600\n"
    options = "--payouts 5000 3000 2000 --left-to-play 5% --round-to 25"
    outcome = xlicm("deal", "-", *options.split(), stdin=rows)
    assert outcome.out + outcome.err == NEGOTIATED


def test_csv_has_the_columns_of_the_night_and_blanks_for_a_busted_player():
    rows = "Player,Chips,Payout,Bounty,Finished\nA,600,1000,150,\nB,400,500,75,\nC,,200,,3\n"
    options = "--bounties keep --tip 2% --cash-unit 5 --format csv"
    assert xlicm("deal", "-", *options.split(), stdin=rows).out.splitlines() == [
        "name,chips,chip_ev,chip_chop,icm,even,deal,"
        "published,played_for,tip,withholding,net,bounty,cash,total,place",
        '"A",600,900.00,800.00,800.00,750.00,800.00,,0.00,15.00,0.00,785.00,150.00,935.00,950.00,',
        '"B",400,600.00,700.00,700.00,750.00,700.00,,0.00,15.00,0.00,685.00,75.00,760.00,775.00,',
        '"C",0,,,,,,200.00,0.00,5.00,0.00,195.00,0.00,195.00,200.00,3',
    ]


def test_json_has_the_terms_of_the_deal_beside_the_players():
    options = "--payouts 50/30/20 --prize-pool 1000 --format json"
    document = xlicm("deal", "-", *options.split(), stdin="Player A 600\nPlayer B 400\n").json()
    assert [player["deal"] for player in document.pop("players")] == [420, 380]
    assert document == {
        "pool": 800,
        "left_to_play": 0,
        "method": "icm",
        "prizes": [500, 300],
        "check_code": 60248,
    }
