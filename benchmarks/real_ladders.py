"""Published ladders, and how far a built ladder is from one.

No one curve fits every house: four places are paid 40/30/20/10 in one online room, and 46/28/16/10
in the Super High Roller Bowl. Some sources give only one to three prizes, or no lowest prize.
"""

from statistics import fmean
from typing import NamedTuple

from xlicm.ladders import build_ladder


class RealLadder(NamedTuple):
    name: str
    pool: float
    places: int
    min_cash: float | None  # None where the source does not give it
    top: dict[int, float]  # prizes by place, down to ninth at most and never the lowest

    def miss(self) -> float:
        """Returns the mean share by which the built top prizes differ from the real ones."""
        built = build_ladder(self.pool, self.places, self.min_cash).prizes
        return fmean(abs(built[place - 1] / prize - 1) for place, prize in self.top.items())


def top(*prizes: float) -> dict[int, float]:
    return dict(enumerate(prizes[:9], 1))


def whole(name: str, prizes: list[float]) -> RealLadder:
    return RealLadder(name, sum(prizes), len(prizes), prizes[-1], top(*prizes[:-1]))


def percents(room: str, *shares: float) -> RealLadder:
    return whole(f"{room}, {len(shares)} places", [round(share * 1000) for share in shares])


# fmt: off
TUNED_TO = [
    # spadepoker.tv, "Super High Roller Bowl VIII crowns its champion today"
    whole("Super High Roller Bowl VIII", [2_760_000, 1_680_000, 960_000, 600_000]),
    # pokernewsdaily.com, "2022 EPT Prague Main Event: money bubble pops"
    RealLadder("EPT Prague 2022", 5_771_500, 175, 8830,
        top(1_033_520, 608_890, 428_250, 320_900, 245_870, 181_800, 138_570, 98_750)),
    # Musco, Sviridenko and Thaler, arXiv:1601.04203v2, Table 2
    RealLadder("WSOP Main Event 2015", 60_348_000, 1000, 15_000,
        top(7_680_021, 4_469_171, 3_397_103, 2_614_558, 1_910_971, 1_426_072, 1_203_193,
            1_097_009, 1_001_020)),
    # Las Vegas Review-Journal, "WSOP Main Event field reaches milestone number"
    RealLadder("WSOP Main Event 2023", 93_399_900, 1507, 15_000,
        {1: 12_100_000, 2: 6_500_000, 3: 4_000_000, 8: 1_125_000, 9: 900_000}),
    # fabulouspoker.com/poker-tournaments-online/prize-structures
    percents("Fabulous Poker", 40, 30, 20, 10),
    percents("Fabulous Poker", 40, 23, 16, 12, 9),
    percents("Fabulous Poker", 33, 20, 15, 11, 8, 7, 6),
    percents("Fabulous Poker", 29, 18, 13, 10, 8, 7, 6, 5, 4),
]

NOT_TUNED_TO = [
    # vegaspoker247.com/tourney_payout_structures.php, for buy-ins of $5 or less. Its ladder of
    # 13 places is left out, because it totals 99.1%.
    percents("Vegas Poker 247", 37, 22, 15, 11, 8, 7),
    percents("Vegas Poker 247", 30, 20, 12, 10, 8, 6.5, 5.5, 4.5, 3.5),
    percents("Vegas Poker 247", 30, 20, 11.9, 8, 6.5, 5, 3.5, 2.6, 1.7, *[1.4] * 4, *[1.04] * 5),
    percents("Vegas Poker 247", 27.5, 17.5, 11.6, 8, 6, 4.5, 3.5, 2.6, 1.7,
        *[1.4] * 4, *[1.04] * 5, *[0.7] * 9),
    percents("Vegas Poker 247", 25, 15.4, 10.5, 7, 5.5, 4.5, 3.5, 2.55, 1.7,
        *[1.3] * 4, *[0.95] * 5, *[0.7] * 9, *[0.45] * 18),
    percents("Vegas Poker 247", 23, 14, 9.5, 6.5, 5.4, 4.4, 3.4, 2.45, 1.6,
        *[1.3] * 4, *[0.95] * 5, *[0.6] * 9, *[0.45] * 18, *[0.35] * 18),
    # Las Vegas Sun, 11 July 2017, and oddsshark.com in 2019. As in 2015, 9,400 of each entry.
    RealLadder("WSOP Main Event 2017", 7221 * 9400, 1084, 15_000,
        {1: 8_150_000, 2: 4_700_000, 9: 1_000_000}),
    RealLadder("WSOP Main Event 2019", 8569 * 9400, 1286, 15_000,
        {1: 10_000_000, 2: 6_000_000, 9: 1_000_000}),
    # pokernews.com/tours/wsop/2010-wsop/event-2
    RealLadder("WSOP Players' Championship 2010", 5_568_000, 16, None, top(1_559_046)),
    # chatsports.com, "Hands of the Week: Quad Nines, Bad Beats & Coolers at WPT Seminole"
    RealLadder("WPT Seminole Hard Rock Poker Showdown", 7_328_000, 287, None, top(1_128_250)),
    # vegasslotsonline.com, 12 December 2022
    RealLadder("WPT Prime Championship 2022", 5_267_100, 677, None, top(712_650)),
]
# fmt: on
