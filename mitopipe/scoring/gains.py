"""What each prediction adds to the counts as the threshold falls past it.

Summing these gives the counts at every threshold, exactly as if each had been matched afresh.
"""

import numpy as np

from mitopipe.core.arrays import Flags, Indices
from mitopipe.scoring.matching import choose
from mitopipe.scoring.pairs import Pairs, flags_at, is_first, is_repeated


def gains(pairs: Pairs, matching: str, ranks: Indices) -> tuple[Indices, Flags]:
    """For each prediction, the hits that it adds and whether it adds a false alarm."""
    count = len(ranks)
    if matching == "confident":
        hit = flags_at(choose(pairs, matching, ranks, count).predicted, count)
        return hit.astype(np.intp), ~hit
    pairs = pairs[
        np.argsort(ranks[pairs.predicted] * (pairs.truth.max(initial=0) + 1) + pairs.truth)
    ]
    reached = np.bincount(pairs.predicted[is_first(pairs.truth)], minlength=count)
    if matching == "lenient":
        return reached, ~flags_at(pairs.predicted, count)

    # Around a lone point of either side, the first to come is the hit. Only knots need more.
    shared = np.bincount(pairs.truth, is_repeated(pairs.predicted))[pairs.truth] > 0
    rivalled = np.bincount(pairs.predicted, is_repeated(pairs.truth))[pairs.predicted] > 0
    hit, knots = reached > 0, pairs[shared & rivalled]
    starts = np.flatnonzero(np.diff(knots.predicted, prepend=-1, append=-1))
    add = _add_by_preference if matching == "midog" else _add_by_augmenting
    hit[knots.predicted[starts[:-1]]] = add(knots, starts.tolist())
    return hit.astype(np.intp), ~hit


def _add_by_preference(pairs: Pairs, starts: list[int]) -> list[bool]:
    """A new prediction offers itself to the truth points in order; each keeps its nearest offer.

    One that is dropped goes on to the points after. Pairs are grouped by prediction at `starts`.
    """
    truth, predicted = pairs.truth.tolist(), [*pairs.predicted.tolist(), -1]
    distance = pairs.distance.tolist()
    held = [-1] * (max(truth, default=0) + 1)
    added = []
    for pair in starts[:-1]:
        while (rival := held[truth[pair]]) >= 0:
            if (distance[pair], predicted[pair]) < (distance[rival], predicted[rival]):
                held[truth[pair]], pair = pair, rival
            pair += 1
            if predicted[pair] != predicted[pair - 1]:
                break
        else:
            held[truth[pair]] = pair
        added.append(rival < 0)
    return added


def _add_by_augmenting(pairs: Pairs, starts: list[int]) -> list[bool]:
    """A new prediction adds a hit if others can move aside for it."""
    truth = pairs.truth.tolist()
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
    return added
