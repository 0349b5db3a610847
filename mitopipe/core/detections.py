"""The one type that carries cells from stage to stage."""

from collections.abc import Iterable
from dataclasses import dataclass, fields

import numpy as np
from numpy.typing import ArrayLike

from mitopipe.core.arrays import Flags, Floats, Indices

ATYPICAL_FROM = 0.5
"""Training weighs both subtypes alike, so this cut has the best balanced accuracy."""


@dataclass(frozen=True, eq=False)
class Detections:
    """Parallel arrays with one row per cell. A score that no stage has given is NaN."""

    xy_um: Floats
    size_um: Floats
    score: Floats
    detector_score: Floats
    classifier_score: Floats
    atypical_score: Floats

    @classmethod
    def from_boxes(cls, xy_um: ArrayLike, size_um: ArrayLike, score: ArrayLike) -> "Detections":
        """Candidates as the detector gives them: centres, widths and heights, and scores."""
        score = np.asarray(score, np.float64)
        unknown = np.full(len(score), np.nan)
        return cls(
            xy_um=np.asarray(xy_um, np.float64).reshape(-1, 2),
            size_um=np.asarray(size_um, np.float64).reshape(-1, 2),
            score=score,
            detector_score=score,
            classifier_score=unknown,
            atypical_score=unknown,
        )

    @classmethod
    def concatenate(cls, parts: Iterable["Detections"]) -> "Detections":
        parts = [cls.from_boxes([], [], []), *parts]
        return cls(*(np.concatenate([getattr(p, f.name) for p in parts]) for f in fields(cls)))

    def rounded(self) -> "Detections":
        """To six decimals, which a table holds exactly: saving then changes no count."""
        return Detections(*(getattr(self, f.name).round(6) for f in fields(self)))

    def __len__(self) -> int:
        return len(self.score)

    def __getitem__(self, rows: Flags | Indices | slice) -> "Detections":
        return Detections(*(getattr(self, f.name)[rows] for f in fields(self)))
