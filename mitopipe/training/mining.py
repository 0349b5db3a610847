"""Finding the detector's false alarms on the training images."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from mitopipe.core.arrays import Flags, Floats
from mitopipe.core.detections import Detections
from mitopipe.core.points import within
from mitopipe.training.images import Example, Places

_CLEAR_OF_MITOSES_UM = 9.0
"""A nearer candidate may be the same cell, or the other half of a telophase."""
_LOOKALIKE_SCORE = 0.1
_PERHAPS_MITOSIS = {"detector": 0.5, "classifier": 0.6}
"""On an unlabelled image, a candidate that scores this much may be a true mitosis."""
_DIFFICULTY = (0.03, 0.5)
"""The floor keeps easy cases in view; the cap keeps wrong labels from taking over."""


@dataclass(frozen=True, eq=False)
class FalseAlarms:
    places: Places
    detector_score: Floats
    unlabelled: Flags
    unjudged: Places
    """The candidates outside complete ground that nobody marked. They are of neither class."""

    def weights(self, hardness: float, classifier_score: Floats | None = None) -> Floats:
        """How often to draw each one: harder ones more, and likely mitoses never."""
        if classifier_score is None:
            difficulty = self.detector_score
            doubtful = self.detector_score >= _PERHAPS_MITOSIS["detector"]
        else:
            difficulty = self.detector_score * np.clip(classifier_score, *_DIFFICULTY)
            doubtful = classifier_score >= _PERHAPS_MITOSIS["classifier"]
        return difficulty**hardness * ~(doubtful & self.unlabelled)


def mine(examples: Sequence[Example], candidates: Iterable[Detections]) -> FalseAlarms:
    """The candidates that are no marked mitosis, and the marked look-alikes."""
    places_um, scores, unjudged_um = [], [], []
    for example, found in zip(examples, candidates, strict=True):
        labels, is_known = example.labels, example.is_known(found.xy_um)
        unjudged_um.append(found.xy_um[~is_known])
        found = found[is_known]
        xy_um = np.concatenate([found.xy_um, labels.lookalikes_um])
        score = np.concatenate([found.score, np.full(len(labels.lookalikes_um), _LOOKALIKE_SCORE)])
        clear = ~within(_CLEAR_OF_MITOSES_UM, labels.mitoses_um, xy_um)
        places_um.append(xy_um[clear])
        scores.append(score[clear])
    places = Places.gather(places_um)
    unlabelled = np.array([example.kind == "unlabelled" for example in examples])
    unjudged = Places.gather(unjudged_um)
    return FalseAlarms(places, np.concatenate(scores), unlabelled[places.example], unjudged)
