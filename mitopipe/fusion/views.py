"""Weighted boxes fusion of the flipped views of one tile."""

from collections.abc import Sequence

import numpy as np

from mitopipe.core.detections import Detections
from mitopipe.core.frame import Frame
from mitopipe.fusion.boxes import MIN_SCORE, merge_boxes
from mitopipe.fusion.suppression import suppress

# Each vote is a square of this side, in radii. Two such squares overlap by more than this IoU
# when their centres are less than one radius apart (to within 3%), whatever the direction.
_SIDE = (1 + 2**0.5) / 2
_IOU = (_SIDE - 1) / (_SIDE + 1)


def fuse_views(views: Sequence[Detections], radius_um: float) -> Detections:
    """One candidate per cell, by falling score. The time is quadratic: use it on one tile.

    Its centre is the score-weighted mean of the views' votes, its size that of the nearest vote,
    and its score the mean over all views, with 0 for a view that missed it.
    """
    views = [merge_boxes(view, radius_um) for view in views]
    votes = Detections.concatenate(views)
    if len(views) < 2 or not len(votes):
        return votes

    from ensemble_boxes import weighted_boxes_fusion

    # The library clips to 0..1 and sums in float32, so its unit square is fitted around the votes.
    side_um = _SIDE * radius_um
    left, top = votes.xy_um.min(axis=0) - side_um
    extent_um = np.ptp(votes.xy_um, axis=0).max() + 2 * side_um
    unit = Frame((extent_um, extent_um), (left, top))
    boxes, scores, _ = weighted_boxes_fusion(
        [np.hstack([unit.to_px(v.xy_um + s * side_um / 2) for s in (-1, 1)]) for v in views],
        [np.clip(view.score, MIN_SCORE, 1) for view in views],
        [np.zeros(len(view)) for view in views],
        iou_thr=_IOU,
    )
    xy_um = unit.to_um((boxes[:, :2] + boxes[:, 2:]) / 2)
    nearest = np.linalg.norm(xy_um[:, None] - votes.xy_um, axis=2).argmin(axis=1)
    fused = Detections.from_boxes(xy_um, votes.size_um[nearest], np.clip(scores, 0, 1))
    return suppress(fused, radius_um)
