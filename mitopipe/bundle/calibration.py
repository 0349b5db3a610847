"""The map that makes a model's score read as a probability."""

from dataclasses import replace

import numpy as np
from pydantic import Field

from mitopipe.core.arrays import Floats
from mitopipe.core.detections import Detections
from mitopipe.core.scores import sigmoid
from mitopipe.core.settings import Record

_NEAREST_TO_CERTAIN = 1e-12


class Calibration(Record):
    """A rising straight line in log odds, so the order of candidates stays."""

    slope: float = Field(default=1.0, gt=0)
    intercept: float = 0.0

    def apply(self, found: Detections) -> Detections:
        """Map `score`. Each stage's own score stays as its network gave it."""
        return replace(found, score=self.mapped(found.score))

    def mapped(self, scores: Floats) -> Floats:
        if (self.slope, self.intercept) == (1, 0):
            return scores
        return sigmoid(self.slope * log_odds(scores) + self.intercept)


class Calibrations(Record):
    both_stages: Calibration = Calibration()
    detector_alone: Calibration = Calibration()

    def of(self, use_classifier: bool) -> Calibration:
        return self.both_stages if use_classifier else self.detector_alone


def log_odds(scores: Floats) -> Floats:
    scores = np.clip(scores, _NEAREST_TO_CERTAIN, 1 - _NEAREST_TO_CERTAIN)
    return np.log(scores) - np.log1p(-scores)
