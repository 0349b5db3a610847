"""Choosing among the connected parts of a mask."""

import math

import cv2
import numpy as np
from numpy.typing import NDArray

from mitopipe.core.arrays import Flags

_CELLS_AT_ONCE = 2**20


def heavy_parts(cells: Flags, weights: Flags | NDArray[np.integer], least: float) -> Flags:
    """The connected parts whose weights add up to `least`, which is above 0."""
    count, labels = cv2.connectedComponents(cells.view(np.uint8))
    labels, totals = np.asarray(labels, np.int32), np.zeros(count)
    # In bands, because counting takes 16 bytes for each cell.
    step = math.ceil(_CELLS_AT_ONCE / cells.shape[1])
    for top in range(0, len(cells), step):
        rows = np.s_[top : top + step]
        totals += np.bincount(labels[rows][cells[rows]], weights[rows][cells[rows]], count)
    return (totals >= least)[labels]
