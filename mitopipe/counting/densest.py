"""The exact search for the window of a given size that holds the most points."""

import cv2
import numpy as np
from numpy.typing import NDArray

from mitopipe.core.arrays import Floats, Indices

_FEW_POINTS = 50_000
_CELLS = 6_000_000


def densest_window(xy: Floats, width: float, height: float) -> Indices:
    """The rows of the most points that fit in one closed window. `xy` must not be empty."""
    rows = contenders(xy, width, height) if len(xy) > _FEW_POINTS else np.arange(len(xy))
    return _swept(xy, rows, width, height)


def _swept(xy: Floats, rows: Indices, width: float, height: float) -> Indices:
    rows = rows[np.argsort(xy[rows, 0])]
    x, y = xy[rows].T
    right = _best_right_edge(x, y, width, height)
    rows = rows[(x <= right) & (right <= x + width)]
    rows = rows[np.argsort(xy[rows, 1])]
    y = xy[rows, 1]
    ends = np.searchsorted(y, y + height, "right")
    first = np.argmax(ends - np.arange(len(y)))
    return rows[first : ends[first]]


def contenders(xy: Floats, width: float, height: float, cells: int = _CELLS) -> Indices:
    """The rows of all points that could lie in a densest window, judged on a grid.

    With cells a little over 1/k of the window, k + 1 of them cover it wherever it lies.
    """
    windows = (xy - xy.min(axis=0)) / (width, height)
    k = max(2, int(np.sqrt(cells / np.prod(windows.max(axis=0) + 1))))
    column, row = (windows * (k - 1e-6)).astype(np.intp).T
    shape = row.max() + 1, column.max() + 1
    counts = np.bincount(row * shape[1] + column, minlength=np.prod(shape)).reshape(shape)

    def block_sums(grid: np.ndarray, anchor: int) -> np.ndarray:
        box, border = (k + 1, k + 1), cv2.BORDER_CONSTANT
        return cv2.boxFilter(grid.astype(np.int32), -1, box, None, (anchor, anchor), False, border)

    at_most = block_sums(counts, 0)
    top, left = np.unravel_index(at_most.argmax(), shape)
    near = np.flatnonzero((row >= top) & (row <= top + k) & (column >= left) & (column <= left + k))
    could_win = at_most >= len(_swept(xy, near, width, height))
    return np.flatnonzero(block_sums(could_win, k)[row, column])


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
