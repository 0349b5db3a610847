"""The eight flips and rotations of an image, for test-time augmentation."""

from typing import Literal

import numpy as np

from mitopipe.core.arrays import Floats, Pixels

View = Literal[
    "identity", "flip_x", "flip_y", "rot180", "transpose", "rot90", "rot270", "antitranspose"
]

_STEPS: dict[View, tuple[bool, bool, bool]] = {  # mirror x, mirror y, then swap the axes
    "identity": (False, False, False),
    "flip_x": (True, False, False),
    "flip_y": (False, True, False),
    "rot180": (True, True, False),
    "transpose": (False, False, True),
    "rot90": (True, False, True),
    "rot270": (False, True, True),
    "antitranspose": (True, True, True),
}


def apply_view(batch: Pixels, view: View) -> Pixels:
    """A batch of images as seen in a view."""
    mirror_x, mirror_y, swap = _STEPS[view]
    batch = batch[:, :: -1 if mirror_y else 1, :: -1 if mirror_x else 1]
    return np.ascontiguousarray(batch.swapaxes(1, 2) if swap else batch)


def undo_view(
    xy_px: Floats, box_px: Floats, view: View, size_px: tuple[int, int]
) -> tuple[Floats, Floats]:
    """Centres and box sizes found in a view, on the original image of `size_px`."""
    mirror_x, mirror_y, swap = _STEPS[view]
    if swap:
        xy_px, box_px = xy_px[:, ::-1], box_px[:, ::-1]
    return np.where((mirror_x, mirror_y), size_px - xy_px, xy_px), box_px
