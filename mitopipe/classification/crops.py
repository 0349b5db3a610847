"""Scoring a crop around each candidate."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mitopipe.bundle.manifest import ClassifierSpec
from mitopipe.core.arrays import Indices
from mitopipe.core.detections import Detections
from mitopipe.core.scores import sigmoid
from mitopipe.core.views import View
from mitopipe.runtimes.engine import Engine, Source
from mitopipe.runtimes.windows import Windows

CLEAR_REJECTION = 0.2
"""From below this, further views hardly ever lift a score to 0.4.

It does not follow the threshold, so a recount gives what a run at that threshold would.
"""


def classify(
    engine: Engine,
    sources: Sequence[Source],
    owners: Indices,
    candidates: Detections,
    spec: ClassifierSpec,
    views: Sequence[View],
    batch_size: int,
    clear_rejection: float = CLEAR_REJECTION,
) -> Detections:
    """The candidates with their classifier and atypical scores, from the views' mean logits.

    `owners` says in which source each lies. One whose score so far is below `clear_rejection`
    keeps that score and is shown in no further view.
    """
    crops = Windows.around(owners, candidates.xy_um, spec.mpp, spec.input_px)
    logits, doubtful = np.zeros((len(crops), 2)), np.arange(len(crops))
    for seen, view in enumerate(views, 1):
        latest = engine.classify(sources, crops[doubtful], view, batch_size)
        logits[doubtful] += (latest - logits[doubtful]) / seen
        doubtful = doubtful[sigmoid(logits[doubtful, 0]) >= clear_rejection]
    mitosis, atypical = sigmoid(logits).T
    if not spec.atypical:
        atypical[:] = np.nan
    return replace(candidates, classifier_score=mitosis, atypical_score=atypical)
