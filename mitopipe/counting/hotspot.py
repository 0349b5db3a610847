"""Where the hotspot's window lies on the slide."""

import math

import numpy as np

from mitopipe.core.arrays import Floats
from mitopipe.core.frame import UM2_PER_MM2
from mitopipe.core.hotspot import Hotspot
from mitopipe.core.tissue import Box, TissueMask
from mitopipe.counting.densest import densest_window

_ASPECT = 4 / 3


def find_hotspot(xy_um: Floats, tissue: TissueMask, area_mm2: float) -> Hotspot:
    """The axis-aligned window, 4 wide by 3 high, that holds the most points, borders included.

    Of equal windows the leftmost wins, then the topmost. It is centred on its points and kept on
    the slide; without points it lies on the most tissue. With less tissue than `area_mm2` there
    is no window, and the count is that of the whole slide.
    """
    if tissue.area_mm2 < area_mm2:
        return Hotspot(len(xy_um), float(tissue.area_mm2), None)
    height_um = math.sqrt(area_mm2 * UM2_PER_MM2 / _ASPECT)
    size_um = np.array([height_um * _ASPECT, height_um])
    if len(xy_um):
        inside_um = xy_um[densest_window(xy_um, *size_um)]
        count = len(inside_um)
    else:
        inside_um, count = _centre_of_most_tissue(tissue, size_um), 0
    box_um = _window_around(inside_um, size_um, tissue)
    return Hotspot(count, tissue.area_within_mm2(box_um), box_um)


def _window_around(xy_um: Floats, size_um: Floats, tissue: TissueMask) -> Box:
    low, high = xy_um.min(axis=0), xy_um.max(axis=0)
    first, end = tissue.frame.to_um([(0, 0), tissue.cells.shape[::-1]])
    # Sorted, the limits also make a window that is larger than the slide cover all of it.
    corner = np.clip((low + high - size_um) / 2, *np.sort([first, end - size_um], axis=0))
    corner = np.clip(corner, high - size_um, low)
    corner = np.where(corner + size_um < high, low, corner)  # Rounding must not lose a point.
    left, top, right, bottom = np.append(corner, corner + size_um).tolist()
    return left, top, right, bottom


def _centre_of_most_tissue(tissue: TissueMask, size_um: Floats) -> Floats:
    """As one row, to within a cell of the mask."""
    size_px = np.rint(size_um / tissue.frame.spacing_um).astype(int)
    width, height = np.clip(size_px, 1, tissue.cells.shape[::-1])
    total = np.pad(tissue.cells, (1, 0)).cumsum(axis=0, dtype=np.int32)
    total = (total[height:] - total[:-height]).cumsum(axis=1, dtype=np.int32)
    total = total[:, width:] - total[:, :-width]
    top, left = np.unravel_index(total.argmax(), total.shape)
    return tissue.frame.to_um([(left + width / 2, top + height / 2)])
