"""The eight flips and rotations of an image, for test-time augmentation."""

from collections.abc import Callable
from typing import Any, Literal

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
    return np.ascontiguousarray(turned(batch, view, np.flip))


def turned(batch: Any, view: View, flip: Callable[[Any, tuple[int, ...]], Any]) -> Any:
    """`apply_view` for arrays and tensors alike, given their library's `flip`."""
    mirror_x, mirror_y, swap = _STEPS[view]
    if axes := (1,) * mirror_y + (2,) * mirror_x:
        batch = flip(batch, axes)
    return batch.swapaxes(1, 2) if swap else batch


def size_in_view(size_px: tuple[int, int], view: View) -> tuple[int, int]:
    """An image's width and height as seen in a view."""
    return size_px[::-1] if _STEPS[view][2] else size_px


def undo_view(
    xy_px: Floats, box_px: Floats, view: View, size_px: tuple[int, int]
) -> tuple[Floats, Floats]:
    """Centres and box sizes found in a view, on the original image of `size_px`."""
    mirror_x, mirror_y, swap = _STEPS[view]
    if swap:
        xy_px, box_px = xy_px[:, ::-1], box_px[:, ::-1]
    return np.where((mirror_x, mirror_y), size_px - xy_px, xy_px), box_px
