"""Scoring a crop around each candidate."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mitopipe.bundle.manifest import ClassifierSpec
from mitopipe.core.arrays import Floats, Pixels, Runner
from mitopipe.core.detections import Detections
from mitopipe.core.region import Region
from mitopipe.core.scores import sigmoid
from mitopipe.core.views import View, apply_view

_CLEAR_REJECTION = 0.1
"""A candidate that scores less in the first view is not shown in the others."""


def classify(
    runner: Runner,
    region: Region,
    candidates: Detections,
    spec: ClassifierSpec,
    views: Sequence[View],
    batch_size: int,
) -> Detections:
    """The candidates with their classifier and atypical scores."""
    logits = np.empty((len(candidates), 2))
    for start in range(0, len(candidates), batch_size):
        batch = slice(start, start + batch_size)
        crops = region.crops(candidates.xy_um[batch], spec.mpp, spec.input_px)
        logits[batch] = _mean_logits(runner, crops, views)
    mitosis, atypical = sigmoid(logits).T
    return replace(candidates, classifier_score=mitosis, atypical_score=atypical)


def _mean_logits(runner: Runner, crops: Pixels, views: Sequence[View]) -> Floats:
    logits = runner(apply_view(crops, views[0])).astype(np.float64)
    doubtful = sigmoid(logits[:, 0]) >= _CLEAR_REJECTION
    if doubtful.any():
        for view in views[1:]:
            logits[doubtful] += runner(apply_view(crops[doubtful], view))
        logits[doubtful] /= len(views)
    return logits
