"""Running a YOLO head on a tile and decoding its boxes."""

import math

import numpy as np

from mitopipe.core.arrays import Pixels, Runner
from mitopipe.core.detections import Detections
from mitopipe.core.frame import Frame
from mitopipe.core.scores import sigmoid
from mitopipe.core.views import View, apply_view, undo_view


def propose(
    runner: Runner, tile: Pixels, frame: Frame, view: View, stride_px: int, threshold: float
) -> Detections:
    """Every box that scores `threshold` or more in one view of a tile, overlapping ones too."""
    batch = apply_view(tile[None], view)
    outputs = runner(batch)[0]
    anchors = np.flatnonzero(outputs[4] >= math.log(threshold / (1 - threshold)))
    row, column = np.divmod(anchors, batch.shape[2] // stride_px)
    found = outputs[:, anchors].T.astype(np.float64)
    before, after = found[:, :2], found[:, 2:4]
    xy_px = (np.column_stack([column, row]) + 0.5 + (after - before) / 2) * stride_px
    box_px = np.maximum((before + after) * stride_px, 1)
    xy_px, box_px = undo_view(xy_px, box_px, view, (tile.shape[1], tile.shape[0]))
    return Detections.from_boxes(
        frame.to_um(xy_px), box_px * frame.spacing_um, sigmoid(found[:, 4])
    )
