"""The rules that pair predictions with truth points."""

import math

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import csr_array
from scipy.sparse.csgraph import maximum_bipartite_matching

from mitopipe.core.arrays import Floats, Indices
from mitopipe.core.errors import SettingsError
from mitopipe.scoring.pairs import Pairs, find_pairs, is_first, is_repeated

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
    given = np.asarray([] if scores is None else scores, np.float64)
    ranks = rank(given) if matching == "confident" and given.shape == (len(predicted),) else None
    chosen = choose(find_pairs(truth, predicted, radius_um), matching, ranks, len(predicted))
    order = np.argsort(chosen.truth * len(predicted) + chosen.predicted)
    return np.column_stack([chosen.truth[order], chosen.predicted[order]])


def choose(pairs: Pairs, matching: str, ranks: Indices | None, predictions: int) -> Pairs:
    """The pairs that a rule makes. `ranks` orders all the `predictions` by falling score."""
    if matching == "confident" and ranks is None and predictions:
        raise SettingsError(
            "The rule 'confident' needs a score for each prediction. Add them, or use another rule."
        )
    if matching == "lenient" or not len(pairs):
        return pairs
    if matching == "optimal":
        graph = csr_array((np.ones(len(pairs)), (pairs.truth, pairs.predicted)))
        return pairs[maximum_bipartite_matching(graph, "column")[pairs.truth] == pairs.predicted]
    if matching == "confident" and ranks is not None:
        return pairs[greedy(ranks[pairs.predicted], pairs.truth, pairs.distance)]
    return pairs[greedy(pairs.truth, pairs.predicted, pairs.distance)]


def check_rule(matching: str, radius_um: float) -> None:
    """Refuse an unknown rule or a senseless radius."""
    if matching not in RULES:
        raise SettingsError(f"Matching rule {matching!r} is unknown. Use {', '.join(RULES)}.")
    if not 0 < radius_um < math.inf:
        raise SettingsError(f"The radius is {radius_um:g} µm. Give a finite one above 0.")


def rank(scores: Floats) -> Indices:
    """Each score's place from the highest down. Of equal ones, the earlier comes first."""
    ranks = np.empty(len(scores), np.intp)
    ranks[np.argsort(-scores, kind="stable")] = np.arange(len(scores))
    return ranks


def by_preference(takers: Indices, offers: Indices, distances: Floats) -> Indices:
    """The order of pairs by taker, then distance, then offer. `np.lexsort` takes much longer."""
    order = np.argsort(takers * (offers.max(initial=0) + 1) + offers)
    # Complex numbers sort by their real part first.
    return order[np.argsort(takers[order] + 1j * distances[order], kind="stable")]


def greedy(takers: Indices, offers: Indices, distances: Floats) -> Indices:
    """The pairs that result when takers, in rising order, each take their nearest free offer."""
    contested = is_repeated(takers) | is_repeated(offers)
    chosen, left = [np.flatnonzero(~contested)], np.flatnonzero(contested)
    left = left[by_preference(takers[left], offers[left], distances[left])]
    served, taken = (np.zeros(side.max(initial=0) + 1, bool) for side in (takers, offers))
    before = 2 * len(left)
    # A pair that comes first for both of its points is certain. That settles all but long chains.
    while len(left) < 0.9 * before:
        before, certain = len(left), left[is_first(takers[left]) & is_first(offers[left])]
        served[takers[certain]] = taken[offers[certain]] = True
        chosen.append(certain)
        left = left[~(served[takers[left]] | taken[offers[left]])]
    chained = []
    for pair, taker, offer in np.column_stack([left, takers[left], offers[left]]).tolist():
        if not (served[taker] or taken[offer]):
            served[taker] = taken[offer] = True
            chained.append(pair)
    return np.concatenate([*chosen, np.array(chained, np.intp)])
