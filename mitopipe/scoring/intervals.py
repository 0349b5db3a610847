"""95% intervals, by drawing whole cases with replacement."""

import numpy as np

from mitopipe.core.arrays import Floats, Indices

RATIOS = ("precision", "recall", "f1")
Intervals = dict[str, tuple[float, float] | None]

DRAWS = 2000
_BATCHES = 20


def bootstrap(cases: Indices, baseline: Indices | None = None) -> Intervals:
    """Percentile intervals from each case's (tp, fp, fn); seeded, and None for a single case.

    With a `baseline` on the same cases, they are intervals of the difference from it.
    """
    if len(cases) < 2:
        return dict.fromkeys(RATIOS)
    table = cases if baseline is None else np.hstack([cases, baseline])
    kinds, sizes = np.unique(table, axis=0, return_counts=True)
    rng, shares = np.random.default_rng(0), sizes / len(cases)
    batches = (rng.multinomial(len(cases), shares, DRAWS // _BATCHES) for _ in range(_BATCHES))
    sums = np.vstack([batch @ kinds for batch in batches])
    draws = _ratios(sums[:, :3]) - (0 if baseline is None else _ratios(sums[:, 3:]))
    return {name: _middle(values) for name, values in zip(RATIOS, draws, strict=True)}


def _ratios(counts: Indices) -> Floats:
    tp, fp, fn = counts.T
    with np.errstate(invalid="ignore"):
        return np.array([tp / (tp + fp), tp / (tp + fn), 2 * tp / (2 * tp + fp + fn)])


def _middle(draws: Floats) -> tuple[float, float] | None:
    if not len(draws := draws[np.isfinite(draws)]):
        return None
    low, high = np.percentile(draws, (2.5, 97.5)).tolist()
    return low, high
