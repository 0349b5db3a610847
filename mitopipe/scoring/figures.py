"""The figures of a set of slides, and the difference between two runs."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from mitopipe.core.arrays import Indices
from mitopipe.scoring.counts import Counts
from mitopipe.scoring.curves import Sweep
from mitopipe.scoring.intervals import RATIOS, Intervals, bootstrap
from mitopipe.scoring.pool import Pool


@dataclass(frozen=True, eq=False)
class Figures:
    """Pooled over some slides. What needs scores, or marks, is None without them."""

    counts: Counts
    slides: int
    cases: int
    intervals: Intervals
    lookalikes: int
    lookalikes_rejected: float | None
    """The share of marked look-alikes with no false alarm in range."""
    sweep: Sweep | None

    @classmethod
    def of(cls, pool: Pool, slides: Indices, case_of: Indices) -> "Figures":
        cases = per_case(pool.counts[slides], case_of[slides])
        lookalikes = int(pool.lookalikes.sizes[slides].sum())
        rejected = int(pool.rejected[slides].sum()) / lookalikes if lookalikes else None
        counts, sweep = Counts(*cases.sum(0).tolist()), pool.sweep(slides)
        return cls(counts, len(slides), len(cases), bootstrap(cases), lookalikes, rejected, sweep)

    @property
    def ap(self) -> float | None:
        return self.sweep.ap if self.sweep else None

    @property
    def froc(self) -> float | None:
        return self.sweep.froc if self.sweep else None

    @property
    def best(self) -> tuple[float, Counts] | None:
        return self.sweep.best if self.sweep else None

    def to_dict(self) -> dict[str, Any]:
        best = self.best
        return self.counts.to_dict() | {
            "intervals": self.intervals,
            "slide_count": self.slides,
            "case_count": self.cases,
            "ap": self.ap,
            "froc": self.froc,
            "best": best and {"threshold": best[0], **best[1].to_dict()},
            "lookalikes": self.lookalikes,
            "lookalikes_rejected": self.lookalikes_rejected,
        }


@dataclass(frozen=True)
class Comparison:
    """A run against a baseline, on the slides that are scored in both."""

    baseline_path: str
    counts: Counts
    baseline: Counts
    slides: int
    cases: int
    intervals: Intervals
    """Of the differences."""

    @property
    def differences(self) -> dict[str, float | None]:
        """The run's figures less the baseline's."""
        both = {name: (getattr(self.counts, name), getattr(self.baseline, name)) for name in RATIOS}
        return {name: None if None in pair else pair[0] - pair[1] for name, pair in both.items()}

    def to_dict(self) -> dict[str, Any]:
        return {
            "run": self.counts.to_dict(),
            "baseline": {"path": self.baseline_path, **self.baseline.to_dict()},
            "difference": self.differences,
            "intervals": self.intervals,
            "slide_count": self.slides,
            "case_count": self.cases,
        }


def per_case(counts: Indices, case_of: Indices) -> Indices:
    """Rows of slides summed into rows of the cases that occur, in their order."""
    cases, rows = np.unique(case_of, return_inverse=True)
    sums = np.zeros((len(cases), counts.shape[1]), np.intp)
    np.add.at(sums, rows, counts)
    return sums
