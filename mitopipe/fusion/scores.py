"""One score from the two stages' scores."""

from dataclasses import replace

from mitopipe.core.detections import Detections


def combine_scores(detections: Detections, detector_weight: float) -> Detections:
    """Set score to detector_score ** detector_weight × classifier_score."""
    score = detections.detector_score**detector_weight * detections.classifier_score
    return replace(detections, score=score)
