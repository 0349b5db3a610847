"""Figures beside F1: how well counts agree, and how well subtypes are told apart."""

from dataclasses import dataclass

import numpy as np

from mitopipe.core.arrays import Floats, Indices
from mitopipe.core.detections import ATYPICAL_FROM


@dataclass(frozen=True)
class CountAgreement:
    """Predicted against marked counts, over slides. A correlation needs both to vary."""

    mean_error: float
    mean_absolute_error: float
    pearson: float | None
    spearman: float | None

    @classmethod
    def of(cls, predicted: Indices, marked: Indices) -> "CountAgreement":
        errors = predicted - marked
        return cls(
            mean_error=float(errors.mean()),
            mean_absolute_error=float(abs(errors).mean()),
            pearson=_correlation(predicted, marked),
            spearman=_correlation(_mid_ranks(predicted), _mid_ranks(marked)),
        )


@dataclass(frozen=True)
class Subtypes:
    """Atypical against normal, among the hits whose subtype is marked."""

    atypical: int
    normal: int
    sensitivity: float
    specificity: float
    balanced_accuracy: float

    @classmethod
    def of(cls, marked: Floats, scores: Floats) -> "Subtypes | None":
        called, scored = scores >= ATYPICAL_FROM, np.isfinite(scores)
        atypical, normal = called[scored & (marked == 1)], ~called[scored & (marked == 0)]
        if not (len(atypical) and len(normal)):
            return None
        shares = float(atypical.mean()), float(normal.mean())
        return cls(len(atypical), len(normal), *shares, sum(shares) / 2)


def _correlation(a: Indices | Floats, b: Indices | Floats) -> float | None:
    return float(np.corrcoef(a, b)[0, 1]) if np.ptp(a) and np.ptp(b) else None


def _mid_ranks(values: Indices) -> Floats:
    _, places, sizes = np.unique(values, return_inverse=True, return_counts=True)
    return (sizes.cumsum() - sizes / 2)[places]
