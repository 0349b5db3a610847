"""One vote per cell from the overlapping boxes of one view."""

from dataclasses import replace

import numpy as np

from mitopipe.core.arrays import Floats
from mitopipe.core.detections import Detections
from mitopipe.fusion.suppression import near_pairs, suppress

MIN_SCORE = 1e-12
"""A weighted mean divides by the sum of a cell's scores."""
_AGREEMENT = 2 / 3
"""In merge radii. Further away, a box is more likely to mean a neighbouring cell."""


def merge_boxes(boxes: Detections, radius_um: float) -> Detections:
    """Each cell's best box, moved to the score-weighted mean of the boxes that agree on the cell.

    Which of two like boxes is the best turns on a rounding error; their mean does not.
    """
    cells = suppress(boxes, radius_um)
    xy_um = cells.xy_um
    for _ in range(2):  # The second pass gathers around the mean, not around the best box.
        xy_um = _weighted_means(xy_um, boxes, _AGREEMENT * radius_um)
    return replace(cells, xy_um=xy_um)


def _weighted_means(centres_um: Floats, boxes: Detections, reach_um: float) -> Floats:
    """A box within reach of two centres counts for the nearer one alone."""
    box, cell = near_pairs(boxes.xy_um, centres_um, reach_um)
    offset_um = boxes.xy_um[box] - centres_um[cell]
    order = np.lexsort((cell, np.hypot(*offset_um.T)))
    nearest = order[np.unique(box[order], return_index=True)[1]]
    cell, offset_um = cell[nearest], offset_um[nearest]
    weight = np.maximum(boxes.score[box[nearest]], MIN_SCORE)
    total, x, y = (np.bincount(cell, weight * v, len(centres_um)) for v in (1, *offset_um.T))
    return centres_um + np.column_stack([x, y]) / np.maximum(total, MIN_SCORE)[:, None]
