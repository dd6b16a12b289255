"""The engine against independent methods, and against laws that any right answer obeys."""

import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from math import comb

import numpy as np
import pytest
from numpy.testing import assert_allclose

from tests.support import oracles
from tests.support.fields import STACKS, stepped_ladder
from xlicm import InputError, equity, finish_probabilities
from xlicm.icm import field, groups, teams
from xlicm.limits import MAX_PLAYERS

PROMISE = 1e-11  # of the pool
every_kind = pytest.mark.parametrize("kind", STACKS)


def draw(kind, players, seed=0):
    return STACKS[kind](np.random.default_rng([players, seed]), players)


def ladders(players):
    yield stepped_ladder(max(1, players * 15 // 100))
    yield stepped_ladder(players)
    for seats in {1, min(3, players), players // 7 + 1, players // 2, players - 1}:
        yield np.ones(seats)


def assert_close(money, expected, ladder):
    assert_allclose(money, expected, rtol=0, atol=PROMISE * np.sum(ladder))


@every_kind
@pytest.mark.parametrize("players", [2, 3, 5, 7])
def test_every_method_matches_exact_fractions(kind, players):
    stacks = draw(kind, players).round() + 1
    exact = np.array(oracles.chances_by_permutation(stacks), dtype=float)
    for method in (groups, field):
        assert_allclose(method.finish_probabilities(stacks, players), exact, rtol=0, atol=1e-12)
    for method, ladder in product((groups, teams, field), ladders(players)):
        assert_close(method.equity(stacks, ladder), exact[:, : len(ladder)] @ ladder, ladder)


@every_kind
@pytest.mark.parametrize(
    ("players", "places"), [(2, 1), (9, 9), (12, 12), (14, 5), (46, 3), (200, 2)]
)
def test_the_methods_agree_where_all_run(kind, players, places):
    stacks = draw(kind, players)
    chances = groups.finish_probabilities(stacks, places)
    assert_allclose(field.finish_probabilities(stacks, places), chances, rtol=0, atol=PROMISE)
    for ladder in (stepped_ladder(places), np.ones(places)):
        for method in (groups, teams, field):
            assert_close(method.equity(stacks, ladder), chances @ ladder, ladder)


@every_kind
@pytest.mark.parametrize("players", [13, 18, 20, 26, 33, 49, 56, 70, 110])
def test_middling_fields_match_a_plain_integration(kind, players):
    stacks = draw(kind, players)
    chances = oracles.chances_by_convolution(stacks, step=0.05)
    assert_allclose(finish_probabilities(stacks), chances, rtol=0, atol=PROMISE)
    for ladder in ladders(players):
        assert_close(equity(stacks, ladder), chances[:, : len(ladder)] @ ladder, ladder)


@pytest.mark.parametrize(
    ("sizes", "counts", "places"),
    [
        ((1, 1.2), (500, 500), 4),
        ((1, 1.2), (200, 170), 18),
        ((1, 3), (250, 272), 522),
        ((1, 1e9), (1000, 1000), 2000),
        ((1, 1e9), (1, 2000), 2001),
        ((1e9, 1), (1, 2000), 2001),
        ((1, 2.5, 40), (1, 60, 400), 461),
        ((7, 1), (300, 19700), 3000),
        ((50, 1), (100, MAX_PLAYERS - 100), 2000),
    ],
)
def test_large_fields_match_the_recurrence_over_counts(sizes, counts, places):
    stacks = np.repeat(np.array(sizes, dtype=float), counts)
    chances = oracles.chances_by_counts(sizes, counts, places)
    for ladder in (stepped_ladder(places), np.ones(places - 1), np.ones(places // 2)):
        expected = np.repeat(chances[:, : len(ladder)] @ ladder, counts)
        # Summed over the players, which is far stricter than the promise for each.
        assert np.abs(equity(stacks, ladder) - expected).sum() < PROMISE * ladder.sum()
    shown = min(places, 1_000_000 // len(stacks) + 1)
    expected = np.repeat(chances[:, :shown], counts, axis=0)
    assert_allclose(finish_probabilities(stacks, shown), expected, rtol=0, atol=PROMISE)


@every_kind
@pytest.mark.parametrize("players", [2, 6, 11, 13, 14, 25, 100, 170, 522, 5000, 100_000])
def test_laws(kind, players):
    stacks = draw(kind, players, seed=1)
    stacks[-1] = stacks[0]
    by_stack = stacks.argsort()
    for ladder in ladders(players):
        money = equity(stacks, ladder)
        assert_close(money.sum(), ladder.sum(), ladder)
        assert abs(money[0] - money[-1]) <= (1e-15 * ladder.sum() if players > 500 else 0)
        assert np.diff(money[by_stack]).min() > -1e-13 * ladder.sum()
        assert_close(equity(stacks[::-1] * 1e-7, ladder)[::-1], money, ladder)
    assert_close(equity(stacks, [1]), stacks / stacks.sum(), [1])


@every_kind
@pytest.mark.parametrize("players", [10, 300, 20_000, MAX_PLAYERS])
def test_linear_prizes_have_a_closed_form(kind, players):
    stacks, ladder = draw(kind, players), np.arange(players)[::-1]
    sample = [0, 1, players // 2, stacks.argmin(), stacks.argmax()]
    money = equity(stacks, ladder)
    expected = oracles.linear_equity(stacks, sample)
    assert_allclose(money[sample], expected, rtol=0, atol=PROMISE * ladder[0])
    assert_close(money.sum(), ladder.sum(), ladder)


def test_a_million_players_fit_in_500_megabytes():
    stacks, ladder = draw("usual", MAX_PLAYERS), stepped_ladder(MAX_PLAYERS)
    tracemalloc.start()
    equity(stacks, ladder)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 400e6  # the interpreter and NumPy take the rest


@pytest.mark.parametrize("players", [2, 5, 20, 200])
@pytest.mark.parametrize("seed", range(8))
def test_extreme_stacks_give_a_right_answer_or_a_refusal(players, seed):
    random = np.random.default_rng([players, seed])
    low = random.uniform(-300, 201)
    for exponents in ((low, low + 99), (-300, -299), (299, 308), (-300, 300)):
        stacks = 10 ** random.uniform(*exponents, players)
        ladder = np.arange(players)[::-1]
        if np.ptp(np.log10(stacks)) > 100:
            with pytest.raises(InputError, match="limit"):
                equity(stacks, ladder)
            continue
        expected = oracles.linear_equity(stacks / stacks.max(), range(players))
        assert_close(equity(stacks, ladder), expected, ladder)
        assert_close(finish_probabilities(stacks) @ ladder, expected, ladder)


def test_threads_get_the_same_answers():
    cases = [(draw("usual", n), stepped_ladder(n // 2)) for n in (4, 9, 12, 40, 300, 5000)] * 8
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda case: equity(*case), cases))
    for case, money in zip(cases, together, strict=True):
        assert np.array_equal(money, equity(*case))


@pytest.mark.parametrize("players", [13, 20, 21, 26])
def test_a_chance_at_one_of_the_teams_points_divides_by_no_zero(players):
    ladder = stepped_ladder(players)
    size = teams._plan(players, players).team_size
    chances = [q for q in teams._real_points(size + 1) + 0.5 if 0 <= q <= 1] + [0.0, 0.5, 1.0]
    chances = np.array([np.nextafter(q, to) for q in chances for to in (0, q, 1)])
    # With level stacks, the number of rivals who have rung is binomial.
    expected = sum(
        prize * comb(players - 1, rung) * (1 - chances) ** rung * chances ** (players - 1 - rung)
        for rung, prize in enumerate(ladder)
    )
    prizes = teams.prize_on_ringing(np.tile(chances, (players, 1)), ladder)
    assert_close(prizes, np.tile(expected, (players, 1)), ladder)
