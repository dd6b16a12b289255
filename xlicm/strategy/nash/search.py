"""The search for one table's equilibrium.

An exact analysis costs as much as a hundred sketched ones. So the ranges learn on the sketch, plus
a correction: what the last exact analysis found missing from it. Only an exact one ends the search.
Nothing is random, but another computer's rounding may mix the indifferent hands differently.
"""

from typing import NamedTuple

import numpy as np

from xlicm.poker.three_way import Singles
from xlicm.strategy.nash.analysis import Analyser, Analysis
from xlicm.strategy.nash.deck import CHANCE, Deck
from xlicm.strategy.nash.folded_cards import analyse_with_folds
from xlicm.strategy.nash.game import Game
from xlicm.strategy.nash.newton import newton_step
from xlicm.strategy.nash.regret import Learner
from xlicm.strategy.nash.three_way_odds import ExactOdds, SketchedOdds
from xlicm.values import Floats

_DECIMALS = 3  # of a frequency. The ranges that are checked are the ones that are printed.
_MOST_SEAT_GAIN = 5e-6  # of the money between the seat's best and worst outcomes
_MOST_HAND_LOSS = 1e-3  # of the same, for any one hand at any one decision
_RARE = 1e-6  # of deals: the hands of a decision that arises less often are not held to that

_SKETCH, _FINER_SKETCH = SketchedOdds(patterns=14), SketchedOdds(patterns=30)
_FIRST_ROUNDS = 20
_ROUNDS = (30, 30, 60)
_EXACT_ANALYSES = 12
_NEWTON_STEPS = 6
_NEARLY_PURE = 0.02


class Candidate(NamedTuple):
    ranges: Singles
    analysis: Analysis
    shortfall: float  # how many times too far it is from the goal; 1 or less meets it


class Search:
    """`fixed` is as for `Learner`, and `allowed` is the most that each seat may be left to gain,
    in the game's units."""

    def __init__(self, game: Game, fixed: Singles, allowed: Floats, folded_cards: bool) -> None:
        self.game, self.fixed, self.free = game, fixed, np.isnan(fixed)
        self.allowed = np.minimum(allowed, _MOST_SEAT_GAIN)
        self.folded_cards = folded_cards and len(game.decisions.overcalls.seats) > 0
        self.sketch = _SKETCH
        self.stalled = False
        self.correction = np.zeros_like(fixed)

    def run(self) -> Candidate:
        """Returns the best that it finds, which the caller must check."""
        learner = Learner(self.game, Deck(), self.sketch, self.fixed)
        best = latest = self.exactly(self._tidy(learner.play(_FIRST_ROUNDS)))
        earlier_shortfall = np.inf
        for attempt in range(_EXACT_ANALYSES):
            if best.shortfall <= 1:
                break
            if attempt >= 2 and latest.shortfall > 0.2 * earlier_shortfall:
                self.sketch = _FINER_SKETCH  # corrections do not settle with wide three-way ranges
            earlier_shortfall = latest.shortfall
            sketched = Analyser(self.game, Deck(), self.sketch, latest.ranges).analyse()
            self.correction = latest.analysis.gains - sketched.gains
            learner.correct(self.sketch, self.correction, rounds_kept=10 * 3**attempt)
            # The correction will move again, so there is no use in going far past it.
            latest = self.exactly(self._improve(learner, latest, max(0.7, latest.shortfall / 30)))
            best = min(best, latest, key=_shortfall)
        return best

    def exactly(self, ranges: Singles) -> Candidate:
        if self.folded_cards:
            return self._judged(ranges, analyse_with_folds(self.game, ranges))
        return self._judged(ranges, Analyser(self.game, Deck(), ExactOdds(), ranges).analyse())

    def _roughly(self, ranges: Singles) -> Candidate:
        analysis = Analyser(self.game, Deck(), self.sketch, ranges).analyse()
        return self._judged(ranges, analysis._replace(gains=analysis.gains + self.correction))

    def _judged(self, ranges: Singles, analysis: Analysis) -> Candidate:
        losses = hand_losses(ranges, analysis) * self.free[0]
        by_seat = seat_gains(losses, analysis) / self.allowed
        by_hand = losses[analysis.reach[0] > _RARE].max(initial=0) / _MOST_HAND_LOSS
        return Candidate(ranges, analysis, float(max(by_seat.max(), by_hand)))

    def _improve(self, learner: Learner, start: Candidate, aim: float) -> Singles:
        """Learning circles round some equilibria without arriving. Newton steps then take over,
        for as long as they work."""
        best = start
        for rounds in () if self.stalled else _ROUNDS:
            learnt = self._roughly(self._tidy(learner.play(rounds)))
            if learnt.shortfall <= aim:
                return learnt.ranges
            best = min(best, learnt, key=_shortfall)
        latest = best
        for _ in range(_NEWTON_STEPS):
            stepped = newton_step(self.game, self.sketch, latest.ranges, latest.analysis, self.free)
            latest = self._roughly(self._rounded(stepped))
            best = min(best, latest, key=_shortfall)
            if best.shortfall <= aim:
                break
        self.stalled = best.shortfall <= aim
        return best.ranges

    def _tidy(self, ranges: Singles) -> Singles:
        """Clears what early rounds leave in an average: a trace of a choice that loses."""
        better = self._roughly(ranges).analysis.gains > 0
        return self._rounded(np.where(abs(ranges - better) < _NEARLY_PURE, better, ranges))

    def _rounded(self, ranges: Singles) -> Singles:
        return np.where(self.free, ranges.round(_DECIMALS), self.fixed)


def hand_losses(ranges: Singles, analysis: Analysis) -> Singles:
    """Returns what each hand (across) gives up at each decision (down), beside its best choice."""
    losses: Singles = np.maximum(analysis.gains[0], 0) - ranges[0] * analysis.gains[0]
    return losses


def seat_gains(losses: Singles, analysis: Analysis) -> Floats:
    """A seat decides once in a hand, so its best response just makes good all these losses."""
    by_decision = losses @ CHANCE * analysis.reach[0]
    return np.bincount(analysis.decisions.seats, by_decision).astype(np.float64)


def _shortfall(candidate: Candidate) -> float:
    return candidate.shortfall
