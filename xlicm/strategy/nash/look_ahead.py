"""Future blinds: an outcome is worth what the players make by playing on, with the button moved.

The next hands are solved together and roughly, because values settle long before ranges do.
They ignore folded cards. The solver's bound on what a seat can gain takes their values as given.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from xlicm.errors import InputError
from xlicm.messages.push_fold import PushFoldFault
from xlicm.strategy.nash.analysis import Analyser
from xlicm.strategy.nash.decisions import (
    MOST_IN_A_POT,
    Decisions,
    Indices,
    decisions_for,
    forced_decisions,
)
from xlicm.strategy.nash.deck import Deck
from xlicm.strategy.nash.game import build_game, outcomes_of
from xlicm.strategy.nash.regret import Learner
from xlicm.strategy.nash.spot import Spot
from xlicm.strategy.nash.three_way_odds import SketchedOdds
from xlicm.strategy.players import Players
from xlicm.strategy.pots import Hand
from xlicm.values import Floats, as_whole_number

MOST_SEATS_WITH_OVERCALLS = 7  # at a larger table, the next hand has no overcalls
MOST_HANDS_AHEAD = {2: 10, 3: 4, 4: 2}  # by seats; one at a larger table
MOST_OTHERS = 2_000

_SKETCH = SketchedOdds(patterns=7)
_TWO_WAY_PATTERNS = 20
_ROUNDS = 20
_DECISIONS_IN_MEMORY = 5_000
_DECISIONS_AT_ONCE = 600  # keeps the working arrays in the processor's cache

# Takes a part of the whole work, from 0 to 1: the part that has just been done.
_Progress = Callable[[float], None]


def check_hands_ahead(hands_ahead: float, players: Players) -> int:
    """Refuses what could take more than half a minute."""
    seats = len(players.stacks)
    most = MOST_HANDS_AHEAD.get(seats, 1)
    if hands_ahead > most:
        raise InputError(
            PushFoldFault.TOO_FAR_AHEAD, "hands_ahead", number=hands_ahead, most=most, seats=seats
        )
    if hands_ahead and len(players.others) > MOST_OTHERS:
        raise InputError(PushFoldFault.FIELD_TOO_LARGE_AHEAD, "hands_ahead", limit=MOST_OTHERS)
    return as_whole_number(hands_ahead, "hands_ahead", 0, most)


def results_of(spot: Spot, ahead: int, progress: Callable[[float], None]) -> tuple[Floats, Floats]:
    """Returns each seat's money and change of chips in every outcome, and tells `progress` how
    much is done so far."""
    done = 0.0

    def advance(part: float) -> None:
        nonlocal done
        done += part
        progress(min(done, 1))

    decisions = decisions_for(spot.seats)
    results = _Tournament(spot).results(decisions, spot.hand, spot.bounties, ahead, advance)
    progress(1)
    return results


class _Tables(NamedTuple):
    """Tables (down) between hands, with their players across."""

    stacks: Floats
    bounties: Floats
    money: Floats

    def take(self, *index: Indices) -> "_Tables":
        return _Tables(*(each[index] for each in self))


class _Tournament:
    """The spot's blinds and prizes, for any tables that can follow it."""

    def __init__(self, spot: Spot) -> None:
        self.structure, self.valuation = spot.structure, spot.valuation
        self.top_prize = spot.top_prize
        self.later_overcalls = spot.seats <= MOST_SEATS_WITH_OVERCALLS

    def results(
        self, decisions: Decisions, hands: Hand, bounties: Floats, ahead: int, progress: _Progress
    ) -> tuple[Floats, Floats]:
        """Returns each seat's money and change of chips: tables × `outcomes_of` × seats."""
        parts = [
            (each.stacks, each.changes, *self.valuation.collect(each, bounties))
            for each in outcomes_of(decisions, hands)
        ]
        stacks, changes, cash, bounties = map(np.hstack, zip(*parts, strict=True))
        money = self.valuation.prizes(stacks, hands.stacks[:, None])
        money += self.valuation.bounty_shares(stacks, bounties)
        if ahead:
            flat = (each.reshape(-1, stacks.shape[-1]) for each in (stacks, bounties, money))
            money = self._after_playing_on(_Tables(*flat), ahead, progress).reshape(stacks.shape)
        return money + cash, changes

    def _after_playing_on(self, tables: _Tables, ahead: int, progress: _Progress) -> Floats:
        """Returns the tables' money, with new values for those who are dealt another hand."""
        money = tables.money.copy()
        survivors = np.count_nonzero(tables.stacks, axis=1)
        work = (survivors > 1) * survivors ** (3.0 * ahead)  # in rough proportion
        for seats in np.unique(survivors[survivors > 1]).tolist():
            rows = np.flatnonzero(survivors == seats)
            players = np.nonzero(tables.stacks[rows])[1].reshape(-1, seats)
            order = np.roll(players, -1, axis=1)  # the first to act takes the big blind
            moved = tables.take(rows[:, None], order)
            # Many outcomes leave the same table, but for rounding.
            keys = np.hstack((moved.stacks, moved.bounties / (self.top_prize or 1))).astype(
                np.float32
            )
            _, first, repeats = np.unique(keys, axis=0, return_index=True, return_inverse=True)
            share = work[rows].sum() / work.sum()
            values = self._values(moved.take(first), ahead, _part(progress, share))
            money[rows[:, None], order] = values[repeats.ravel()]
        return money

    def _values(self, tables: _Tables, ahead: int, progress: _Progress) -> Floats:
        """Returns each seat's money before a hand. One with a four-way pot keeps its ICM."""
        seats = tables.stacks.shape[1]
        values = tables.money.copy()
        all_in = self.structure.post(tables.stacks).all_in
        for pattern in np.unique(all_in, axis=0):
            cannot_fold = tuple(np.flatnonzero(pattern).tolist())
            if len(cannot_fold) > 1 and seats > MOST_IN_A_POT:
                continue
            every_overcall = self.later_overcalls and not cannot_fold
            decisions = decisions_for(seats, None if every_overcall else cannot_fold)
            alike = np.flatnonzero((all_in == pattern).all(axis=1))
            # Only the last hand has tables enough to fill the memory. Before it, more tables at
            # once means more of their outcomes in common.
            blocks = len(alike) * len(decisions.seats) // _DECISIONS_IN_MEMORY if ahead == 1 else 0
            for rows in np.array_split(alike, blocks + 1):
                part = _part(progress, len(rows) / len(values))
                values[rows] = self._solve(decisions, tables.take(rows), ahead, part)
        return values

    def _solve(
        self, decisions: Decisions, tables: _Tables, ahead: int, progress: _Progress
    ) -> Floats:
        later = 0.9 * (ahead > 1)  # roughly the part of the work that goes on the hands after this
        hands = self.structure.post(tables.stacks)
        money, chips = self.results(
            decisions, hands, tables.bounties, ahead - 1, _part(progress, later)
        )
        deck = Deck(_TWO_WAY_PATTERNS)
        values = np.empty(tables.stacks.shape)
        size = _DECISIONS_AT_ONCE // len(decisions.seats) + 1
        for start in range(0, len(values), size):
            some = slice(start, start + size)
            game = build_game(decisions, money[some], chips[some], self.top_prize)
            fixed = forced_decisions(decisions, Hand(*(each[some] for each in hands))).ranges
            ranges = Learner(game, deck, _SKETCH, fixed).play(_ROUNDS)
            values[some] = game.money(Analyser(game, deck, _SKETCH, ranges).analyse().values)
            progress((1 - later) * len(ranges) / len(values))
        return values


def _part(progress: _Progress, share: float) -> _Progress:
    return lambda done: progress(done * share)
