import math

import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment

from mitopipe.core.errors import SettingsError
from mitopipe.scoring import Counts, count_matches, match


def plain_greedy(takers, order, offers):
    free, pairs = list(range(len(offers))), []
    for taker in order:
        near = [(math.dist(takers[taker], offers[offer]), offer) for offer in free]
        if near and min(near)[0] <= 5:
            pairs.append([taker, min(near)[1]])
            free.remove(min(near)[1])
    return pairs


@pytest.fixture(scope="module")
def scenes():
    """Truth, predictions and scores in whole numbers, so that ties and exact radii abound."""
    rng = np.random.default_rng(0)
    return [
        (rng.integers(0, 20, (n, 2)), rng.integers(0, 20, (m, 2)), rng.integers(0, 3, m))
        for n, m in rng.integers(0, 15, (150, 2))
    ]


def test_midog_agrees_with_a_plain_loop(scenes):
    for truth, predicted, _ in scenes:
        expected = plain_greedy(truth, range(len(truth)), predicted)
        assert match(truth, predicted, 5).tolist() == expected


def test_confident_agrees_with_a_plain_loop(scenes):
    for truth, predicted, scores in scenes:
        expected = plain_greedy(predicted, np.argsort(-scores, kind="stable"), truth)
        pairs = match(truth, predicted, 5, matching="confident", scores=scores)
        assert pairs.tolist() == sorted(pair[::-1] for pair in expected)


def test_optimal_and_lenient_agree_with_the_distance_matrix(scenes):
    for truth, predicted, _ in scenes:
        near = np.linalg.norm(truth[:, None] - predicted, axis=2) <= 5
        most = near[linear_sum_assignment(near, maximize=True)].sum()
        optimal = count_matches(truth, predicted, 5, matching="optimal")
        assert optimal == Counts(most, len(predicted) - most, len(truth) - most)
        hit, used = near.any(axis=1), near.any(axis=0)
        lenient = count_matches(truth, predicted, 5, matching="lenient")
        assert lenient == Counts(hit.sum(), (~used).sum(), (~hit).sum())


def test_midog_depends_on_the_order_of_the_truth():
    truth, predicted = [(0, 0), (10, 0)], [(4, 0), (-6, 0)]
    assert count_matches(truth, predicted) == Counts(1, 1, 1)
    assert count_matches(truth[::-1], predicted) == Counts(2, 0, 0)


@pytest.mark.parametrize(("dx_um", "tp"), [(0, 1), (7.5, 1), (7.5001, 0)])
def test_the_radius_is_inclusive(dx_um, tp):
    assert count_matches([(1e5, 0)], [(1e5 + dx_um, 0)]).tp == tp


def test_counts_pool_and_leave_undefined_ratios_open():
    pooled = Counts(1, 1, 0) + Counts(2, 0, 3)
    assert (pooled.precision, pooled.recall, pooled.f1) == (0.75, 0.5, 0.6)
    assert (Counts(fn=2).precision, Counts(fn=2).recall, Counts(fn=2).f1) == (None, 0, 0)
    assert Counts().f1 is None


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"matching": "best"}, "Use midog, optimal"),
        ({"matching": "confident"}, "needs a score"),
        ({"radius_um": 0}, "above 0"),
        ({"radius_um": math.nan}, "above 0"),
    ],
)
def test_wrong_options(options, message):
    with pytest.raises(SettingsError, match=message):
        match([(0, 0)], [(0, 0)], **options)


def test_a_long_chain_of_rivals():
    truth = np.column_stack([np.arange(500) * 10.0, np.zeros(500)])
    assert count_matches(truth, truth[:-1] + np.array([5, 0])) == Counts(499, 0, 1)


def test_a_heap_of_points_is_refused():
    with pytest.raises(SettingsError, match="µm, not mm"):
        match(*np.random.default_rng(0).random((2, 5000, 2)))
