"""The rules that pair predictions with truth points."""

import math

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import csr_array
from scipy.sparse.csgraph import maximum_bipartite_matching
from scipy.spatial import KDTree

from mitopipe.core.arrays import Floats, Indices
from mitopipe.core.errors import SettingsError

RADIUS_UM = 7.5
RULES = ("midog", "optimal", "confident", "lenient")


def match(
    truth_um: ArrayLike,
    predicted_um: ArrayLike,
    radius_um: float = RADIUS_UM,
    *,
    matching: str = "midog",
    scores: ArrayLike | None = None,
) -> Indices:
    """Pairs within the radius (inclusive), as sorted rows of (truth index, prediction index).

    - `midog`: truth points, in order, each take the nearest unused prediction.
    - `optimal`: as many one-to-one pairs as possible.
    - `confident`: predictions, by falling `scores`, each take the nearest unused truth point.
    - `lenient`: all pairs, so a point can be in several.

    Equal distances and equal scores go to the earlier point.

    >>> match([[0, 0], [10, 0]], [[4, 0], [-6, 0]]).tolist()
    [[0, 0]]
    """
    check_rule(matching, radius_um)
    truth, predicted = (np.asarray(p, np.float64).reshape(-1, 2) for p in (truth_um, predicted_um))
    rows, columns, distances = _within(truth, predicted, radius_um)
    if matching == "midog":
        chosen = _greedy(rows, columns, distances)
    elif matching == "confident":
        chosen = _greedy(_ranks(scores, len(predicted))[columns], rows, distances)
    elif matching == "optimal":
        graph = csr_array((np.ones(len(rows)), (rows, columns)), (len(truth), len(predicted)))
        chosen = np.flatnonzero(maximum_bipartite_matching(graph, "column")[rows] == columns)
    else:
        chosen = np.arange(len(rows))
    chosen = chosen[np.argsort(rows[chosen] * len(predicted) + columns[chosen])]
    return np.column_stack([rows[chosen], columns[chosen]])


def check_rule(matching: str, radius_um: float) -> None:
    """Refuse an unknown rule or a senseless radius."""
    if matching not in RULES:
        raise SettingsError(f"Matching rule {matching!r} is unknown. Use {', '.join(RULES)}.")
    if not 0 < radius_um < math.inf:
        raise SettingsError(f"The radius is {radius_um:g} µm. Give a finite one above 0.")


def _within(truth: Floats, predicted: Floats, radius_um: float) -> tuple[Indices, Indices, Floats]:
    """The truth index, prediction index and distance of every pair in range."""
    a, b = (KDTree(xy, balanced_tree=False, compact_nodes=False) for xy in (truth, predicted))
    pairs = a.sparse_distance_matrix(b, radius_um, output_type="ndarray")
    return pairs["i"], pairs["j"], pairs["v"]


def _ranks(scores: ArrayLike | None, count: int) -> Indices:
    if not count:
        return np.empty(0, np.intp)
    if scores is None or np.shape(scores) != (count,):
        raise SettingsError(
            "The rule 'confident' needs a score for each prediction. Add them, or use another rule."
        )
    return np.argsort(np.argsort(-np.asarray(scores, np.float64), kind="stable"))


def _greedy(takers: Indices, offers: Indices, distances: Floats) -> Indices:
    """The pairs that result when takers, in rising order, each take their nearest free offer."""
    contested = (np.bincount(takers)[takers] > 1) | (np.bincount(offers)[offers] > 1)
    order = np.flatnonzero(contested)
    order = order[np.lexsort((offers[order], distances[order], takers[order]))]
    chosen = []
    served, taken = -1, bytearray(offers.max(initial=0) + 1)
    for pair, taker, offer in zip(
        order.tolist(), takers[order].tolist(), offers[order].tolist(), strict=True
    ):
        if taker != served and not taken[offer]:
            served, taken[offer] = taker, True
            chosen.append(pair)
    return np.concatenate([np.flatnonzero(~contested), np.array(chosen, np.intp)])
