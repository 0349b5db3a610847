"""Hits, false alarms and misses, and the ratios made from them."""

from dataclasses import asdict, dataclass

import numpy as np
from numpy.typing import ArrayLike

from mitopipe.scoring.matching import RADIUS_UM, match


@dataclass(frozen=True)
class Counts:
    """Counts that pool by adding: `sum(parts, Counts())`. A ratio over nothing is None."""

    tp: int = 0
    fp: int = 0
    fn: int = 0

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(self.tp + other.tp, self.fp + other.fp, self.fn + other.fn)

    @property
    def precision(self) -> float | None:
        return _ratio(self.tp, self.tp + self.fp)

    @property
    def recall(self) -> float | None:
        return _ratio(self.tp, self.tp + self.fn)

    @property
    def f1(self) -> float | None:
        return _ratio(2 * self.tp, 2 * self.tp + self.fp + self.fn)

    def to_dict(self) -> dict[str, float | None]:
        return asdict(self) | {"precision": self.precision, "recall": self.recall, "f1": self.f1}


def count_matches(
    truth_um: ArrayLike,
    predicted_um: ArrayLike,
    radius_um: float = RADIUS_UM,
    *,
    matching: str = "midog",
    scores: ArrayLike | None = None,
) -> Counts:
    """The counts of one image; the arguments are those of `match`."""
    pairs = match(truth_um, predicted_um, radius_um, matching=matching, scores=scores)
    hits, used = (int(np.count_nonzero(np.bincount(side))) for side in pairs.T)
    return Counts(hits, np.size(predicted_um) // 2 - used, np.size(truth_um) // 2 - hits)


def _ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None
