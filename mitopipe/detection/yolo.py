"""Running a YOLO head on tiles and decoding its boxes."""

import math
from collections.abc import Sequence

import numpy as np

from mitopipe.core.detections import Detections
from mitopipe.core.errors import ModelError
from mitopipe.core.frame import Frame
from mitopipe.core.scores import sigmoid
from mitopipe.core.views import View, size_in_view, undo_view
from mitopipe.runtimes.engine import Anchors, Engine, Source
from mitopipe.runtimes.windows import Windows

Strides = Sequence[Sequence[int]]
"""For each member of an ensemble, the strides of its output grids in pixels."""


def propose(
    engine: Engine,
    sources: Sequence[Source],
    tiles: Windows,
    views: Sequence[View],
    strides_px: Strides,
    threshold: float,
) -> list[list[Detections]]:
    """For each tile, the boxes of each view and member that score `threshold` or more."""
    found = engine.detect(sources, tiles, views, math.log(threshold / (1 - threshold)))
    return [
        [
            boxes
            for view, anchors in zip(views, tile, strict=True)
            for boxes in _decode(anchors, tiles.frame(row), tiles.size_px, view, strides_px)
        ]
        for row, tile in enumerate(found)
    ]


def _decode(
    anchors: Anchors, frame: Frame, size_px: tuple[int, int], view: View, strides_px: Strides
) -> list[Detections]:
    """Anchors are numbered member by member, grid by grid and row by row."""
    width, height = size_in_view(size_px, view)
    members, strides = np.array([(m, s) for m, own in enumerate(strides_px) for s in own]).T
    counts = (width // strides) * (height // strides)
    if anchors.total != counts.sum():
        raise ModelError(
            f"The detector gives {anchors.total:,} outputs where its strides make "
            f"{counts.sum():,}, so it is not the one in the manifest. Export the model again."
        )
    grid = np.searchsorted(counts.cumsum(), anchors.number, side="right")
    stride_px = strides[grid, None]
    place = anchors.number - (counts.cumsum() - counts)[grid]
    row, column = np.divmod(place, width // strides[grid])
    before, after = anchors.outputs[:, :2], anchors.outputs[:, 2:4]
    xy_px = (np.column_stack([column, row]) + 0.5 + (after - before) / 2) * stride_px
    box_px = np.maximum((before + after) * stride_px, 1)
    xy_px, box_px = undo_view(xy_px, box_px, view, size_px)
    boxes = Detections.from_boxes(
        frame.to_um(xy_px), box_px * frame.spacing_um, sigmoid(anchors.outputs[:, 4])
    )
    return [boxes[members[grid] == member] for member in range(len(strides_px))]
