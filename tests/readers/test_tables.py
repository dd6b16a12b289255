"""Each text is the same three players and ladder, as somebody would write them."""

import pytest

from tests.readers.refusals import refused
from xlicm.deals.fields import SEAT_FIELDS
from xlicm.readers import read_content

NAMES = ["Player A", "Player B", "Player C"]
CHIPS = [1_250_000, 850_000, 95_000]
PRIZES = [5000, 3000, 2000]


def read(text, **options):
    """<A>, <B> and <C> stand for the names, and " / " for the end of a line."""
    for name in NAMES:
        text = text.replace(f"<{name[-1]}>", name)
    return read_content(text.replace(" / ", "\n").encode(), **options)


BODY = "<A>,1250000,5000 / <B>,850000,3000 / <C>,95000,2000"
CLEAN = f"Player,Chips,Payout / {BODY}"

WITH_LADDER = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "spaces after commas": CLEAN.replace(",", " , "),
    "spaces after separating commas only": "Player, Chips, Payout / <A>, 1,250,000, $5,000 / "
    "<B>, 850,000, $3,000 / <C>, 95,000, $2,000",
    "old Mac line ends": CLEAN.replace(" / ", "\r"),
    "doubled line ends": CLEAN.replace(" / ", "\r\r\n"),
    "Markdown": "``` / | Player | Chips | Payout | / |:--|--:|--:| / | <A> | 1,250,000 | 5,000 | / "
    "| <B> | 850,000 | 3,000 | / | <C> | 95,000 | 2,000 | / ```",
    "aligned by spaces": "Player    Chip count  Prize / <A>  1 250 000   5 000 / "
    "<B>    850 000   3 000 / <C>     95 000   2 000",
    "single spaces": "Player Chip Count Payout / <A> 1,250,000 $5,000 / "
    "<B> 850k $3,000 / <C> 95k $2,000",
    "sep line": "sep=; / " + CLEAN.replace(",", ";"),
    "details above": f"Chip counts / Final table; day 3 / Players,3,Prize pool,10000 / "
    f"Entries,120 / {CLEAN}",
    "other headings": f"FULL NAME,stack size (chips),Prize money (EUR) / {BODY}",
    "German headings": f"Spieler,Chips,Preisgeld in € / {BODY}",
    "unknown name heading": f"Competitor,Chips,Payout / {BODY}",
    "any order and extras": "Prize,Country,BB,Chips,Chip %,Name / 5000,MT,62,1250000,57%,<A> / "
    "3000,IT,42,850000,39%,<B> / 2000,DE,5,95000,4%,<C>",
    "amounts before percents": "Player,Chips,Payout %,Payout / <A>,1250000,50,5000 / "
    "<B>,850000,30,3000 / <C>,95000,20,2000",
    "split names": "Last name,First name,Chips,Payout / A,Player,1250000,5000 / "
    "B,Player,850000,3000 / C,Player,95000,2000",
    "chip rank is not a place": "Rank,Player,Chips,Payout / 2nd,<A>,1250000,5000 / "
    "1st,<B>,850000,3000 / 3rd,<C>,95000,2000",
    "empty seats": "Seat,Player,Chips,Payout / 1,<A>,1250000,5000 / 2,,, / 3,<B>,850000,3000 / "
    "4,-,-,- / 5,<C>,95000,2000",
    "total": f"{CLEAN} / Total:,2195000,10000 / Printed at the desk",
    "total on top": f"Player,Chips,Payout / TOTAL,2195000,10000 / {BODY}",
    "total without a label": f"{CLEAN} / ,2195000,10000",
    "average and pool": f"{CLEAN} / Average stack,731667, / Prize pool,,10000",
    "subtotals": "Player,Chips,Payout / Table 1 / <A>,1250000,5000 / <B>,850000,3000 / "
    "Subtotal,2100000, / Table 2 / Player,Chips,Payout / <C>,95000,2000 / "
    "Subtotal,95000, / Total,2195000,",
    "ladder below": "Player,Chips / <A>,1250000 / <B>,850000 / <C>,95000 / , / Payouts / "
    "Place,Amount / 1st,5000 / 2nd,3000 / 3rd,2000 / Total,10000",
    "total beside a longer ladder": "Player,Chips,Place,Prize / <A>,1250000,1,5000 / "
    "<B>,850000,2,3000 / <C>,95000 / Total,2195000,3,2000",
    "ladder below a word": "Player,Chips / <A>,1250000 / <B>,850000 / <C>,95000 /  / Prizes / "
    "1,5000 / 2,3000 / 3,2000",
    "ladder in a chat": "Chip counts / <A> (1,250,000) / <B> (850,000) / <C> (95,000) /  / "
    "Payouts: / 1st - $5,000 / 2nd - $3,000 / 3rd - $2,000",
    "only the ladder has a header": "<A>;1250000 / <B>;850000 / <C>;95000 / Place;Prize / "
    "1;5000 / 2;3000 / 3;2000",
    "total that counts the players": "Seat,Player,Chips,Payout / 1,<A>,1250000,5000 / "
    "2,<B>,850000,3000 / 3,<C>,95000,2000 / Total,3 players,2195000,10000",
    "ladder above": "Position,Prize / 1,5000 / 2,3000 / 3,2000 /  / "
    "Player,Chips / <A>,1250000 / <B>,850000 / <C>,95000",
    "places from the bottom up": "Player,Chips,Place,Payout / <A>,1250000,3rd,2000 / "
    "<B>,850000,2nd,3000 / <C>,95000,1st,5000",
    "bilingual headings": "Name | Nom\tStack | Tapis\tPrize / Prix\n".replace(" / ", "/")
    + BODY.replace(",", "\t"),
    "starting stacks beside the count": "Player,Chips (start),Final chips,Payout / "
    "<A>,30000,1250000,5000 / <B>,30000,850000,3000 / <C>,30000,95000,2000",
    "an ID before the name": "Player ID,Competitor,Chips,Payout / x1,<A>,1250000,5000 / "
    "x2,<B>,850000,3000 / x3,<C>,95000,2000",
    "a detail below the total": f"{CLEAN} / Total,2195000,10000 / Starting stack,20000,",
    "long title and bullets": "<A> 1,250,000 / <B> 850,000 / <C> 95,000 /  / "
    "2026 Spring Cup Final Table Payouts /   • 1st: $5,000 / - 2nd place - $3,000 / * 3rd $2,000",
    "no header": BODY,
    "no header, title": f"Sunday Main Event /  / {BODY} / Total,2195000,10000",
    "no header, semicolons": "<A>;1,250,000;5,000 / <B>;850,000;3,000 / <C>;95,000;2,000",
    "no header, seats": "2\t<A>\tMalta\t1250000\t62 BB\t5000 / 5\t<B>\tItaly\t"
    "850000\t42 BB\t3000 / "
    "9\t<C>\tSpain\t95000\t5 BB\t2000",
    "no header, money first": "<A>;$5,000;1250000 / <B>;$3,000;850000 / <C>;$2,000;95000",
    "points settled by the other column": "Player;Chips;Payout / <A>;1.250.000;5.000 / "
    "<B>;850.000;3.000 / <C>;95.000;2.000",
}

CHIPS_ONLY = {
    "two columns": "<A>,1250000 / <B>,850000 / <C>,95000",
    "heading as a title": "Chip counts, / <A>,1250000 / <B>,850000 / <C>,95000",
    "chips first": "1250000\t<A> / 850000\t<B> / 95000\t<C>",
    "comma and space": "<A>, 1,250,000 / <B>, 850,000 / <C>, 95,000",
    "big blinds after a space": "<A> 1,250,000 62BB / <B> 850,000 42BB / <C> 95,000 5BB",
    "title with no gap": "Final table chip counts / <A> 1,250,000 / <B> 850k / <C> 95,000",
    "chip total": "<A>,1250000 / <B>,850000 / <C>,95000 / Chip total,2195000",
    "unit words": "<A> - 1,250,000 (62 b) / <B> - 850,000 chips / <C> - 95,000 Jetons",
    "ranks": "1 <A> 1,250,000 / #2 <B> 850,000 / 3rd: <C> 95,000",
    "seats": "Seat 1 <A> 1,250,000 / Seat 4 <B> 850,000 / Seat 7 <C> 95,000",
    "tables": "Spring Cup Chip Counts / Table 1 / <A> 1,250,000 / Table 2 / <B> 850k / <C> 95k",
    "big blinds to three decimals": "Player,Chips,BB / <A>,1250000,156.25 / <B>,850000,106.25 / "
    "<C>,95000,11.875",
    "single spaces with seats": "Seat Player Chips BB / 1 <A> 1,250,000 62 / 4 <B> 850,000 42 / "
    "7 <C> 95,000 5",
    "a country before the name": "USA\t<A>\t1250000 / USA\t<B>\t850000 / USA\t<C>\t95000",
    "tight ranks": "1.<A>:1,250,000 / 2.<B>:850,000 / 3.<C>:95,000",
    "tables and seats": "Table 1 Seat 2: <A> 1,250,000 / Table 1 Seat 5: <B> 850,000 / "
    "Table 2 Seat 2: <C> 95,000",
    "punctuation": "<A> 1.25M, / <B> 850k, / <C> 95k*",
    "a level": "<A> 1,250,000 / <B> 850k / <C> 95,000 / Blinds 10k/20k/20k",
    "a level in a table": "Player,Chips / <A>,1250000 / <B>,850000 / <C>,95000 / Blinds,100/200",
    "chat": "<A> 1,250,000 / <B> 850k / <C> 95,000",
    "dashes": "Final table /  / 1. <A> - 1 250 000 (62 BB) / "
    "2. <B> – 850 000 (42 BB) / 3. <C>: 95 000",
    "dashes below a header": "Player Chips / <A> - 1,250,000 / <B> - 850,000 / <C> - 95,000",
}


@pytest.mark.parametrize("kind", [*WITH_LADDER, *CHIPS_ONLY])
def test_reads_as_the_clean_table(kind):
    deal = read({**WITH_LADDER, **CHIPS_ONLY}[kind]).deal
    assert (deal.names, deal.stacks) == (NAMES, CHIPS)
    assert deal.payouts == (PRIZES if kind in WITH_LADDER else [])


@pytest.mark.parametrize("top", ["", "Chips / ", "Main Event /  / Stack / "])
def test_one_column_keeps_its_thousands(top):
    assert read(top + "1,250,000 / 850,000 / 95,000").deal.stacks == CHIPS


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Seat 1,500 / Seat 2,3000", ["Seat 1", "Seat 2"]),
        ("Seat 1 500 / Seat 2 3000", ["Seat 1", "Seat 2"]),
        ("Seat,Chips / 4,500 / 7,3000", ["Seat 4", "Seat 7"]),
        ("Player 1 (500BB) / Player 2 (3000BB)", ["Player 1", "Player 2"]),
        ("Player,Chips / 1st,500 / <A>,3000", ["1st", "Player A"]),
        ("Player,Chips,Payout / <A>,500,9 / 1st,3000", ["Player A", "1st"]),
        ("Player,Chips / <A>,500 / 1,3000", ["Player A", "1"]),
        ("Chip counts; / 1;500 / 2;3000", ["1", "2"]),
        ("Ace 88:500 / Deuce 2:3,000", ["Ace 88", "Deuce 2"]),
        ("Ace 88 - 500 / Deuce: 3000", ["Ace 88", "Deuce"]),
        ("Seat,Chips / 4,500 / 7,3000 / ,3500", ["Seat 4", "Seat 7"]),
        ("007,500 / =1+1,3000", ["007", "=1+1"]),
        ("Chips,Player / 500,007 / 3000,1e3", ["007", "1e3"]),
        ('Player,Chips / "A, Player",500 / "Player ""B""",3000', ["A, Player", 'Player "B"']),
        ("Player,Chips / Total Eclipse,500 / Chips,3000", ["Total Eclipse", "Chips"]),
        ("Day 500 / <A> Day 3000", ["Day", "Player A Day"]),
        ("Player  A 500 / <B> 3000", ["Player  A", "Player B"]),
        ("50 Cent,500 / <A>,3000", ["50 Cent", "Player A"]),
        ("Player,Chips / Twin,500 / Twin,3000", ["Twin", "Twin"]),
        ("Player,Chips / ,500 / ---,3000", ["", "---"]),
        ("Player 1;500 / A, Player;3000", ["Player 1", "A, Player"]),
    ],
)
def test_no_name_costs_a_player(text, names):
    deal = read(text).deal
    assert (deal.names, deal.stacks) == (names, [500, 3000])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_names_survive_each_encoding(encoding):
    alphabets = ["Björn", "Åsa", "João", "Peña", "xX_$$$_Xx", "Lœtitia"]
    if encoding != "cp1252":
        alphabets += ["Ã", "§¶", "Šœž", "Игрок", "玩家一", "لاعب", "Łż", "🂡😀"]
    for first in alphabets:
        for second in alphabets:
            text = f"Player\tChips\r\n{first}\t1\u00a0000\r\n{second}\t500\r\n"
            assert read_content(text.encode(encoding)).deal.names == [first, second]


@pytest.mark.parametrize("heading", ["Place", "Pos", "#", ""])
@pytest.mark.parametrize(
    "places",
    [
        ("1st", "2nd-3rd", "4th – 6th"),
        ("1", "2-3", "4 to 6"),
        ("1.", "2.-3.", "4.-6."),
        ("Winner", "2nd & 3rd", "4-6"),
        ("1. Platz", "2.-3. Platz", "Platz 4-6"),
    ],
)
def test_a_band_pays_each_of_its_places(heading, places):
    text = "Player;Chips;{};Payout / <A>;500;{};900 / <B>;300;{};400 each / ;;{};100 / ;;Total;2000"
    assert read(text.format(heading, *places)).deal.payouts == [900, 400, 400, 100, 100, 100]


@pytest.mark.parametrize(
    ("rows", "stacks"),
    [
        ("<A>,20000,900 / <B>,420,500", [20_000, 420]),
        ("<A>,850000,900 / <B>,420.00,500", [850_000, 420]),
        ("<A>,850000,900 / <B>,420,500 / <C>,95000,100", [850_000, 420, 95_000]),
        ("<A>,850000,900 / <B>,420,500 / Total,850420", [850_000, 420]),
        ("<A>, 600, 900 / <B>, 420,500", [600, 420]),
    ],
)
def test_a_short_stack_beside_a_prize_is_not_one_number(rows, stacks):
    deal = read(f"Player, Chips, Payout / {rows}").deal
    assert (deal.stacks, deal.payouts[:2]) == (stacks, [900, 500])


def test_big_blinds_after_a_slash_do_not_make_a_player_a_level():
    text = "Player;Chips / <A>;3000/30BB / Ante;900/9BB / <B>;500/5BB"
    assert read(text).deal.stacks == [3000, 900, 500]


def test_two_players_with_one_name_do_not_make_the_towns_the_names():
    assert read("A,Leeds,500 / A,York,300 / B,Hull,100").deal.names == ["A", "A", "B"]


def test_a_rank_comes_off_a_name_that_starts_with_a_digit():
    assert read("1. A 500 / 2. 2outer 300 / 3. B 100").deal.names == ["A", "2outer", "B"]


def test_a_band_in_a_chat():
    text = "<A> 5000 / <B> 4000 / Payouts / 1st place $500 / 2nd-3rd: $100 each"
    assert read(text).deal.payouts == [500, 100, 100]


def test_a_band_in_words():
    text = "<A> 5000 / <B> 4000 / Payouts / 1st place 900 / 2nd to 4th place 100"
    assert read(text).deal.payouts == [900, 100, 100, 100]


def test_the_columns_of_a_whole_night():
    deal = read(
        "Player,Chips,Payout,Adjustment,Bounty,Takes seat,Earlier deal,Finished / "
        "<A>,600,900,+50,20,yes,10, / <B>,400,500,-20,30,,, / <C>,,100,,,-,,3rd"
    ).deal
    assert (deal.stacks, deal.payouts) == ([600, 400, None], [900, 500, 100])
    assert (deal.adjustments, deal.bounties) == ([50, -20, None], [20, 30, None])
    assert (deal.takes_seat, deal.earlier_deal) == (["yes", "", ""], [10, None, None])
    assert deal.finished == [None, None, 3]


@pytest.mark.parametrize("name", sorted(SEAT_FIELDS.keys() - {"names", "stacks"}))
def test_every_declared_column_is_read(name):
    deal = read(f"Player,Chips,{SEAT_FIELDS[name].heading} / <A>,5, / <B>,4,1").deal
    assert [bool(value) for value in getattr(deal, name)] == [False, True]


def test_a_column_that_is_not_read_is_named():
    notes = read("Player,Chips,KO money,,Empty / <A>,5,20,7, / <B>,4,30,,").notes
    assert notes == ["Columns that were not read: 'KO money', column 4."]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", ["Gracz Łąka", "Gracz Żółw", "Gracz Ścieżka"]),
        ("cp1251", ["Игрок Один", "Игрок Два", "Игрок Три"]),
        ("big5hkscs", ["第一位選手", "第二位選手", "第三位選手"]),
    ],
)
def test_a_legacy_encoding_is_found_and_named(encoding, names):
    content = "Player;Chips\n{};500\n{};300\n{};100".format(*names).encode(encoding)
    reading = read_content(content)
    assert reading.deal.names == names
    assert encoding in reading.notes[0]


def test_the_user_may_state_the_encoding():
    content = "Ã,500\nŠœž,300".encode("cp1252")
    assert read_content(content, encoding="cp1252").deal.names == ["Ã", "Šœž"]
    for wrong in ("utf-8", "no such", "hex"):
        with refused(f"is not '{wrong}' text"):
            read_content(content, encoding=wrong)


def test_aligned_columns_may_have_a_short_ladder():
    deal = read("Player    Chips   Payout / <A>  6000    500 / <B>  4000").deal
    assert (deal.stacks, deal.payouts) == ([6000, 4000], [500])


def test_a_band_in_two_columns():
    text = "Chips,From,To,Payout / 5,1,,900 / 4,2,3,400"
    assert read(text).deal.payouts == [900, 400, 400]


@pytest.mark.parametrize("heading", ["Agreed", "agreed deal", "Agreed amount (EUR)", "Locked"])
def test_agreed_amounts(heading):
    assert read(f"Player,Chips,{heading} / <A>,5, / <B>,4,$70").deal.agreed == [None, 70]


def test_a_short_ladder_has_its_total_beside_a_player():
    deal = read("Player,Chips,Place,Prize / <A>,5,1,60 / <B>,4,2,40 / <C>,3,Total,100").deal
    assert (deal.stacks, deal.payouts) == ([5, 4, 3], [60, 40])


def test_a_total_settles_its_column():
    assert read("Player;Chips / <A>;850.000 / <B>;420.500 / Total;1.270.500").deal.stacks == [
        850_000,
        420_500,
    ]


def test_what_was_inferred_is_said():
    assert "column 3 as payouts" in read(BODY).notes[0]
    assert "Row 5" in read(WITH_LADDER["total without a label"]).notes[0]
    assert not read(CLEAN).notes


def test_an_unused_ladder_is_not_checked():
    assert read(CLEAN.replace("2000", "a seat"), with_ladder=False).deal.stacks == CHIPS


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            f"{CLEAN} / Total,2195001,",
            "row 5 .'Total'. says 2,195,001, but its column adds up to 2,195,000",
        ),
        (f"{CLEAN} / Total,2195000,9000", "row 5 .* its column adds up to 10,000"),
        (f"{CLEAN} / Total,#REF!,", "row 5: the chip count of Total is the text '#REF!'"),
        (f"{CLEAN} / Average,5000,", "row 5 .* If that row is a player"),
        (f"{CLEAN} / ,2200000,", "row 5 .* could be a total or a player"),
        (CLEAN.replace("850000", "85O000"), "row 3: the chip count of Player B is the text"),
        (CLEAN.replace("850000", "42BB"), "row 3: the chip count of Player B is '42BB'"),
        (CLEAN.replace("850000", "39%"), "row 3: the chip count of Player B is '39%'"),
        (CLEAN.replace("3000", "TBD"), "row 3: the prize is the text 'TBD'"),
        ("Player,Chips,Payout / <A>,500,62BB", "row 2: .* amount of money"),
        ("Player,Chips,Agreed / <A>,500,60%", "row 2: the agreed amount .* amount of money"),
        ("Player;Chips / <A>;850.000 / <B>;900", "row 2: .* two ways; write 850000 or 850.00"),
        ("Player;Chips / <A>;12,125 / <B>;9", "row 2: .* two ways"),
        ("Player,Chips,Payout / <A>,5000,500 / <B>,95,000", "row 3 has 95,000 in two fields"),
        ("Player,Chips,Payout / <A>,5000,500 / <B>,420,500,", "row 3 has more fields"),
        ("Player;Chips / A;Player;500", "row 2 has more fields"),
        ("<A>,12,500 / <B>,7,250", "row 1 has commas that could mark thousands"),
        ('Player,Chips / "<A>,500 / <B>,300', "row 2 has a quotation mark"),
        ('Player,Chips / "<A>,500 / <B>",300', "row 2 has a quotation mark"),
        ("Player,Chips,Player,Chips / <A>,5,<B>,4", "row 1 has both 'Player' and 'Player'"),
        ("Player,Chips,Stack / <A>,5,4", "row 1 has both 'Chips' and 'Stack'"),
        ("Player,Chips,Chips after break / <A>,5000,7000 / <B>,3000,1000", "row 1 has both"),
        ("Player,Chips,Payout,Notes / <A>,25000,12,500 / <B>,4200,7,800", "row 2 has 12,500 in"),
        ("Player,Chips,Payout,Bounty / <A>,25000,12,500 / <B>,4200,7,800", "row 2 has 12,500 in"),
        ("Player,Chips,Notes / <A>,25,500 / <B>,4200,late", "row 2 has 25,500 in"),
        ("<A> – €41,300 / <B> – €33,150", "lists money, not chips"),
        ("Player,Chips,Agreed / <A>,5,+500", "row 2: the agreed .* column headed Adjustment"),
        ("Player,Chips,Agreed / <A>,5,-$200", "row 2: the agreed .* column headed Adjustment"),
        ("Player,Chips,Adjustment / <A>,5,+5%", "row 2: the adjustment .* amount of money"),
        ("Player,Chips,Bounty,Bounty / <A>,5,1,2", "row 1 has both"),
        ("Player,Chips,Finished / <A>,5, / <B>,,3-4", "row 3: the place of Player B .* one place"),
        ("Player,Chips,Bounty / <A>,5,20 / <B>,4,30 / Total,9,60", "row 4 .* adds up to 50"),
        ("Player,Chips,Prize (000s) / <A>,5,4", "row 1 .* in full"),
        ("<A>,500 / Player,Chips / <B>,300", "row 1 .* above the header"),
        ("Player,Payout / <A>,500", "no column of chips"),
        ("Day 3 / <A> 5000 / <B> 3000", "row 1 .* could be a title"),
        ("Sunday Special $109 / <A> 5000 / <B> 3000", "row 1 .* could be a title"),
        ("Malta,2024 /  / <A>,5000 / <B>,3000", "row 1 .* could be a title"),
        ("Player,Chips / <A>,5000 / <B>,3000 / Entries,120", "row 4 .* not look like a player"),
        ("<A> 5000 / <B> 3000 /  / 1st 500 / 2nd 300", "row 4 .* says Payouts"),
        (f"{CLEAN} / All In,2195000,", "row 5 .* could be a total or a player"),
        (f"{CLEAN} / Total remaining,2200000,", "row 5 .* could be a total"),
        ("<A>,5000,<B>,3000 / <C>,2000,Player D,1000", "not obvious"),
        ("Name,Chips,Name,Stack (day 2) / <A>,5,<B>,4", "row 1 has both"),
        ("Player,Chips" + ",x" * 1000, "more columns than the limit"),
        ("Player,Chips / <A>,5" + " / Total,5" * 21, "limit of 20 totals"),
        (CLEAN.replace("95000,2000", "420,500"), "row 4 has 420,500 in two fields.* write 420.00"),
        ('Name,Chips,Prize / <A>,"850,000",900 / <B>,420,500', "row 3 has 420,500 in two"),
        ("Player,Chips,Country / <A>,95k,MT / <B>,42,500", "row 3 has 42,500 in two"),
        ("Player,Chips,Agreed / <A>,42,500 / <B>,95000", "row 2 has 42,500 in two"),
        ("Name,Chips,Prize,Notes / <A>,60,5000 / <B>,40,2,500", "row 3 has 2,500 in two"),
        ("<A> 1250000, <B> 850000, <C> 95000", "row 1 .* could be two players"),
        ("<A> 600 <B> 400 / <C> 300 Player D 200", "row 1 .* could be two players"),
        ("<A> - 1,250,000 - $5,000 / <B> - 850,000 - $3,000", "row 1 .* where the name ends"),
        ("Player Chips Payout / <A> 6000 500 / Player 3 200", "row 3 has 2 columns, not 3"),
        ("<A> 5000 / <B> 3000 / 1st place 500 / 2nd place 300", "row 3 .* says Payouts"),
        ("<A> 5000 / <B> 3000 / First 500 / Second 300", "row 3 .* says Payouts"),
        ("<A> 5000 / <B> 3000 / 1) 500 / 2) 300", "row 3 .* says Payouts"),
        ("<A> 5000 / <B> 3000 / Champion $500", "row 3 .* says Payouts"),
        ("Player;Chips / <A>;5000 / <B>;3000 /  / 1;500 / 2;300", "row 5 .* says Payouts"),
        ("Player,Chips / <A>,5000 / <B>,3000 / 1st,500", "row 4 .* says Payouts"),
        ("<A> 5000 / <B> 3000 / Payouts: 500 300 200", "row 3 .* not look like a player"),
        ("<A>,5000 / <B>,3000 / Left to play for,100", "row 3 .* not look like a player"),
        ("Winter Open 2026 / <A> 5000 / <B> 3000", "row 1 .* could be a title"),
        ("<A>,1250000 / <B>,850500 / Yhteensä,2100500", "row 3 .* is the sum of the others"),
        (f"{CLEAN} / Running total,2200000,", "row 5 .* could be a total"),
        ("Name\t\tChips\tPrize / A\t\t9000\t500 / Long name\t8000\t300", "row 3 does not line up"),
        (
            "Player,Chips,Payout,Agreed / <A>,5,$90 / <B>,4,$10,€40",
            "row 2: the prize is in ., but other money is in €",
        ),
        ("Player,Chips", "no players"),
        ("Who,What / <A>,500", "row 1 has neither a chip count nor a Chips heading"),
        ("<A>,n/a / <B>,300 / <C>,200", "row 1"),
        ("<A>,3,1250000 / <B>,7,850000", "not obvious"),
        ("<A>;1250000;62 / <B>;850000;42 / <C>;295000;15", "not obvious"),
        ("5000,3000,2000", "not obvious"),
        ("Ace 88 420 500 / Deuce 95 000", "row 1 .* where the name ends"),
        ("<A> 1250000 5000 / <B> 850000 3000", "row 1 .* where the name ends"),
        ("<A> - 12500 - 500 / <B> - 8500 - 300", "row 1 .* where the name ends"),
        ("Player    Chips  Payout / <A>  500    60 / <B>         40", "row 3 has 2 columns"),
        ("Chips,Place,Payout / 5,1-2,60 / 4,2-3,40", "row 3 pays second place, as row 2 does"),
        (
            "Chips,Place,Payout / 5,1st,60 / 4,3rd,40",
            "row 3 pays third place, but no row pays second",
        ),
        ("Chips,Place,Payout / 5,1st,60 / 4,,40", "row 3 has a prize but no place"),
        ("Chips,Place,Payout / 5,1st,60 / 4,02-Mar,40", "row 3 has '02-Mar' as a place"),
        ("Chips,Place,Payout / 5,1-999999999,60", "limit of 1,048,576"),
    ],
)
def test_refusals_name_the_row_and_the_cause(text, words):
    with refused(words):
        read(text)
