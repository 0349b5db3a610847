import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mitopipe.bundle.calibration import Calibration
from mitopipe.core.detections import Detections
from mitopipe.core.scores import sigmoid
from mitopipe.training.calibration import fit_logistic


def scored(scores):
    return Detections.from_boxes(*np.zeros((2, len(scores), 2)), scores)


def test_the_fit_recovers_the_true_probability():
    rng = np.random.default_rng(0)
    logits = rng.normal(0, 2, 20_000)
    line = fit_logistic(sigmoid(logits), rng.random(len(logits)) < sigmoid(1.7 * logits - 2))
    assert (line.slope, line.intercept) == pytest.approx((1.7, -2), abs=0.1)


@given(st.lists(st.tuples(st.floats(0, 1), st.booleans()), min_size=1, max_size=20))
def test_any_fit_keeps_the_order_and_gives_probabilities(rows):
    scores, hits = map(np.array, zip(*sorted(rows), strict=True))
    found = fit_logistic(scores, hits).apply(scored(scores))
    assert (np.diff(found.score) >= 0).all() and 0 <= found.score[0] <= found.score[-1] <= 1
    assert found.detector_score.tolist() == scores.tolist()


def test_no_calibration_changes_nothing():
    assert Calibration().apply(scored([0, 0.3, 1])).score.tolist() == [0, 0.3, 1]
