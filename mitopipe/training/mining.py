"""Finding the detector's false alarms on the training images."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from mitopipe.core.arrays import Floats
from mitopipe.core.detections import Detections
from mitopipe.training.config import ClassifierTraining
from mitopipe.training.images import Example, Places

_CLEAR_OF_MITOSES_UM = 9.0
"""A nearer candidate may be the same cell, or the other half of a telophase."""
_LOOKALIKE_SCORE = 0.1
_PERHAPS_MITOSIS = 0.3
"""On an unlabelled image, a candidate that scores this much may be a true mitosis."""


@dataclass(frozen=True, eq=False)
class FalseAlarms:
    places: Places
    weights: Floats


def mine(
    examples: Sequence[Example], candidates: Iterable[Detections], config: ClassifierTraining
) -> FalseAlarms:
    """The candidates that are no mitosis, and the marked look-alikes; harder ones weigh more."""
    places_um, scores = [], []
    for example, found in zip(examples, candidates, strict=True):
        labels = example.labels
        if example.kind == "unlabelled":
            found = found[found.score < _PERHAPS_MITOSIS]
        xy_um = np.concatenate([found.xy_um, labels.lookalikes_um])
        score = np.concatenate([found.score, np.full(len(labels.lookalikes_um), _LOOKALIKE_SCORE)])
        distance_um = np.linalg.norm(xy_um[:, None] - labels.mitoses_um, axis=2)
        clear = (distance_um > _CLEAR_OF_MITOSES_UM).all(axis=1)
        places_um.append(xy_um[clear])
        scores.append(score[clear])
    return FalseAlarms(Places.gather(places_um), np.concatenate(scores) ** config.hardness)
