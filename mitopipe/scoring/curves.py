"""Figures over all thresholds: the best one, and AP and FROC as MIDOG 2025 defines them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mitopipe.core.arrays import Flags, Floats, Indices
from mitopipe.scoring.counts import Counts
from mitopipe.scoring.matching import greedy
from mitopipe.scoring.pairs import Pairs, flags_at

BOX_UM = 22.5
BOX_REACH_UM = 7.5
"""Two boxes whose centres are farther apart than this overlap by less than half."""
FROC_MAX = 8
_FROC_THRESHOLDS, _FROC_POINTS, _RECALL_POINTS = 40, 50, 101


@dataclass(frozen=True, eq=False)
class Sweep:
    """The predictions by falling score, with what each adds."""

    scores: Floats
    hits: Indices
    false_alarms: Flags
    box_hits: Flags
    marks: int
    images: int

    @cached_property
    def _sums(self) -> Indices:
        """Hits and false alarms among the first 0, 1, 2... predictions."""
        return np.pad(np.cumsum([self.hits, self.false_alarms], axis=1), ((0, 0), (1, 0)))

    @cached_property
    def _steps(self) -> Indices:
        """The number of predictions at or above each distinct score."""
        return np.flatnonzero(np.diff(self.scores, append=-np.inf)) + 1

    def _point(self, step: int) -> tuple[float, Counts]:
        tp, fp = self._sums[:, step].tolist()
        return float(self.scores[step - 1]), Counts(tp, fp, self.marks - tp)

    @cached_property
    def best(self) -> tuple[float, Counts] | None:
        """The highest threshold that gives the highest F1, and its counts."""
        if not (len(self.scores) and self.marks):
            return None
        tp, fp = self._sums[:, self._steps]
        return self._point(self._steps[np.argmax(tp / (tp + fp + self.marks))])

    def points(self, most: int = 500) -> list[tuple[float, Counts]]:
        """Thresholds and their counts. A long curve is thinned, least where scores are high."""
        steps = self._steps
        if len(steps) > most:
            steps = steps[np.unique((np.linspace(0, 1, most) ** 3 * (len(steps) - 1)).astype(int))]
        return [self._point(step) for step in steps.tolist()]

    @property
    def ap(self) -> float | None:
        """COCO's average precision at IoU 0.5, with 101 recall points."""
        if not self.marks:
            return None
        places = np.flatnonzero(self.box_hits) + 1
        found = np.arange(1, len(places) + 1)
        envelope = np.maximum.accumulate(np.append(found / places, 0)[::-1])[::-1]
        levels = np.linspace(0, 1, _RECALL_POINTS)
        return float(envelope[np.searchsorted(found / self.marks, levels)].mean())

    @property
    def froc_curve(self) -> tuple[Floats, Floats]:
        """False alarms per image, and the recall there."""
        grid = np.linspace(0, FROC_MAX, _FROC_POINTS)
        if not (len(self.scores) and self.marks):
            return grid, np.zeros_like(grid)
        thresholds = np.linspace(self.scores[-1], self.scores[0], _FROC_THRESHOLDS)[::-1]
        tp, fp = self._sums[:, np.searchsorted(-self.scores, -thresholds, side="right")]
        return grid, np.interp(grid, fp / self.images, tp / self.marks, left=0)

    @property
    def froc(self) -> float | None:
        """The area under that curve, from 0 to 8."""
        return float(np.trapezoid(*self.froc_curve[::-1])) if self.marks else None


def box_hits(pairs: Pairs, truth_um: Floats, predicted_um: Floats, ranks: Indices) -> Flags:
    """Which predictions, by falling score, find a free truth box that they overlap by half."""
    pairs = pairs.within(BOX_REACH_UM)
    apart = truth_um.take(pairs.truth, axis=0) - predicted_um.take(pairs.predicted, axis=0)
    width, height = (BOX_UM - abs(apart)).T
    overlap = width * height
    enough = 3 * overlap >= 2 * BOX_UM**2
    pairs = pairs[enough]
    last_first = len(truth_um) - pairs.truth  # COCO gives a tie to the later box.
    chosen = greedy(ranks[pairs.predicted], last_first, -overlap[enough])
    return flags_at(pairs.predicted[chosen], len(ranks))
