import pytest

from tests.support.command import xlicm
from xlicm.udfs import PAYOUT_LADDER


def payouts(options):
    return xlicm("payouts", *options.split())


def test_json_has_the_pool_the_bands_and_the_prizes_of_the_sheet_function():
    result = payouts(
        "--entries 157 --buy-in 54k --staff-rate 3% --guarantee 10m --format json"
    ).json()
    money = [result[key] for key in ("collected", "staff", "overlay", "pool", "places")]
    assert money == [8_478_000, 254_340, 1_776_340, 10_000_000, 24]
    assert result["prizes"] == [prize for (prize,) in PAYOUT_LADDER(10_000_000, 24)]
    assert result["bands"][9] == {"first_place": 10, "last_place": 12, "prize": result["prizes"][9]}


def test_the_table_has_a_line_for_each_band_and_says_where_the_pool_is_from():
    lines = payouts("--entries 137 --buy-in 100 --staff-rate 3% --guarantee 15k").out.splitlines()
    assert lines[0] == "Place  Prize  % each  Players  In all"
    assert lines[2] == "1      3,800   25.33        1   3,800"
    assert lines[10:] == [
        "9        380    2.53        1     380",
        "10-12    300    2.00        3     900",
        "13-15    250    1.67        3     750",
        "16-18    220    1.47        3     660",
        "19-21    200    1.33        3     600",
        "-----  -----  ------  -------  ------",
        "Total                      21  15,000",
        "",
        "Pool: 15,000, from 13,700 collected less 411 for the staff.",
        "Overlay: the house adds 1,711 to meet the guarantee.",
    ]


@pytest.mark.parametrize(
    ("ends", "prizes"),
    [((150,), [850, 520, 360, 270, 200, 150]), ((None, 1000, 25), [1000, 450, 300, 225, 200, 175])],
)
def test_the_sheet_function_takes_either_end_alone(ends, prizes):
    assert PAYOUT_LADDER(2350, 6, *ends) == [[prize] for prize in prizes]


def test_a_refusal_names_the_nearest_amount_in_the_unit():
    refusal = payouts("--pool 5000 --places 9 --min-cash 600 --unit 25").refusal()
    assert "the most it can be is 550.00." in refusal


def test_every_option_reaches_the_ladder():
    options = "--entries 20 --buy-in 90 --add-ons 230 --places 3 --min-cash 400 --first-prize 1,000"
    assert payouts(f"{options} --unit 100 --format json").json()["prizes"] == [1030, 600, 400]


@pytest.mark.parametrize("style", ["table", "csv"])
def test_an_overlay_is_shown(style):
    outcome = payouts(f"--entries 9 --buy-in 100 --guarantee 1000 --format {style}")
    assert "the house adds 100 " in (outcome.out if style == "table" else outcome.err)


def test_a_deal_reads_the_csv_with_players_typed_beside_it():
    rows = payouts("--pool 13,289.50 --entries 137 --format csv").out.splitlines()
    players = ["Player,Chips", "Ace,300", "King,100", *[","] * 19]
    typed = "\n".join(f"{row},{player}" for row, player in zip(rows, players, strict=True))
    deal = xlicm("deal", "-", "--format", "json", stdin=typed).json()
    assert deal["prizes"] == [float(row.split(",")[1]) for row in rows[1:3]]


def test_cents_are_shown_only_where_there_are_some():
    assert "500.50" in payouts("--pool 1000.50 --places 3").out
    assert "500.00" not in payouts("--pool 1000 --places 3").out


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--pool 1000 --places 3 --min-cash 400", "--min-cash is more than the pool can pay"),
        ("--pool 1000 --places 3 --first-prize 50%", "--first-prize is a percent"),
        ("--pool lots --places 3", "--pool is the text 'lots'"),
        ("--pool 1000 --places 2.5", "--places is 2.5; it must be a whole number"),
        ("--entries 9 --buy-in 10 --places 10", "--places is more than the entries"),
        ("--entries 9 --buy-in 10 --staff-rate 0.5", "--staff-rate needs a percent sign"),
        ("--entries 9 --buy-in 10 --staff-rate 100%", "--staff-rate must be under 100%"),
        ("--entries 9 --buy-in 0", "--buy-in leaves no prize pool"),
        ("--entries 9", "Give --entries and --buy-in"),
        ("--pool 1000", "give --places or --entries"),
        ("--pool 1000 --places 3 --staff-rate 3%", "leave out --staff-rate"),
    ],
)
def test_refusals(options, words):
    assert words in (line := payouts(options).refusal())
    assert line.startswith(f"xlicm: {words}") or "--help" in line
