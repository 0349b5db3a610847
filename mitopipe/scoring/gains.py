"""What each prediction adds to the counts as the threshold falls past it.

Summing these gives the counts at every threshold, exactly as if each had been matched afresh.
"""

import numpy as np

from mitopipe.core.arrays import Flags, Indices
from mitopipe.scoring.matching import by_preference, choose
from mitopipe.scoring.pairs import Pairs, flags_at, is_repeated


def gains(pairs: Pairs, matching: str, ranks: Indices) -> tuple[Indices, Flags]:
    """For each prediction, the hits that it adds and whether it adds a false alarm."""
    count = len(ranks)
    if matching == "confident":
        hit = flags_at(choose(pairs, matching, ranks, count).predicted, count)
        return hit.astype(np.intp), ~hit
    firsts = np.full(pairs.truth.max(initial=0) + 1, count)
    np.minimum.at(firsts, pairs.truth, ranks[pairs.predicted])
    reached = np.bincount(firsts, minlength=count)[ranks]
    if matching == "lenient":
        return reached, ~flags_at(pairs.predicted, count)

    # Around a lone point of either side, the first to come is the hit. Only knots need more.
    shared = np.bincount(pairs.truth, is_repeated(pairs.predicted))[pairs.truth] > 0
    rivalled = np.bincount(pairs.predicted, is_repeated(pairs.truth))[pairs.predicted] > 0
    hit, knots = reached > 0, pairs[shared & rivalled]
    hits = _hits_by_preference if matching == "midog" else _hits_by_augmenting
    hit[knots.predicted] = flags_at(hits(knots, ranks), count)[ranks[knots.predicted]]
    return hit.astype(np.intp), ~hit


def _hits_by_preference(pairs: Pairs, ranks: Indices) -> Indices:
    """The ranks that add a hit, if the truth points in order each take the nearest prediction.

    A prediction is free from its own rank on. A truth point holds it until a nearer one is free,
    and only from that rank on is it free for the later points.
    """
    pairs = pairs[by_preference(pairs.truth, pairs.predicted, pairs.distance)]
    never = len(ranks)
    free_from, hit_from = ranks.copy(), np.full(pairs.truth.max(initial=0) + 1, never)
    free, hit = free_from.data, hit_from.data  # Quicker than arrays, one element at a time.
    for point, prediction in zip(pairs.truth.data, pairs.predicted.data, strict=True):
        if free[prediction] < hit[point]:
            free[prediction], hit[point] = hit[point], free[prediction]
    return hit_from[hit_from < never]


def _hits_by_augmenting(pairs: Pairs, ranks: Indices) -> Indices:
    """The ranks that add a hit: those of the predictions that others can move aside for."""
    turns = ranks[pairs.predicted]
    order = np.argsort(turns * (pairs.truth.max(initial=0) + 1) + pairs.truth)
    turns, truth = turns[order], pairs.truth[order].tolist()
    starts = np.flatnonzero(np.diff(turns, prepend=-1, append=-1)).tolist()
    holder: dict[int, int] = {}
    closed: set[int] = set()
    added = []
    for new in range(len(starts) - 1):
        came_from: dict[int, tuple[int, int]] = {}
        queue, free = [(new, -1)], -1
        for prediction, via in queue:
            for point in truth[starts[prediction] : starts[prediction + 1]]:
                if point not in came_from and point not in closed:
                    came_from[point] = (prediction, via)
                    if point in holder:
                        queue.append((holder[point], point))
                    else:
                        free = point
            if free >= 0:
                break
        added.append(free >= 0)
        if free < 0:
            closed.update(came_from)  # No later search can find a way out through these.
        while free >= 0:
            holder[free], free = came_from[free]
    return turns[starts[:-1]][added]
