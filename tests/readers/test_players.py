"""A row that is no player is never paid, and an ordinary list is never questioned."""

import random
import re

import pytest

from tests.readers.refusals import refused
from tests.support.command import xlicm
from xlicm import InputError
from xlicm.readers import read_content

LIST = "Player A 51000 / Player B 33000 / Player C 19000"
CHIPS = [51_000, 33_000, 19_000]


def read(text, **options):
    return read_content(text.replace(" / ", "\n").encode(), **options)


@pytest.mark.parametrize(
    ("text", "words", "extra"),
    [
        (f"{LIST} / Chips issued 103000", "row 4 .* the sum of the others", 1),
        (f"{LIST} / Durchschnitt 34333", "row 4 .* the average of the others", 1),
        (f"{LIST} / Keskiarvo 34.3k", "row 4 .* the average of the others", 1),
        (f"{LIST} / Yhteensä 103000 / Alkupino 20000", "row 4 .* the sum", 2),
        (f"{LIST} / Keskiarvo 34333 / Yhteensä 103000", "row 4 .* the average", 2),
        (f"{LIST} / Ante 2000", "row 4 .* does not look like a player", 1),
        ("A 51,000 / B 33,000 / C 19,000 / SB 400 / BB 1,000", "row 4 .* not look like", 2),
        ("A 51000 / B 33000 / Ante 2000 / C 19000", "row 3 .* does not look like", 1),
        ("A 51000 / B 33000 / Starting stack 20000 / C 19000", "row 3 .* does not look like", 1),
        (f"{LIST} / Pot 3000", "row 4 .* does not look like a player", 1),
        (f"{LIST} / D (busted) 4000", "row 4 .* marked as out", 1),
        ("1. A 51000 / 2. D - out 4000 / 3. B 33000 / 4. C 19000", "row 2 .* marked as out", 1),
        ("Name,Chips,Note / A,51000 / B,33000 / C,19000 / D,4000,Out 4th", "marked as out", 1),
        ("Name,Chips / A,51000 / B,33000 / C,19000 / , / Maison,3000", "row 6 .* is set off", 1),
        (f"{LIST} / 🥇 900 / 🥈 600", "row 4 .* could be a prize", 2),
        (f"{LIST} / 1 место - 900 / 2 место - 600", "row 4 .* could be a prize", 2),
        (f"Main Event 50000 / {LIST}", "row 1 .* could be a title", 1),
        (f"Tag 3 / {LIST}", "row 1 .* could be a title", 1),
        ("1. A 51000 / 2. B 33000 / 3. C 19000 / Alkupino 20000", "row 4 .* no seat", 1),
        (f"{LIST} / Total 103000 / Alkupino 20000", "row 5 .* is below the total", 1),
        ("Alkupino 20000 / 1. A 51000 / 2. B 33000 / 3. C 19000", "row 1 .* no seat", 1),
        ("Seat,Name,Chips / 1,A,51000 / 2,B,33000 / 3,C,19000 / Snitt,,34333", "no seat", 1),
        ("#,Name,Chips / 1,A,51000 / 2,B,33000 / 3,C,19000 / ,Alkupino,20000", "no seat", 1),
        (f"Fichas en juego 103000 / {LIST}", "row 1 .* the sum", 1),
        (f"{LIST} / Gezählt 103000 / Start 20600 / Blind 800 / Rest 200", "row 4 .* the sum", 4),
        (f"{LIST} / Ausgegeben 103500", "row 4 .* could be a total", 1),
        (f"{LIST} / Niveau 18", "row 4 .* could be a figure", 1),
        (f"{LIST} / Preispool €2300", "row 4 .* could be a prize", 1),
        ("Name;Chips / A;51000 / B;33000 / C;19000 / Pula;2300 zł", "row 5 .* a prize", 1),
        (f"{LIST} /  / Ciega grande 8000", "row 5 .* is set off", 1),
        (f"{LIST} / ----- / Alkupino 20000", "row 5 .* is set off", 1),
        (f"{LIST} / Ciega grande: 8000", "row 4 .* is set off", 1),
        (f"Alkupino 20000 /  / {LIST}", "row 1 .* is set off", 1),
    ],
)
def test_a_doubtful_row_is_named_and_a_count_settles_it_either_way(text, words, extra):
    with refused(f"{words}.* --players 3 .* --players {3 + extra} "):
        read(text)
    reading = read(text, players=3)
    assert reading.deal.stacks == CHIPS
    assert sum("not read as a player" in note for note in reading.notes) == extra
    assert len(read(text, players=3 + extra).deal.stacks) == 3 + extra


@pytest.mark.parametrize(
    "text",
    [
        "A 2000 / B 3000 / C 5000",
        "A 1000 / B 3000 / C 2000",
        "A 5000 / B 2500 / C 1500 / D 1000",
        "A 5000 / B 5000 / C 5000 / D 5000",
        "A 14 / B 9 / C 30 / D 18",
        "1. A 1000 / 2. B 2000 / 3. C 3000 / 4. D 6000",
        "Name,Chips,Prize / A,1000,90 / B,2000,60 / C,3000,40 / D,2000,30",
        "A 1000 / B 2000 / C 3000 / D 6000 / Total 12000",
        "A 112500 / B 60000 / C 52500",
        "Name,Chips,Note / A,5000,busted 3 players / B,3000,Out for a smoke / C,1500",
        "A 75 / B 12000 / C 9000 / D 30000",
        "A 41000 / B 26500 / C 19000 / D 1",
        "Name,Chips,Prize / A,1000,50 / B,2000,50 / C,3000,50 / D,6000,50",
        "Seat,Name,Chips,Prize / 1,A,5000,90 / 2,B,3000,60 / ,C,1500,40",
        "A 5000 /  / B 3000 /  / C 1500 /  / D 700",
        "A: 5000 / B: 3000 / C: 1500 / D: 700",
        "Name,Chips / A,5000 / B,3000 / C,1500 / , / D,700",
        "#,Name,Chips / 1,A,1000 / 2,B,2000 / 3,C,3000 / 4,D,6000",
        "Name,Land,Chips / A,pt,3000 / B,uk,1000 / C,gr,2000 / D,it,2000",
        "Name,Chips,Bounty / A,3000,50 / B,1000,75 / C,2000,25 / D,2000,100",
        "Name,Chips,Adjustment / A,1000,-100 / B,2000, / C,3000, / D,6000,+100",
        "Name,Chips,Takes seat / A,1000, / B,2000, / C,3000, / D,6000,yes",
        "Name,Chips,Earlier deal / A,3000,300 / B,1000,120 / C,2000,200 / D,2000,150",
    ],
)
def test_an_ordinary_list_is_read_whole(text):
    assert read(text).deal.names == [name for name in "ABCD" if name in text.replace("Ch", "")]


FINE_STACKS = [41_200, 26_800, 19_100, 8_500]  # they add up to 95,600, and average 23,900
TABLE = "Name,Chips,Prize,Bounty / A,41200,900,50 / B,26800,600,75 / C,19100,400,25 / D,8500,,50"


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("Celkem,95600,5000,200", "the sum"),
        ("Snitt,24000,,50", "the average"),
        ("Snitt,23900,, / Grosse blinde,800,,", "the average"),
        ("Meneur,41200,,", "a figure"),
        ("Preispool,1900,,", "a figure"),
        ("Anzahl,4,,", "a figure"),
    ],
)
def test_a_figure_below_a_table_is_questioned(rows, words):
    with refused(f"row 6 .* {words} .* --players 4 "):
        read(f"{TABLE} / {rows}")
    deal = read(f"{TABLE} / {rows}", players=4).deal
    assert (deal.stacks, deal.payouts) == (FINE_STACKS, [900, 600, 400])


def test_subtotals_under_any_label_are_questioned():
    text = "A 41200 / B 26800 / C 19100 / Tisch 87100 / D 8500 / E 700 / Tisch 9200"
    with refused("row 4 .* the sum .* --players 5 "):
        read(text)
    assert read(text, players=5).deal.stacks == [*FINE_STACKS, 700]


@pytest.mark.parametrize(
    "text", ["Name,Chips,Prize / A,5000,90 / Ante,300,60 / C,1500,40", "A 900 / Ante 700 / C 500"]
)
def test_a_player_called_ante_is_dealt_in(text):
    assert read(text).deal.names == ["A", "Ante", "C"]


@pytest.mark.parametrize("heading", ["Player", "Competitor"])
def test_a_row_above_the_header_can_be_left_out_but_not_dealt_in(heading):
    text = f"D,700,90 / {heading},Chips,Prize / A,51000,50 / B,33000 / C,19000"
    for count in (None, 4):
        with refused("row 1 .* above the header; move it below, or add --players 3 "):
            read(text, players=count)
    assert read(text, players=3).deal.stacks == CHIPS


def test_a_line_among_seats_that_has_no_count_is_kept_to_be_refused():
    assert read("Seat 1: A - 900 / C,700 / Seat 2: B - 800").deal.stacks == [900, None, 800]


def test_a_small_number_above_a_sorted_list_may_be_a_title():
    with refused("row 1 .* could be a title.* --players 4 "):
        read(f"Torneio 5000 / {LIST} / D 8000")
    assert len(read(f"E 5000 / D 8000 / {LIST}").deal.stacks) == 5


def test_a_last_line_that_repeats_a_name_may_be_a_correction():
    with refused("row 4 repeats the name in row 2.* --players 4 "):
        read(f"{LIST} / *player b 34000")
    with refused("has 4 players with chips, not 3"):
        read(f"{LIST} / Player B 34000", players=3)
    assert read(f"{LIST} / Player B 34000", players=4).deal.stacks == [*CHIPS, 34_000]
    for text in ("1. A 500 / 2. B 300 / 3. A 100", "Guest 500 / Guest 300 / Guest 100"):
        assert read(text).deal.stacks == [500, 300, 100]


@pytest.mark.parametrize(
    "last", ["3rd $600 (locked)", "3rd $6OO", "3rd $600.", "$600", "Bubble gets $100 back"]
)
@pytest.mark.parametrize("players", [LIST, "Seat 1: A (500 in chips) / Seat 2: B (300 in chips)"])
def test_a_last_prize_that_cannot_be_read_is_never_dropped(players, last):
    text = f"{players} / Payouts / 1st $1,500 / 2nd $900 / {last}"
    with refused("could not be read"):
        read(text)
    assert read(text, with_ladder=False).deal.stacks


@pytest.mark.parametrize("with_ladder", [True, False])
@pytest.mark.parametrize(
    "late", ["Player D 800", "4. Player D 800", "forgot Player D, who has 8k left"]
)
def test_a_player_below_the_ladder_is_never_dropped(late, with_ladder):
    with refused("row 8"):
        read(f"{LIST} / Payouts / 1st $900 / 2nd $600 /  / {late}", with_ladder=with_ladder)


@pytest.mark.parametrize(
    "remark", ["* includes a $550 seat", "Blinds 2,000/4,000", "© 2026 Club", "3rd: nothing"]
)
def test_a_remark_below_the_ladder_is_named_and_left_out(remark):
    reading = read(f"{LIST} / Payouts / 1st $900* / 2nd $600 /  / {remark}")
    assert reading.deal.payouts == [900, 600]
    assert re.fullmatch(r"Row 8 .* was not read\.", *reading.notes)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"{LIST} / Thanks!", "row 4: .* If that row is no player, .* --players 3."),
        (f"{LIST} / The big blind is 2,000.", "row 4"),
        (f"Floor 22:41 / {LIST}", "row 1: .* If that row is no player, .* --players 3."),
        (f"{LIST} / Player D 8k (short)", "row 4 .* with nothing after each number"),
        ("Seat 1: A - 900 / Seat 2: B - 800 / C - 700 (just moved)", "row 3"),
        ("*Seat 1: A - 900* / Seat 2: B - 800 / Seat 3: C - 700", "row 1"),
    ],
)
def test_the_command_says_what_to_do_about_a_line_without_a_count(text, words):
    outcome = xlicm("deal", "-", "--payouts", "900", stdin=text.replace(" / ", "\n"))
    assert re.search(words, outcome.refusal())


def test_a_title_that_holds_a_number_is_named():
    assert read(f"$50k GTD Final Table Counts / {LIST}").notes == [
        "Row 1 ('$50k GTD Final Table Counts') was not read as a player."
    ]


def test_a_count_never_drops_a_row_that_is_not_in_doubt():
    with refused("has 3 players with chips, not 2"):
        read(LIST, players=2)


def test_a_count_shows_that_a_line_without_chips_is_a_title():
    assert read(f"Spring Cup / {LIST}", players=3).deal.stacks == CHIPS


def test_a_sum_that_is_left_out_takes_its_sum_of_the_prizes_along():
    text = "Name,Chips,Prize / A,51000,50 / B,33000,30 / C,19000,20 / Yhteensä,103000,100"
    assert read(text, players=3).deal.payouts == [50, 30, 20]


def test_the_command_takes_the_count_and_says_what_it_read():
    text = f"{LIST} / Ante 2000".replace(" / ", "\n")
    options = ["deal", "-", "--payouts", "900", "--encoding", "utf-8"]
    assert "--players 3" in xlicm(*options, stdin=text).refusal()
    assert xlicm(*options, "--players", "3", stdin=text).err.splitlines() == [
        "Read 3 players with 103,000 chips.",
        "Row 4 ('Ante') was not read as a player.",
    ]


def random_list(chance):
    """Returns the rows of a table or a chat, its stacks, and how to write one more row."""
    step = chance.choice([1, 100, 1000, 5000])
    stacks = [step * size for size in chance.sample(range(100, 2000), chance.randint(3, 9))]
    separator = chance.choice([",", ";", "\t", " ", " - "])
    has_prizes = separator in ",;\t" and chance.random() < 0.5
    rows = [separator.join(["Player", "Chips", "Payout"])] if has_prizes else []
    for place, stack in enumerate(stacks):
        prize = [str(9000 - 1000 * place)] if has_prizes else []
        rows.append(separator.join([f"Player {'ABCDEFGHI'[place]}", str(stack), *prize]))
    return rows, stacks, separator


def test_a_summary_under_any_label_is_never_paid():
    for seed in range(500):
        chance = random.Random(seed)
        rows, stacks, separator = random_list(chance)
        letters = chance.choice(["abcdefghijklmnopqrstuvwxyz", "абвгдежзик", "合計平均筹码数"])
        words = ("".join(chance.choices(letters, k=6)) for _ in range(chance.randint(1, 3)))
        figure = chance.choice([sum(stacks), round(sum(stacks) / len(stacks))])
        text = "\n".join([*rows, f"{' '.join(words)}{separator}{figure}"])
        with refused(f"row {len(rows) + 1} .* --players {len(stacks)} "):
            read_content(text.encode())
        assert read_content(text.encode(), players=len(stacks)).deal.stacks == stacks


def test_random_lists_are_seldom_questioned():
    questioned = 0
    for seed in range(1000):
        rows, stacks, _ = random_list(random.Random(seed))
        try:
            assert read_content("\n".join(rows).encode()).deal.stacks == stacks
        except InputError:
            questioned += 1
    assert questioned < 10
