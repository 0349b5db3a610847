"""Fitting the score to the share of candidates that are mitoses."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize

from mitopipe.bundle.calibration import Calibration, log_odds
from mitopipe.core.arrays import Flags, Floats
from mitopipe.core.detections import Detections
from mitopipe.core.scores import sigmoid
from mitopipe.scoring import match
from mitopipe.training.images import Example

_SLOPES = (0.1, 10.0)


def fit_calibration(examples: Sequence[Example], candidates: Sequence[Detections]) -> Calibration:
    """On fields and backgrounds. Patches were chosen for their mitosis, so they would bias it."""
    scores, hits = [], []
    for example, found in zip(examples, candidates, strict=True):
        if example.kind in ("field", "background"):
            truth_um = example.labels.mitoses_um
            pairs = match(truth_um, found.xy_um, matching="confident", scores=found.score)
            scores.append(found.score)
            hits.append(np.isin(np.arange(len(found)), pairs[:, 1]))
    return fit_logistic(np.concatenate(scores), np.concatenate(hits))


def fit_logistic(scores: Floats, hits: Flags) -> Calibration:
    """Platt's method. Its softened targets keep the line finite when the scores separate fully."""
    positives, negatives = np.count_nonzero(hits), np.count_nonzero(~hits)
    if not positives or not negatives:
        return Calibration()
    targets = np.where(hits, (positives + 1) / (positives + 2), 1 / (negatives + 2))
    inputs = np.column_stack([log_odds(scores), np.ones(len(scores))])

    def loss(line: Floats) -> tuple[float, Floats]:
        logits = inputs @ line
        entropy = np.logaddexp(0, logits) - targets * logits
        return float(entropy.sum()), (sigmoid(logits) - targets) @ inputs

    slope, intercept = minimize(loss, [1, 0], jac=True, bounds=[_SLOPES, (None, None)]).x
    return Calibration(slope=round(slope, 4), intercept=round(intercept, 4))
