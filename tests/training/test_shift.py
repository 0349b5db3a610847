import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mitopipe.bundle.calibration import log_odds
from mitopipe.training.shift import shift

scores = st.lists(st.floats(0, 1), min_size=1, max_size=30).map(np.array)


@given(scores, st.integers(1, 9))
def test_a_review_that_agrees_with_the_model_shifts_nothing(found, cases):
    found = np.append(found, 0.5)
    hits = found[found >= 0.4]
    assert shift(found, hits, len(hits), cases, 0.4) == 0


@pytest.mark.parametrize(("best", "old_hits"), [(0.399, 0), (0.401, 1)])
@pytest.mark.parametrize(("cases", "share"), [(1, 1 / 2), (3, 3 / 4)])
def test_few_cases_go_only_part_of_the_way_to_missed_figures(best, old_hits, cases, share):
    found = np.array([best, 0.2, 0.05, 0.01])
    whole_way = log_odds(np.array(0.4)) - log_odds(found[2:]).mean()
    assert shift(found, found[:3], old_hits, cases, 0.4) == pytest.approx(share * whole_way)


def test_rejected_calls_fall_below_the_threshold_if_that_loses_no_mitosis():
    found = np.array([0.9, 0.8, 0.5, 0.45, 0.1])
    shifted = log_odds(found) + shift(found, found[:2], 2, 1, 0.4)
    assert (shifted >= log_odds(np.array(0.4))).tolist() == [True, True, False, False, False]


def test_a_score_of_zero_does_not_pull_the_threshold_down_to_it():
    found = np.array([0.99, 0.3, 0])
    assert 0 < shift(found, found[:2], 1, 1, 0.4) < 1
