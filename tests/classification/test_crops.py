import numpy as np
import pytest
from scipy.special import logit

from mitopipe.classification import classify
from mitopipe.core.detections import Detections
from mitopipe.core.frame import Frame
from mitopipe.core.region import Region
from mitopipe.runtimes.windows import Windows
from tests.engines import ENGINES, runners_on


@pytest.mark.parametrize("engine", ENGINES)
def test_views_stop_once_a_candidate_is_rejected_and_it_keeps_its_score(engine):
    answers = iter([[-5, -1, 1], [-7, 2], [6]])

    def classifier(batch):
        logits = next(answers)
        assert len(batch) == len(logits)
        return np.column_stack([logits, np.full(len(batch), np.nan)]).astype(np.float32)

    engine = runners_on(engine, classifier=classifier).engine
    source = engine.hold(Region(np.zeros((32, 32, 3), np.uint8), Frame((1, 1))), [1])
    cells = Detections.from_boxes(np.full((3, 2), 16), np.ones((3, 2)), np.ones(3))
    crops = Windows.around(np.zeros(3, int), cells.xy_um, 1, 16)
    found = classify(engine, [source], crops, cells, ["identity", "rot90", "flip_x"], 64)
    assert logit(found.classifier_score) == pytest.approx([-5, -4, 3])
    assert np.isnan(found.atypical_score).all()
