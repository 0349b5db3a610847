import numpy as np
import pytest
from scipy.special import logit

from mitopipe.classification import classify
from mitopipe.core.detections import Detections
from mitopipe.core.frame import Frame
from mitopipe.core.region import Region
from tests.engines import ENGINES, runners_on
from tests.planted import MANIFEST


@pytest.mark.parametrize("atypical", [True, False])
@pytest.mark.parametrize("engine", ENGINES)
def test_views_stop_once_a_candidate_is_rejected_and_it_keeps_its_score(engine, atypical):
    answers = [-5, -1, 1, -7, 2, 6]  # Three in the first view, two in the second, one in the last.

    def classifier(batch):
        logits = [answers.pop(0) for _ in batch]
        return np.column_stack([logits, logits]).astype(np.float32)

    engine = runners_on(engine, classifier=classifier).engine
    source = engine.hold(Region(np.zeros((32, 32, 3), np.uint8), Frame((1, 1))), [0.35])
    cells = Detections.from_boxes(np.full((3, 2), 16), np.ones((3, 2)), np.ones(3))
    spec = MANIFEST.classifier.model_copy(update={"atypical": atypical})
    views = ["identity", "rot90", "flip_x"]
    found = classify(engine, [source], np.zeros(3, int), cells, spec, views, 64)
    assert logit(found.classifier_score) == pytest.approx([-5, -4, 3])
    expected = found.classifier_score if atypical else np.full(3, np.nan)
    np.testing.assert_array_equal(found.atypical_score, expected)
