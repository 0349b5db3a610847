"""Greedy non-maximum suppression of points."""

from dataclasses import fields

import numpy as np

from mitopipe.core.arrays import Flags, Floats, Indices
from mitopipe.core.detections import Detections

_FIRST_BLOCK, _LARGEST_BLOCK = 2**10, 2**17
_COLUMN = 2**32
"""The step in a grid cell's key from one column to the next."""


def suppress(detections: Detections, radius_um: float) -> Detections:
    """By falling score, keep each point that has no kept one within the radius (inclusive).

    Ties go to the smaller x, then y, so the order of the input plays no part.
    """
    order = _ranking(detections)
    xy_um = detections.xy_um[order]
    kept = np.empty(0, np.intp)
    # Earlier blocks thin out each later one, so crowds never make quadratically many pairs.
    start, size = 0, _FIRST_BLOCK
    while start < len(order):
        block = np.arange(start, min(start + size, len(order)))
        if start:
            block = np.delete(block, near_pairs(xy_um[block], xy_um[kept], radius_um)[0])
        kept = np.concatenate([kept, block[_survivors(xy_um[block], radius_um)]])
        start, size = start + size, min(2 * size, _LARGEST_BLOCK)
    return detections[order[kept]]


def _ranking(detections: Detections) -> Indices:
    """Rows by falling score; equal scores by all other values."""
    order = np.argsort(-detections.score)
    repeats = np.diff(detections.score[order]) == 0
    if repeats.any():
        tied = np.append(repeats, False) | np.append(False, repeats)
        rows = detections[order[tied]]
        keys = np.column_stack([-rows.score, *(getattr(rows, f.name) for f in fields(rows))])
        order[tied] = order[tied][np.lexsort(keys.T[::-1])]
    return order


def _survivors(ranked_um: Floats, radius_um: float) -> Flags:
    better, worse = near_pairs(ranked_um, ranked_um, radius_um)
    edges = np.flatnonzero(better < worse)
    edges = edges[np.argsort(better[edges])]
    alive = bytearray(b"\1") * len(ranked_um)
    for winner, loser in zip(better[edges].tolist(), worse[edges].tolist(), strict=True):
        if alive[winner]:
            alive[loser] = False
    return np.frombuffer(alive, np.bool_)


def near_pairs(a_um: Floats, b_um: Floats, radius_um: float) -> tuple[Indices, Indices]:
    """The rows of a and of b for all pairs within the radius, from each 3×3 block of a grid."""
    a_rows, a_keys = _by_cell(a_um, radius_um)
    b_rows, b_keys = _by_cell(b_um, radius_um)
    middles = (a_keys + np.array([[-_COLUMN], [0], [_COLUMN]])).ravel()
    first = np.searchsorted(b_keys, middles - 1)
    counts = np.searchsorted(b_keys, middles + 2) - first
    a = np.repeat(np.tile(a_rows, 3), counts)
    b = b_rows[np.arange(len(a)) + np.repeat(first + counts - counts.cumsum(), counts)]
    dx, dy = (a_um.take(a, axis=0) - b_um.take(b, axis=0)).T
    near = dx * dx + dy * dy <= radius_um * radius_um
    return a[near], b[near]


def _by_cell(xy_um: Floats, radius_um: float) -> tuple[Indices, Indices]:
    """The rows in order of their grid cell, and those cells' keys."""
    cell_um = radius_um + 1e-3  # Wider than the radius by more than any rounding error.
    column, row = np.floor(xy_um / cell_um).astype(np.int64).T
    keys = column * _COLUMN + row
    order = np.argsort(keys)
    return order, keys[order]
