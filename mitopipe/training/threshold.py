"""Choosing the threshold on validation images."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mitopipe.core.detections import Detections
from mitopipe.scoring import Counts, count_matches
from mitopipe.training.config import Kind
from mitopipe.training.images import Example

_THRESHOLDS = np.arange(1, 100) / 100
_SMOOTHING = np.array([1, 2, 3, 4, 3, 2, 1]) / 16
"""F1 on few mitoses is jagged; a broad optimum carries over to new slides and a spike does not."""


@dataclass(frozen=True)
class Figures:
    """Counts at one threshold, by kind of image."""

    threshold: float
    field: Counts
    patch: Counts
    background: Counts

    def __str__(self) -> str:
        return (
            f"at threshold {self.threshold:g}, F1 {self.field.f1 or 0:.3f} on fields, "
            f"{self.patch.tp} of {self.patch.tp + self.patch.fn} mitoses found on patches, "
            f"{self.background.fp} calls on backgrounds"
        )


def figures_at(
    threshold: float, examples: Sequence[Example], candidates: Sequence[Detections]
) -> Figures:
    counts: dict[Kind, Counts] = defaultdict(Counts)
    for example, found in zip(examples, candidates, strict=True):
        called_um = found.xy_um[found.score >= threshold]
        counts[example.kind] += count_matches(example.labels.mitoses_um, called_um)
    return Figures(threshold, counts["field"], counts["patch"], counts["background"])


def choose_threshold(curve: Sequence[Figures], min_patch_recall: float) -> float:
    """The best F1 on fields and backgrounds, among thresholds that find enough on patches.

    Patches cannot show false alarms, so they only set a floor. If no threshold reaches the floor,
    it does not apply. Of equally good thresholds, the middle one wins.
    """
    f1 = [(figures.field + figures.background).f1 or 0 for figures in curve]
    smooth = np.convolve(np.pad(f1, len(_SMOOTHING) // 2, "edge"), _SMOOTHING, "valid")
    allowed = np.array([(figures.patch.recall or 0) >= min_patch_recall for figures in curve])
    merit = smooth + allowed
    best = np.flatnonzero(np.isclose(merit, merit.max(), rtol=0, atol=1e-9)).tolist()
    return curve[best[len(best) // 2]].threshold


def threshold_curve(examples: Sequence[Example], candidates: Sequence[Detections]) -> list[Figures]:
    return [figures_at(threshold, examples, candidates) for threshold in _THRESHOLDS.tolist()]
