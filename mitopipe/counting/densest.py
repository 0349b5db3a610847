"""The exact search for the window of a given size that holds the most points."""

import numpy as np
from numpy.typing import NDArray

from mitopipe.core.arrays import Floats, Indices


def densest_window(xy: Floats, width: float, height: float) -> Indices:
    """The rows of the most points that fit in one closed window. `xy` must not be empty."""
    rows = np.argsort(xy[:, 0])
    x, y = xy[rows].T
    right = _best_right_edge(x, y, width, height)
    rows = rows[(x <= right) & (right <= x + width)]
    rows = rows[np.argsort(xy[rows, 1])]
    y = xy[rows, 1]
    ends = np.searchsorted(y, y + height, "right")
    first = np.argmax(ends - np.arange(len(y)))
    return rows[first : ends[first]]


def _best_right_edge(x: Floats, y: Floats, width: float, height: float) -> float:
    """Sweep the window's right edge over rising x, and find where it first holds the most.

    A point is in reach from x to x + width, and then counts for each bottom edge from y to
    y + height. Among the sorted bottom edges that is a step up at one and a step down at another,
    so the best count at any moment is the largest prefix sum of the steps.
    """
    bottoms, up = np.unique(y, return_inverse=True)
    down = np.searchsorted(bottoms, bottoms + height, "right")[up]
    edges = np.concatenate([x, x + width])
    events = np.argsort(edges, kind="stable")
    # Entering and leaving both make their step of -1 first, so no count is too high in between.
    slots = np.column_stack([np.append(down, up), np.append(up, down)])[events].ravel()
    steps = np.tile(np.array([-1, 1], np.int8), len(events))
    return float(edges[events[_largest_prefix_sums(slots, steps).argmax() // 2]])


def _largest_prefix_sums(slots: Indices, steps: NDArray[np.int8]) -> NDArray[np.int32]:
    """After each step is added to its slot, the largest prefix sum. All slots must end at 0.

    This is a segment tree, built level by level for all times at once. Each level lists the steps
    by node, then time, with the change that each makes to its node's largest prefix sum. As every
    node ends at 0, one running sum serves a whole level.
    """
    time_bits = len(slots).bit_length()
    node_bit = 1 << time_bits
    keys = np.sort(slots << time_bits | np.arange(len(slots)))
    steps = steps[keys & (node_bit - 1)]
    best = np.maximum(steps.cumsum(dtype=np.int32), 0)
    for level in range(int(slots.max()).bit_length()):
        changes = np.diff(best, prepend=np.int32(0)).astype(np.int8)
        is_left = keys & (node_bit << level) == 0
        keys &= ~(node_bit << level)
        order = np.argsort(keys, kind="stable")
        keys, steps, changes, is_left = keys[order], steps[order], changes[order], is_left[order]
        ending_left = (changes * is_left).cumsum(dtype=np.int32)
        ending_right = (steps * is_left + changes * ~is_left).cumsum(dtype=np.int32)
        best = np.maximum(ending_left, ending_right)
    return best
