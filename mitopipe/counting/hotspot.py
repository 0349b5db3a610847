"""Where the hotspot's window lies on the slide."""

import math
from functools import cache

import numpy as np

from mitopipe.core.arrays import Floats
from mitopipe.core.frame import UM2_PER_MM2
from mitopipe.core.hotspot import Hotspot
from mitopipe.core.tissue import Box, TissueMask
from mitopipe.counting.densest import densest_window

_ASPECT = 4 / 3
_GAP_UM = 1e-3
"""Between two windows, so that a point on a border is not in both."""


def find_hotspots(
    xy_um: Floats, tissue: TissueMask, area_mm2: float, n: int = 5
) -> tuple[Hotspot, ...]:
    """The hotspot and its runners-up, at most `n` in all; none without tissue.

    Each runner-up is the densest window that overlaps no earlier one and holds a point.
    """
    if not tissue.area_mm2:
        return ()
    hotspots, size_um = [find_hotspot(xy_um, tissue, area_mm2)], window_size(area_mm2)
    slide_um = _slide_box(tissue)

    @cache
    def densest_in(room_um: Box) -> Floats:
        inside_um = xy_um[((xy_um >= room_um[:2]) & (xy_um <= room_um[2:])).all(axis=1)]
        return inside_um[densest_window(inside_um, *size_um)] if len(inside_um) else inside_um

    rooms_um = [slide_um]
    while len(hotspots) < n and (taken_um := hotspots[-1].box_um):
        least_um = np.minimum(size_um, np.subtract(slide_um[2:], slide_um[:2]))
        rooms_um = _rooms_beside(rooms_um, taken_um, least_um)
        best_um = max(rooms_um, key=lambda room_um: len(densest_in(room_um)), default=None)
        if best_um is None or not len(inside_um := densest_in(best_um)):
            break
        box_um = _window_around(inside_um, size_um, best_um)
        hotspots.append(Hotspot(len(inside_um), tissue.area_within_mm2(box_um), box_um))
    return tuple(hotspots)


def find_hotspot(xy_um: Floats, tissue: TissueMask, area_mm2: float) -> Hotspot:
    """The axis-aligned window, 4 wide by 3 high, that holds the most points, borders included.

    Of equal windows the leftmost wins, then the topmost. It is centred on its points and kept on
    the slide; without points it lies on the most tissue. With less tissue than `area_mm2` there
    is no window, and the count is that of the whole slide.
    """
    if tissue.area_mm2 < area_mm2:
        return Hotspot(len(xy_um), float(tissue.area_mm2), None)
    size_um = window_size(area_mm2)
    if len(xy_um):
        inside_um = xy_um[densest_window(xy_um, *size_um)]
        count = len(inside_um)
    else:
        inside_um, count = _centre_of_most_tissue(tissue, size_um), 0
    box_um = _window_around(inside_um, size_um, _slide_box(tissue))
    return Hotspot(count, tissue.area_within_mm2(box_um), box_um)


def window_size(area_mm2: float) -> Floats:
    height_um = math.sqrt(area_mm2 * UM2_PER_MM2 / _ASPECT)
    return np.array([height_um * _ASPECT, height_um])


def _slide_box(tissue: TissueMask) -> Box:
    left, top, right, bottom = tissue.frame.to_um([(0, 0), tissue.cells.shape[::-1]]).flat
    return left, top, right, bottom


def _rooms_beside(rooms_um: list[Box], taken_um: Box, least_um: Floats) -> list[Box]:
    """The largest parts of the rooms that avoid a taken box and still have space for a window."""
    low, high = np.subtract(taken_um[:2], _GAP_UM), np.add(taken_um[2:], _GAP_UM)
    parts = {
        part
        for left, top, right, bottom in rooms_um
        for part in (
            (left, top, min(right, low[0]), bottom),
            (left, top, right, min(bottom, low[1])),
            (max(left, high[0]), top, right, bottom),
            (left, max(top, high[1]), right, bottom),
        )
        if (np.subtract(part[2:], part[:2]) >= least_um).all()
    }
    inward = np.array([1, 1, -1, -1])
    return sorted(a for a in parts if sum((inward * a >= inward * b).all() for b in parts) == 1)


def _window_around(xy_um: Floats, size_um: Floats, room_um: Box) -> Box:
    low, high = xy_um.min(axis=0), xy_um.max(axis=0)
    first, end = np.reshape(room_um, (2, 2))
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
